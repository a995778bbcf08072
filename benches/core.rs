//! Times routes, reach, sight, orders and whole battles, each beside its peer where it has one.
//!
//! `cargo bench --no-default-features --features internals --bench core`

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use sightline::internals::speed::{Battles, Country};

type Query = (&'static str, fn(&Country) -> usize);

fn board(criterion: &mut Criterion) {
    let country = Country::checked();
    let mut compare = |name, queries: &[Query]| {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(country.queries())).sampling_mode(SamplingMode::Flat);
        for (name, query) in queries {
            group.bench_function(*name, |bencher| bencher.iter(|| query(&country)));
        }
    };
    compare("route", &[("sightline", Country::routes), ("hexx", Country::peer_routes)]);
    compare("reach", &[("sightline", Country::reaches), ("hexx", Country::peer_reaches)]);
    compare(
        "sight",
        &[
            ("cached", Country::sights),
            ("uncached", Country::uncached_sights),
            ("hexx", Country::peer_sights),
        ],
    );
}

/// `work` returns how many things it did.
fn rate(criterion: &mut Criterion, group: &str, name: &str, work: impl Fn() -> u64) {
    (criterion.benchmark_group(group))
        .throughput(Throughput::Elements(work()))
        .sampling_mode(SamplingMode::Flat)
        .bench_function(name, |bencher| bencher.iter(&work));
}

fn battles(criterion: &mut Criterion) {
    let sizes = [
        ("standard", Battles::standard()),
        ("ten times the hexes", Battles::with_ten_times_the_hexes()),
        ("ten times the units", Battles::with_ten_times_the_units()),
    ];
    for (name, battles) in &sizes {
        rate(criterion, "orders", name, || battles.give_orders());
        rate(criterion, "decisions", name, || battles.decide());
    }
    rate(criterion, "battles", "one thread", || sizes[0].1.simulate(1));
    rate(criterion, "battles", "two threads", || sizes[0].1.simulate(2));
}

fn main() {
    let second = Duration::from_secs(1);
    let criterion = Criterion::default().sample_size(10).warm_up_time(second / 2);
    let mut criterion = criterion.measurement_time(2 * second).configure_from_args();
    board(&mut criterion);
    battles(&mut criterion);
    criterion.final_summary();
}
