//! `cargo bench`: each stage from text to scene, natively.

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use tree_coloring_game::figure::{Attention, Figure};
use tree_coloring_game::layout::Layout;
use tree_coloring_game::lesson::{Lesson, State};
use tree_coloring_game::trace::Trace;
use tree_coloring_game::tree::generate::{Shape, generate};
use tree_coloring_game::tree::{NodeId, Tree};

fn stages(criterion: &mut Criterion) {
    for shape in [Shape::Complete, Shape::Random, Shape::Chain] {
        let mut group = criterion.benchmark_group(format!("{shape:?}").to_lowercase());
        for n in [101, 10_001, 1_000_001] {
            let tree = generate(shape, n, 1145).unwrap();
            let text = tree.to_string();
            let figure = Figure::new(Lesson::new(&tree, State { x: Some(5), ..State::default() }).unwrap());
            let id = |stage| BenchmarkId::new(stage, n);
            group.bench_function(id("parse"), |bencher| bencher.iter(|| text.parse::<Tree>()));
            group.bench_function(id("sizes"), |bencher| bencher.iter(|| Trace::record(&tree, NodeId::ROOT)));
            group.bench_function(id("layout"), |bencher| bencher.iter(|| Layout::new(&tree)));
            group.bench_function(id("scene"), |bencher| bencher.iter(|| figure.scene(Attention::default())));
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20);
    targets = stages
}
criterion_main!(benches);
