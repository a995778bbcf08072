//! The work that the `core` benchmark times, each piece with its peers.

use hexx::{
    Hex,
    algorithms::{a_star, field_of_movement, range_fov},
};

use pathfinding::prelude::dijkstra_reach;

use crate::{
    Battle, Level, Luck, Order, Position, ai,
    analysis::Simulation,
    analysis::trials::Arena,
    record::Record,
    rules::{Board, Dice, Mover, Reach, Route, Sight, Skill, Turns, View},
    session::Session,
};

const SIDE: usize = 64;
/// Just over half is open, a third slow, and an eighth impassable.
const MIXED: &[u8] = b".............ff::w*%%~o#";
const QUERIES: usize = 64;
const POINTS: u8 = 6;
const RADIUS: u32 = 5;
const SIMULATED_BOARDS: usize = 6;
/// Enough that threads seldom wait for the last battle of a board.
const SIMULATED_GAMES: u32 = 40;

/// A 64 × 64 board of mixed terrain, and 64 queries on it. It is flat, since `field_of_movement`
/// has no way to charge for a climb.
pub struct Country {
    level: Level,
    queries: Vec<[Position; 2]>,
    /// The cost of each hex and whether it blocks sight, so that the peers pay one lookup.
    ground: Vec<(Option<u32>, bool)>,
}

impl Country {
    /// Builds the board.
    ///
    /// # Panics
    ///
    /// Unless every route and reach agrees with its peer's.
    pub fn checked() -> Self {
        let mut dice = Dice::new(1);
        let mut glyph = |_| char::from(MIXED[dice.below(MIXED.len())]);
        let rows: Vec<String> = (0..SIDE).map(|_| (0..SIDE).map(&mut glyph).collect()).collect();
        let text = format!("Level(version: 1, name: \"Country\", terrain: {rows:?})");
        let level = Level::parse("country", &text).expect("the text is a level");
        let board = &level.board;
        let open: Vec<_> =
            board.positions().filter(|&at| board.terrain(at).cost.is_some()).collect();
        let queries =
            (0..QUERIES).map(|_| [(); 2].map(|()| open[dice.below(open.len())])).collect();
        let terrains = board.positions().map(|at| board.terrain(at));
        let ground = terrains.map(|it| (it.cost.map(u32::from), it.obstacle > 1.0)).collect();
        let country = Self { level, queries, ground };
        country.queries.iter().for_each(|&query| country.check(query));
        assert_eq!(country.cold_reaches(), country.dijkstra_reaches());
        country
    }

    fn check(&self, [from, to]: [Position; 2]) {
        let board = &self.level.board;
        // The peer lists the start, which costs nothing to be on.
        let cost = |path: Vec<Hex>| path[1..].iter().filter_map(|&hex| self.ground(hex).0).sum();
        let found = self.route(from, to).as_ref().map(Route::cost);
        assert_eq!(found, self.peer_route(from, to).map(cost), "from {from} to {to}");
        let mut own: Vec<_> = self.reach(from).iter().map(|(at, _)| at).collect();
        let peer = self.peer_reach(from).map(|hex| board.layout().position(hex));
        let mut peer: Vec<_> = peer.collect();
        own.sort();
        peer.sort();
        assert_eq!(own, peer, "from {from}");
    }

    #[inline]
    fn ground(&self, hex: Hex) -> (Option<u32>, bool) {
        let board = &self.level.board;
        let at = board.layout().position(hex);
        if board.contains(at) { self.ground[board.index(at)] } else { (None, true) }
    }

    fn route(&self, from: Position, to: Position) -> Option<Route> {
        Route::cheapest(&self.level.board, Mover::default(), from, to, |_| false)
    }

    fn peer_route(&self, from: Position, to: Position) -> Option<Vec<Hex>> {
        let board = &self.level.board;
        a_star(board.hex(from), board.hex(to), |_, hex| self.ground(hex).0)
    }

    fn reach(&self, from: Position) -> Reach {
        Reach::flood(&self.level.board, Mover::default(), from, POINTS, |_| false)
    }

    fn peer_reach(&self, from: Position) -> impl ExactSizeIterator<Item = Hex> {
        // The peer adds 1 to each step.
        let cost = |hex| self.ground(hex).0.map(|cost| cost - 1);
        field_of_movement(self.level.board.hex(from), POINTS.into(), cost).into_iter()
    }

    fn total(&self, work: impl Fn(Position, Position) -> usize) -> usize {
        self.queries.iter().map(|&[from, to]| work(from, to)).sum()
    }

    /// How many queries each of the other methods answers.
    pub fn queries(&self) -> u64 {
        self.queries.len() as u64
    }

    /// Finds the cheapest routes.
    pub fn routes(&self) -> usize {
        self.total(|from, to| self.route(from, to).map_or(0, |route| route.steps.len()))
    }

    /// The same with `a_star`.
    pub fn peer_routes(&self) -> usize {
        self.total(|from, to| self.peer_route(from, to).map_or(0, |path| path.len()))
    }

    /// Finds the hexes within 6 points.
    pub fn reaches(&self) -> usize {
        self.total(|from, _| std::hint::black_box(self.reach(from)).slots())
    }

    /// The same on a copy of the board that has cached nothing, as after a change of ground.
    pub fn cold_reaches(&self) -> usize {
        let mut board = Board::clone(&self.level.board);
        board.forget_steps();
        self.total(|from, _| {
            Reach::flood(&board, Mover::default(), from, POINTS, |_| false).iter().count()
        })
    }

    /// The same with `dijkstra_reach`.
    pub fn dijkstra_reaches(&self) -> usize {
        self.total(|from, _| {
            let steps = |hex: &Hex| {
                hex.all_neighbors().into_iter().filter_map(|to| Some((to, self.ground(to).0?)))
            };
            let found = dijkstra_reach(&self.level.board.hex(from), steps);
            found.take_while(|it| it.total_cost <= POINTS.into()).count()
        })
    }

    /// The same with `field_of_movement`.
    pub fn peer_reaches(&self) -> usize {
        self.total(|from, _| self.peer_reach(from).len())
    }

    /// Counts the hexes seen within 5, through the cache.
    pub fn sights(&self) -> usize {
        self.total(|from, _| {
            self.level.board.field_of_view(from, RADIUS).filter(|it| is_seen(it.1)).count()
        })
    }

    /// The same, casting every ray.
    pub fn uncached_sights(&self) -> usize {
        let board = &self.level.board;
        self.total(|from, _| {
            let hexes = board
                .within(from, RADIUS)
                .filter(|&at| at != from && board.terrain(at).cost.is_some());
            hexes.filter(|&at| is_seen(board.sight_uncached(from, at))).count()
        })
    }

    /// The like with `range_fov`, which walks grid lines and so gives other answers.
    pub fn peer_sights(&self) -> usize {
        self.total(|from, _| {
            let from = self.level.board.hex(from);
            range_fov(from, RADIUS, |hex| hex != from && self.ground(hex).1).len()
        })
    }
}

#[inline]
fn is_seen(sight: Sight) -> bool {
    !matches!(sight, Sight::Blocked { .. })
}

/// Makes it sixty a side, in a line as dense.
pub(super) fn multiply_armies(arena: &mut Arena) {
    let squad = |squad: u64| Arena::new(arena.seed + 100 * squad, arena.turns).armies[0].clone();
    let army: Vec<_> = (0..10).flat_map(squad).collect();
    (arena.rows, arena.armies) = (66, [army.clone(), army]);
}

/// Battles of `normal` against itself, with every decision and order kept for playing again.
pub struct Battles {
    levels: Vec<Level>,
    scripts: Vec<(Battle, Vec<Order>)>,
    /// Moments at which a unit had its whole turn ahead of it.
    moments: Vec<View>,
}

impl Battles {
    /// Six a side on 14 × 12, on 16 boards.
    pub fn standard() -> Self {
        Self::on(16, |_| {})
    }

    /// The same, with every team knowing only what it sees.
    pub fn under_fog() -> Self {
        Self::on(16, |arena| arena.fog = true)
    }

    /// The standard ones, with 200 triggers each.
    pub fn with_triggers() -> Self {
        let mut all = Self::standard();
        all.levels.iter_mut().for_each(|level| super::triggers::add_triggers(level, 200));
        all
    }

    /// The same armies as far apart, on 44 × 38.
    pub fn with_ten_times_the_hexes() -> Self {
        Self::on(16, |arena| (arena.columns, arena.rows, arena.margin) = (44, 38, 15))
    }

    /// Sixty a side, in a line as dense on 14 × 66.
    pub fn with_ten_times_the_units() -> Self {
        Self::on(2, multiply_armies)
    }

    fn on(boards: u64, change: impl Fn(&mut Arena)) -> Self {
        let mut all = Self { levels: Vec::new(), scripts: Vec::new(), moments: Vec::new() };
        for seed in 0..boards {
            let mut arena = Arena::new(seed, Turns::Initiative);
            change(&mut arena);
            let level = arena.level();
            let start = level.battle(0, Luck::Dice).expect("an arena is playable");
            let mut session = Session::unattended(Record::starting_at(start.clone()));
            while let Some(view) = session.view_to_move() {
                let is_fresh = view.active().is_some_and(|unit| !view.unit(unit).has_begun());
                all.moments.extend(is_fresh.then_some(view));
                session.play_computer();
            }
            let record = session.record();
            let orders = (0..record.end()).map(|point| record.order_at(point).clone()).collect();
            all.levels.push(level);
            all.scripts.push((start, orders));
        }
        all
    }

    /// Checks and applies every order again, and returns how many there are.
    pub fn give_orders(&self) -> u64 {
        let mut events = Vec::new();
        for (start, orders) in &self.scripts {
            let mut battle = start.clone();
            for order in orders {
                events.clear();
                battle.order_into(order, &mut events).expect("the order was legal before");
            }
        }
        self.scripts.iter().map(|(_, orders)| orders.len() as u64).sum()
    }

    /// Makes the first decision of every turn again, and returns how many there are.
    pub fn decide(&self) -> u64 {
        let plans = self.moments.iter().map(|view| ai::plan(view, Skill::Normal));
        plans.map(std::hint::black_box).fold(0, |count, _| count + 1)
    }

    /// How many battles [`Battles::simulate`] plays.
    pub fn simulated(&self) -> u64 {
        SIMULATED_BOARDS as u64 * u64::from(SIMULATED_GAMES)
    }

    /// Plays new battles on the first few boards, as `sim` does.
    pub fn simulate(&self, threads: usize) {
        for level in &self.levels[..SIMULATED_BOARDS] {
            Simulation::start(level, SIMULATED_GAMES, 1, threads)
                .expect("an arena is playable")
                .finish();
        }
    }
}
