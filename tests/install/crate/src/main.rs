use tree_coloring_game::{regions, search::Search, tree::Tree};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tree: Tree = "[1,2,3,4,5,6,7,8,9,10,11]".parse()?;
    let x = tree.node(3)?;
    let regions::Solution { left, right, parent, winner, .. } = regions::solve(&tree, x);
    let searched = Search::complete(&tree, x).blue();
    println!("{left} {right} {parent} {winner:?}, by brute force {searched:?}");
    Ok(())
}
