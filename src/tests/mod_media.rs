//! A model, sound or picture that the engine cannot load is a warning, in every build.

use serde_json::{Value, json};

use super::mods::{folder, load};
use crate::files::write_atomically;

const KNIGHT: &[u8] = include_bytes!("../../assets/models/knight.glb");

/// The warnings for a mod of one file.
fn warnings(file: &str, bytes: &[u8]) -> String {
    let folder = folder(&[]);
    write_atomically(&folder.path().join(file), bytes).unwrap();
    load(folder.path()).unwrap().warnings().into_iter().map(|it| it.message).collect()
}

/// The game's knight, with a change to its JSON.
pub(crate) fn knight(change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut model = gltf::Glb::from_slice(KNIGHT).unwrap();
    let mut json = serde_json::from_slice(&model.json).unwrap();
    change(&mut json);
    model.json = json.to_string().into_bytes().into();
    model.to_vec().unwrap()
}

/// A mono WAV file of four 8-bit samples.
fn wav(format: u8, rate: u8) -> Vec<u8> {
    let format = [format, 0, 1, 0, rate, 0, 0, 0, rate, 0, 0, 0, 1, 0, 8, 0];
    [b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0", &format[..], b"data\x04\0\0\0abcd"].concat()
}

#[test]
fn a_model_that_the_engine_would_refuse_gets_a_stand_in() {
    let changes: [(fn(&mut Value), &str); 8] = [
        (|it| it["extensionsRequired"] = json!(["KHR_mesh_quantization"]), "KHR_mesh_quantization"),
        (|it| it["meshes"][0]["primitives"][0]["mode"] = json!(6), "triangle fans"),
        (|it| it["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = json!(9999), "damaged"),
        (|it| it["scenes"][0]["nodes"] = json!([9999]), "Index out of bounds"),
        (|it| it["nodes"][0]["children"] = json!([0]), "form a loop"),
        (|it| it["bufferViews"][0]["byteLength"] = json!(1 << 30), "damaged"),
        (|it| it["accessors"][0]["count"] = json!(1 << 30), "damaged"),
        (
            |it| {
                it["images"] = json!([{"bufferView": 0, "mimeType": "image/png"}]);
                it["textures"] = json!([{"source": 0}]);
            },
            "is not a PNG or JPEG picture",
        ),
    ];
    for (change, expected) in changes {
        let warning = warnings("models/knight.glb", &knight(change));
        assert!(warning.starts_with("`knight` gets a stand-in"), "{expected}: {warning}");
        assert!(warning.contains(expected), "{warning}");
    }
    assert!(warnings("models/knight.glb", &KNIGHT[..9000]).contains("not a whole glTF model"));
}

#[test]
fn a_model_may_require_an_extension_that_the_engine_has() {
    let model = knight(|it| it["extensionsRequired"] = json!(["KHR_texture_transform"]));

    assert_eq!(warnings("models/knight.glb", &model), "");
}

#[test]
fn only_plain_wav_and_vorbis_are_sounds() {
    let vorbis = include_bytes!("../../assets/sounds/click.ogg");
    let opus = [&vorbis[..28], b"OpusHead"].concat();

    assert_eq!(warnings("sounds/a.wav", &wav(1, 200)) + &warnings("sounds/a.ogg", vorbis), "");
    assert!(warnings("sounds/a.wav", &wav(7, 200)).ends_with("save it as PCM"));
    assert!(warnings("sounds/a.ogg", &opus).ends_with("save it as Ogg Vorbis"));
    for bytes in [&wav(1, 0), &wav(1, 200)[..30], b"ID3"] {
        assert!(warnings("sounds/a.wav", bytes).contains("not an Ogg Vorbis or WAV sound"));
    }
}

#[test]
fn a_portrait_must_be_a_png() {
    let picture = include_bytes!("../../assets/portraits/knight.png");

    assert_eq!(warnings("portraits/a.png", picture), "");
    assert!(warnings("portraits/a.png", b"\xFF\xD8\xFF").contains("not a PNG picture"));
}

#[cfg(feature = "gui")]
#[test]
fn with_a_window_the_real_decoders_find_damage_past_the_header() {
    let sound = &include_bytes!("../../assets/sounds/click.ogg")[..80];
    let picture = &include_bytes!("../../assets/portraits/knight.png")[..200];

    assert!(warnings("sounds/a.ogg", sound).contains("not an Ogg Vorbis or WAV sound"));
    assert!(warnings("icons/a.png", picture).contains("not a PNG picture"));
}
