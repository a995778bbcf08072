//! The cost of one brush stroke, meshes included, on a small board and on a large one.

use criterion::Criterion;
use sightline::internals::StrokeBench;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut boards = [32, 320].map(|side| (side, StrokeBench::new(side)));
    assert_eq!(boards[0].1.stroke(), boards[1].1.stroke(), "both strokes build the same meshes");
    let mut group = criterion.benchmark_group("stroke");
    for (side, board) in &mut boards {
        group.bench_function(format!("{side}x{side}"), |bencher| bencher.iter(|| board.stroke()));
    }
    group.finish();
    criterion.final_summary();
}
