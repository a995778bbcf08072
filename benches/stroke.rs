//! The cost of one brush stroke, meshes included, on a small board and on a large one.

use criterion::Criterion;
use sightline::internals::Easel;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut easels = [32, 320].map(|side| (side, Easel::new(side)));
    assert_eq!(easels[0].1.stroke(), easels[1].1.stroke(), "both strokes build the same meshes");
    let mut group = criterion.benchmark_group("stroke");
    for (side, easel) in &mut easels {
        group.bench_function(format!("{side}x{side}"), |bencher| bencher.iter(|| easel.stroke()));
    }
    group.finish();
    criterion.final_summary();
}
