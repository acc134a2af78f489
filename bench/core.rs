//! `cargo bench`: each stage from text to scene, and whole games, natively.

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use tree_coloring_game::{
    Attention, Diagram, Explanation, Game, Layout, NodeId, Search, State, Strategy, Trace, Tree,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Balanced,
    Random,
    Chain,
}

/// A tree with the values 1..n in level order.
fn generate(shape: Shape, n: u32) -> Tree {
    let mut rng = fastrand::Rng::with_seed(1145);
    let mut items = vec!["1".to_owned()];
    // The size of each node's subtree, in level order.
    let mut sizes = vec![n];
    for parent in 0..n as usize {
        let below = sizes[parent] - 1;
        let left = match shape {
            Shape::Balanced => below.div_ceil(2),
            Shape::Random => rng.u32(..=below),
            Shape::Chain => below,
        };
        for size in [left, below - left] {
            if size == 0 {
                items.push("null".into());
            } else {
                sizes.push(size);
                items.push(sizes.len().to_string());
            }
        }
    }
    format!("[{}]", items.join(",")).parse().unwrap()
}

fn stages(criterion: &mut Criterion) {
    for shape in [Shape::Balanced, Shape::Random, Shape::Chain] {
        let mut group = criterion.benchmark_group(format!("{shape:?}").to_lowercase());
        for n in [101, 10_001, 1_000_001] {
            let tree = generate(shape, n);
            let text = tree.to_string();
            let diagram =
                Diagram::new(Explanation::new(&tree, State { x: Some(5), ..State::default() }).unwrap());
            let id = |stage| BenchmarkId::new(stage, n);
            group.bench_function(id("parse"), |bencher| bencher.iter(|| text.parse::<Tree>()));
            group.bench_function(id("sizes"), |bencher| bencher.iter(|| Trace::record(&tree, NodeId::ROOT)));
            group.bench_function(id("layout"), |bencher| bencher.iter(|| Layout::new(&tree)));
            group.bench_function(id("scene"), |bencher| bencher.iter(|| diagram.scene(Attention::default())));
        }
    }
}

/// Each kind of text at a tenth of its limit and at the limit, which should take ten times the time and memory. Text
/// that is over the limit should be refused at once.
fn reader(criterion: &mut Criterion) {
    const LIMIT: usize = 4 << 20;
    let link = |i: usize| {
        let side = ["right", "left"][i % 2];
        format!("n{0} = Node({0})\nn{1}.{side} = n{0}\n", i + 1, i.div_ceil(2))
    };
    let case = |i: usize| format!("[1,2,{}]\n3\n1\n", i + 2);
    let mut group = criterion.benchmark_group("reader");
    for times in [1, 10] {
        let bytes = times * LIMIT / 10;
        let n = times * 100_000;
        for (name, text) in [
            ("list", generate(Shape::Random, n as u32).to_string()),
            ("cases", lines(bytes, "", &case)),
            ("assignments", lines(bytes, "n1 = Node(1)\n", &link)),
            ("asserts", lines(bytes, "", &|i| format!("assert wins(build([1,2,{}]), 3, 1)\n", i + 2))),
            ("table", lines(bytes, "note,root,x\n", &|i| format!("case {i},\"[1,2,{}]\",1\n", i + 2))),
            ("prose", lines(bytes, "", &|i| format!("Step {i} (see [2]) takes x, and so on. // {i}\n"))),
            ("brackets", "([{".repeat(bytes / 3)),
            ("refused", lines(LIMIT + 7 * bytes, "", &case)),
        ] {
            let peak = allocation_counter::measure(|| drop(text.parse::<Tree>())).bytes_max;
            println!("reader/{name}/{times}x: {} bytes of text, {peak} bytes of memory at most", text.len());
            let id = BenchmarkId::new(name, format!("{times}x"));
            group.bench_function(id, |bencher| bencher.iter(|| text.parse::<Tree>()));
        }
    }
}

/// As many lines as fit into this many bytes.
fn lines(bytes: usize, start: &str, line: &dyn Fn(usize) -> String) -> String {
    let mut text = start.to_owned();
    for next in (1..).map(line) {
        if text.len() + next.len() > bytes {
            break;
        }
        text += &next;
    }
    text
}

/// Red at the root, and Blue at the node with this value.
fn open(tree: &Tree, y: u32) -> (Game, Strategy) {
    let game = Game::new(tree, NodeId::ROOT, tree.node(y as i32).unwrap()).unwrap();
    let strategy = Strategy::new(&game);
    (game, strategy)
}

/// A whole game of random moves, which keeps many options open.
fn random_moves(tree: &Tree) -> Vec<NodeId> {
    let (mut game, _) = open(tree, tree.size());
    let mut rng = fastrand::Rng::with_seed(1145);
    while let Some(player) = game.turn() {
        game.play(*rng.choice(game.options(player)).unwrap()).unwrap();
    }
    game.moves().collect()
}

/// With ten times the nodes, `open` should take as long and the others ten times as long.
fn games(criterion: &mut Criterion) {
    for shape in [Shape::Balanced, Shape::Random, Shape::Chain] {
        let mut group = criterion.benchmark_group(format!("{shape:?} game").to_lowercase());
        for n in [10_001, 100_001] {
            let tree = generate(shape, n);
            let moves = random_moves(&tree);
            let id = |task| BenchmarkId::new(task, n);
            group.bench_function(id("open 1500"), |bencher| {
                let forecast =
                    |(game, strategy): (Game, Strategy)| (strategy.forecast(&game), game, strategy);
                bencher.iter(|| (0..1_500).map(|back| forecast(open(&tree, n - back))).collect::<Vec<_>>());
            });
            group.bench_function(id("replay"), |bencher| {
                bencher.iter(|| {
                    let (mut game, _) = open(&tree, n);
                    moves.iter().try_for_each(|&node| game.play(node).map(drop)).unwrap();
                });
            });
            // In a bushy tree the lists of best moves are themselves quadratic.
            if shape == Shape::Chain {
                group.bench_function(id("first best move"), |bencher| {
                    bencher.iter(|| {
                        let (mut game, strategy) = open(&tree, n);
                        while let Some(&node) = strategy.best_moves(&game).first() {
                            game.play(node).unwrap();
                        }
                    });
                });
            }
        }
    }
}

fn brute_force(criterion: &mut Criterion) {
    let tree = generate(Shape::Balanced, 15);
    let search = || Search::complete(&tree, tree.node(3).unwrap());
    let mut group = criterion.benchmark_group("brute force");
    group.throughput(Throughput::Elements(search().games()));
    group.bench_function("games", |bencher| bencher.iter(search));
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20);
    targets = stages, reader, games, brute_force
}
criterion_main!(benches);
