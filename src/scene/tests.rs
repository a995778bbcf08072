//! The picture must not lie about sight, and the art must load.

use bevy::{
    audio::Decodable,
    gltf::{Gltf, GltfMaterialName},
    prelude::*,
};
use serde_json::json;

use super::{
    Badge,
    figure::{self, Figure},
    haze,
    material::{DioramaMaterial, Faces, MaterialHandle, SceneMaterials},
    models,
    obstacles::obstacle,
    picking::hit_ground,
    props::props,
    shapes::Shapes,
    stage::*,
};
use crate::{
    art::{Art, embedded},
    content::{self, Mod, Mods},
    files::write_atomically,
    rules::{APOTHEM, Board, HAZE_HEIGHT, Haze, Id, Key, Layout, Position, Terrain, Tile, WAIST},
    tests::mod_media::knight,
};

fn board(layout: Layout, scale: f32, tile: impl Fn(Position) -> Tile) -> Board {
    Board::from_fn(content::built_in(), layout, Position::new(9, 9), scale, tile)
}

/// The height and the radius of what stands on a lone hex of a terrain.
fn extent(terrain: Key<Terrain>, scale: f32, at: Position) -> (f32, f32) {
    let blank = content::built_in().blank_tile();
    let board =
        board(Layout::OddRows, scale, |it| if it == at { Tile::new(terrain, 0) } else { blank });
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
fn smoke_and_fire_are_about_as_tall_and_as_wide_as_their_colliders() {
    for kind in [Haze::Smoke, Haze::Fire] {
        let points: Vec<_> = (0..3).flat_map(|index| haze::layer(kind, index).positions).collect();

        let height = points.iter().map(|point| point.y).fold(0.0, f32::max) / HAZE_HEIGHT;
        let radius = points.iter().map(|point| point.xz().length()).fold(0.0, f32::max);

        assert!((0.99..1.15).contains(&height), "{kind:?} is {height} as high");
        assert!((0.99..1.15).contains(&radius), "{kind:?} is {radius} as wide");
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
        let board = board(layout, 0.85, |at| Tile::new(terrain, 8 - at.row as u8));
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

fn app_with_assets() -> App {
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
    ));
    app
}

#[test]
fn every_kind_has_a_model_that_loads_with_its_clips_and_weapons() {
    let mut app = app_with_assets();
    app.finish();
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

/// Spawns a knight from a mod's model, and runs until its meshes have their materials.
fn modded_knight(model: &[u8]) -> App {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), app_with_assets());
    write_atomically(&folder.path().join("models/knight.glb"), model).unwrap();
    let mods = Mods::default().with(Mod::open(folder.path()).unwrap()).unwrap();
    assert_eq!(mods.warnings(), []);
    app.init_asset::<DioramaMaterial>()
        .init_resource::<SceneMaterials>()
        .add_plugins((models::plugin, figure::plugin))
        .finish();
    app.world_mut().resource_mut::<Art>().use_mods(&mods);
    let (kind, weapon, cloth) = (Id::new("knight"), Id::new("sword"), Color::WHITE);
    let badge = Badge::Own;
    app.world_mut().spawn(Figure { kind, height: 2.0, weapon, cloth, badge, is_pickable: false });
    let mut parts = app.world_mut().query_filtered::<(), (With<MaterialHandle>, With<ChildOf>)>();
    // A stand-in ends this too.
    while parts.iter(app.world()).next().is_none() {
        app.update();
    }
    app.update();
    app
}

#[test]
fn a_models_cameras_and_lights_are_never_spawned() {
    let mut app = modded_knight(&knight(|it| {
        it["cameras"] = json!([{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}]);
        it["extensions"] = json!({"KHR_lights_punctual": {"lights": [{"type": "point"}]}});
        it["nodes"][0]["camera"] = json!(0);
        it["nodes"][0]["extensions"] = json!({"KHR_lights_punctual": {"light": 0}});
    }));

    let world = app.world_mut();
    assert!(world.query::<&AnimationPlayer>().iter(world).count() > 0);
    assert_eq!(world.query::<AnyOf<(&Camera, &PointLight)>>().iter(world).count(), 0);
}

#[test]
fn a_models_materials_keep_their_sides_and_their_cutoff() {
    for mirrored in [false, true] {
        let mut app = modded_knight(&knight(|it| {
            for material in it["materials"].as_array_mut().unwrap() {
                material["doubleSided"] = json!(true);
                (material["alphaMode"], material["alphaCutoff"]) = (json!("MASK"), json!(0.25));
            }
            let scale = [if mirrored { -1 } else { 1 }, 1, 1];
            let root = json!({"name": "top", "scale": scale, "children": it["scenes"][0]["nodes"]});
            it["scenes"][0]["nodes"] = json!([it["nodes"].as_array().unwrap().len()]);
            it["nodes"].as_array_mut().unwrap().push(root);
        }));

        let world = app.world_mut();
        let mut parts = world.query::<(&GltfMaterialName, &MaterialHandle)>();
        assert!(parts.iter(world).count() > 1);
        for (name, handle) in parts.iter(world) {
            let material = world.resource::<Assets<DioramaMaterial>>().get(handle).unwrap();
            let cutoff = (name.0 != "cloth").then_some(0.25);
            assert_eq!(material.outline(), (Faces { double_sided: true, mirrored }, cutoff));
        }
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
