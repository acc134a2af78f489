//! Draws a tree as SVG, with the three regions of x in three colours.
//!
//! ```sh
//! cargo run --example regions -- "[1,2,3,4,5,6,7]" 3 > tree.svg
//! ```

use std::env;
use std::error::Error;
use std::process::ExitCode;

use tree_coloring_game::{Layout, NodeId, Region, Solution, Tree, solve};

const COLUMN: i32 = 40;
const ROW: i32 = 80;
const RADIUS: i32 = 22;
const MARGIN: i32 = 40;

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let tree: Tree = arguments.next().as_deref().unwrap_or("[1,2,3,4,5,6,7,8,9,10,11]").parse()?;
    let value = arguments.next().as_deref().unwrap_or("3").parse()?;
    // People name a node by its value, and the crate by an id. This fails if there is no such node.
    let x = tree.node(value)?;

    print_svg(&tree, x);
    let Solution { left, right, parent, winner, .. } = solve(&tree, x);
    eprintln!("Left {left}, right {right}, parent side {parent}. Winner: {winner:?}.");
    Ok(())
}

fn print_svg(tree: &Tree, x: NodeId) {
    // The crate gives each node a column and a depth. We choose the pixels.
    let layout = Layout::new(tree);
    let columns = layout.extent();
    let centre = |node| {
        let across = (layout.column(node) - columns.start()) * COLUMN;
        let down = tree.depth(node) as i32 * ROW;
        (MARGIN + across, MARGIN + down)
    };
    let width = (columns.end() - columns.start()) * COLUMN + 2 * MARGIN;
    let height = tree.height() as i32 * ROW + 2 * MARGIN;
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#);
    println!(r#"  font-family="sans-serif" font-size="18" text-anchor="middle">"#);

    // Edges come first, so that the nodes cover their ends.
    for node in tree.preorder() {
        let Some(parent) = tree.parent(node) else { continue };
        let (x1, y1) = centre(parent);
        let (x2, y2) = centre(node);
        println!(r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="gray" stroke-width="2"/>"#);
    }

    for node in tree.preorder() {
        // Taking x out leaves three regions. Only x itself is in none.
        let (fill, ink) = match Region::of(tree, x, node) {
            None => ("#c22436", "white"),
            Some(Region::Left) => ("#add9d0", "black"),
            Some(Region::Right) => ("#eed5ad", "black"),
            Some(Region::Parent) => ("#e0cbe7", "black"),
        };
        let (cx, cy) = centre(node);
        let value = tree.value(node);
        println!(r#"<circle cx="{cx}" cy="{cy}" r="{RADIUS}" fill="{fill}" stroke="gray"/>"#);
        println!(r#"<text x="{cx}" y="{cy}" dy="0.35em" fill="{ink}">{value}</text>"#);
    }
    println!("</svg>");
}
