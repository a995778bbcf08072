//! Times routes, reach, sight, danger, orders and whole battles, each beside its peer where it has one.
//!
//! `cargo bench --no-default-features --features internals --bench core`

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use criterion::{Bencher, Criterion, SamplingMode, Throughput};
use sightline::internals::{
    danger::Overlays,
    speed::{Battles, Country},
};

type Query = (&'static str, fn(&Country) -> usize);
type Overlay = (&'static str, fn(&Overlays) -> f64);
type Work = (&'static str, fn(&Battles) -> u64);

/// How long this thread has been on a core, where the system tells.
fn cpu_time() -> Option<Duration> {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let nanoseconds = statistics.split_whitespace().next()?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds))
}

/// Times work by the CPU where it can, since other programs disturb that less than the clock.
fn time<T>(bencher: &mut Bencher, work: impl Fn() -> T) {
    bencher.iter_custom(|times| {
        let (clock, before) = (Instant::now(), cpu_time());
        (0..times).for_each(|_| drop(black_box(work())));
        let spent = cpu_time().zip(before).map(|(after, before)| after - before);
        // The count moves in steps of a few milliseconds, so it can miss a short run altogether.
        spent.filter(|spent| !spent.is_zero()).unwrap_or_else(|| clock.elapsed())
    });
}

fn board(criterion: &mut Criterion) {
    let country = Country::checked();
    let mut compare = |name, queries: &[Query]| {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(country.queries())).sampling_mode(SamplingMode::Flat);
        for (name, query) in queries {
            group.bench_function(*name, |bencher| time(bencher, || query(&country)));
        }
    };
    compare("route", &[("sightline", Country::routes), ("hexx", Country::peer_routes)]);
    compare(
        "reach",
        &[
            ("warm", Country::reaches),
            ("cold", Country::cold_reaches),
            ("hexx", Country::peer_reaches),
            ("pathfinding", Country::dijkstra_reaches),
        ],
    );
    compare(
        "sight",
        &[
            ("cached", Country::sights),
            ("uncached", Country::uncached_sights),
            ("hexx", Country::peer_sights),
        ],
    );
}

fn danger(criterion: &mut Criterion) {
    let boards = [
        ("campaign", Overlays::built_in()),
        ("six a side", Overlays::six_a_side()),
        ("sixty a side", Overlays::sixty_a_side()),
    ];
    let methods: [Overlay; 2] =
        [("overlay", Overlays::overlay), ("weapons only", Overlays::weapons_only)];
    for (name, overlays) in &boards {
        let mut group = criterion.benchmark_group(format!("danger, {name}"));
        group.throughput(Throughput::Elements(overlays.count())).sampling_mode(SamplingMode::Flat);
        for (name, method) in methods {
            group.bench_function(name, |bencher| time(bencher, || method(overlays)));
        }
    }
}

fn battles(criterion: &mut Criterion) {
    let sizes = [
        ("standard", Battles::standard()),
        ("ten times the hexes", Battles::with_ten_times_the_hexes()),
        ("ten times the units", Battles::with_ten_times_the_units()),
    ];
    // Each returns how many things it did.
    let works: [Work; 2] = [("orders", Battles::give_orders), ("decisions", Battles::decide)];
    for (name, work) in works {
        let mut group = criterion.benchmark_group(name);
        for (size, battles) in &sizes {
            group.throughput(Throughput::Elements(work(battles))).sampling_mode(SamplingMode::Flat);
            group.bench_function(*size, |bencher| time(bencher, || work(battles)));
        }
    }
    // These are played on other threads, so they go by the clock and need idle cores.
    let (mut group, battles) = (criterion.benchmark_group("battles"), &sizes[0].1);
    group.throughput(Throughput::Elements(battles.simulated())).sampling_mode(SamplingMode::Flat);
    for (name, threads) in [("one thread", 1), ("two threads", 2)] {
        group.bench_function(name, |bencher| bencher.iter(|| battles.simulate(threads)));
    }
    let foggy = Battles::under_fog();
    group.bench_function("one thread, fog", |bencher| bencher.iter(|| foggy.simulate(1)));
}

fn main() {
    let second = Duration::from_secs(1);
    let criterion = Criterion::default().sample_size(10).warm_up_time(second / 2);
    let mut criterion = criterion.measurement_time(2 * second).configure_from_args();
    board(&mut criterion);
    danger(&mut criterion);
    battles(&mut criterion);
    criterion.final_summary();
}
