//! The picture must not lie about sight, and the art must load.

use bevy::{audio::Decodable, gltf::Gltf, prelude::*};

use super::{obstacles::obstacle, picking::hit_ground, props::props, shapes::Shapes, stage::*};
use crate::{
    art::embedded,
    content,
    rules::{APOTHEM, Board, Key, Layout, Position, Terrain, Tile, WAIST},
};

fn board(layout: Layout, scale: f32, tile: impl Fn(Position) -> Tile) -> Board {
    Board::from_fn(content::built_in(), layout, Position::new(9, 9), scale, tile)
}

/// The height and the radius of what stands on a lone hex of a terrain.
fn extent(terrain: Key<Terrain>, scale: f32, at: Position) -> (f32, f32) {
    let blank = content::built_in().blank_tile();
    let board =
        board(
            Layout::OddRows,
            scale,
            |it| if it == at { Tile { terrain, height: 0 } } else { blank },
        );
    let mut shapes = Shapes::default();
    obstacle(&board, at, &mut shapes);
    props(&board, at, &mut shapes);
    let offsets = shapes.positions.iter().map(|&point| point - centre(&board, at));
    offsets
        .fold((0.0, 0.0), |(height, radius), it| (it.y.max(height), it.xz().length().max(radius)))
}

#[test]
fn obstacles_are_as_tall_and_as_wide_as_their_colliders() {
    let rules = content::built_in();
    for (key, terrain) in rules.terrains.iter().filter(|(_, it)| it.obstacle > 0.0) {
        for (scale, column) in
            [0.5, 0.85, 0.95].into_iter().flat_map(|scale| (0..9).map(move |it| (scale, it)))
        {
            let (height, radius) = extent(key, scale, Position::new(column, 4));

            assert!((height - terrain.obstacle).abs() < 1e-3, "{} is {height} high", terrain.id);
            // Between the collider's faces and its corners.
            assert!(
                (APOTHEM * scale..=scale * 1.02).contains(&radius),
                "{} is {radius} wide at {scale}",
                terrain.id
            );
        }
    }
}

#[test]
fn other_props_stay_below_the_waist() {
    let rules = content::built_in();
    for (key, terrain) in rules.terrains.iter().filter(|(_, it)| it.obstacle == 0.0) {
        for column in 0..9 {
            assert!(extent(key, 0.85, Position::new(column, 4)).0 < WAIST, "{}", terrain.id);
        }
    }
}

#[test]
fn a_ray_picks_the_hex_whose_top_it_meets() {
    let terrain = content::built_in().blank_tile().terrain;
    for layout in [Layout::OddRows, Layout::EvenRows, Layout::OddColumns, Layout::EvenColumns] {
        // Rising away from the viewer, so that no hex hides another.
        let board = board(layout, 0.85, |at| Tile { terrain, height: 8 - at.row as u8 });
        for (at, corner) in board.positions().flat_map(|at| corners(&board).map(|it| (at, it))) {
            let target = centre(&board, at) + corner * 0.6;
            let eye = target + Vec3::new(0.0, 30.0, 12.0);
            let ray = Ray3d::new(eye, Dir3::new(target - eye).unwrap());

            assert_eq!(
                hit_ground(&board, ray).map(|depth| position_under(&board, ray.get_point(depth))),
                Some(at)
            );
        }
    }
}

#[test]
fn every_kind_has_a_model_that_loads_with_its_clips_and_weapons() {
    let mut app = App::new();
    embedded::register(&mut app);
    app.add_plugins((
        MinimalPlugins,
        AssetPlugin::default(),
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
    ))
    .add_plugins((
        bevy::world_serialization::WorldSerializationPlugin,
        bevy::gltf::GltfPlugin::default(),
        AnimationPlugin,
    ))
    .finish();
    let (rules, server) = (content::built_in(), app.world().resource::<AssetServer>().clone());
    for (_, kind) in rules.kinds.iter() {
        let handle = server.load::<Gltf>(format!("models/{}.glb", kind.id));
        while server.load_state(&handle).is_loading() {
            app.update();
        }

        let model = app
            .world()
            .resource::<Assets<Gltf>>()
            .get(&handle)
            .unwrap_or_else(|| panic!("{:?}", server.load_state(&handle)));
        let clips: Vec<&str> = model.named_animations.keys().map(|name| &**name).collect();
        assert!(clips.contains(&"shoot") && kind.look.clips.among(&clips).is_ok(), "{}", kind.id);
        assert!(
            model.named_materials.contains_key("cloth") && model.skins.len() == 1,
            "{}",
            kind.id
        );
        let holds = |&weapon| {
            model.named_nodes.contains_key(format!("weapon.{}", rules.weapons[weapon].id).as_str())
        };
        assert!(kind.weapons.len() == 1 || kind.weapons.iter().all(holds), "{}", kind.id);
        assert!(
            ["", "-cloth"]
                .iter()
                .all(|layer| embedded::exists(&format!("portraits/{}{layer}.png", kind.id)))
        );
    }
}

#[test]
fn every_sound_decodes_and_none_clips() {
    let sounds: Vec<_> =
        embedded::files().filter(|(path, _)| path.starts_with("sounds/")).collect();
    assert!(sounds.len() > 10);
    for (path, bytes) in sounds {
        let peak = AudioSource { bytes: bytes.into() }.decoder().map(f32::abs).fold(0.0, f32::max);

        assert!((0.02..0.71).contains(&peak), "{path} peaks at {peak}");
    }
}
