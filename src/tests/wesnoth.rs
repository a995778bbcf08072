//! Wesnoth's scenarios lead to their maps, and what is impassable there stays so.

use std::path::Path;

use super::{
    imports::{read, rows},
    mods::{folder, load},
};
use crate::{
    content::Mods,
    level::import::{Imported, import},
    rules::Layout,
};

const VALE: &str = "border_size=0\nGg, Dd\nSs, Aa\n";
const OTHER: &str = "border_size=0\nXu, Xu\nXu, Xu\n";

fn scenario(lines: &str) -> String {
    format!("#textdomain a\n[scenario]\n    name=_\"A # [b]\"\n    {lines}\n[/scenario]\n")
}

/// The rows and the warnings, or the error.
fn outcome(path: &Path) -> Result<(Vec<String>, Vec<String>), String> {
    let Imported { level, losses, .. } =
        import(path, &Mods::default(), &[]).map_err(|it| it.to_string())?;
    Ok((rows(&level), losses))
}

fn refusal(lines: &str, prepare: impl FnOnce(&Path)) -> String {
    let folder = folder(&[("a.cfg", &scenario(lines))]);
    prepare(&folder.path().join("b.map"));
    outcome(&folder.path().join("a.cfg")).unwrap_err()
}

#[test]
fn a_reference_is_followed_as_wesnoth_lays_its_folders_out() {
    let (add_on, campaign) =
        ("data/add-ons/A/scenarios/one/a.cfg", "data/campaigns/C/scenarios/a.cfg");
    for (file, lines, map) in [
        ("a.cfg", r#"map_data="{./vale.map}""#, "vale.map"),
        ("a.cfg", "map_file = vale.map # Mine", "vale.map"),
        (add_on, "map_file=vale.map", "data/add-ons/A/maps/vale.map"),
        (add_on, r#"map_file="north/vale.map""#, "data/add-ons/A/maps/north/vale.map"),
        (add_on, r#"map_data="{~add-ons/A/maps/vale.map}""#, "data/add-ons/A/maps/vale.map"),
        (add_on, "map_data={~add-ons/B/maps/vale.map}", "data/add-ons/B/maps/vale.map"),
        (add_on, "{A_MAP vale.map}", "data/add-ons/A/maps/vale.map"),
        (campaign, r#"map_data="{campaigns/C/maps/vale.map}""#, "data/campaigns/C/maps/vale.map"),
        (campaign, "map_file=multiplayer/maps/vale.map", "data/multiplayer/maps/vale.map"),
    ] {
        let folder =
            folder(&[(file, &scenario(lines)), (map, VALE), ("data/maps/vale.map", OTHER)]);

        let (rows, losses) = outcome(&folder.path().join(file)).unwrap();

        assert_eq!(rows, [". :", "% *"], "{lines}");
        assert_eq!(losses.len(), 2, "{losses:?}");
    }
}

#[test]
fn an_add_on_under_another_name_is_searched_with_a_warning() {
    let text = scenario(r#"map_data="{~add-ons/A/maps/vale.map}""#);
    let folder = folder(&[("A-main/scenarios/a.cfg", &text), ("A-main/maps/vale.map", VALE)]);

    let (rows, losses) = outcome(&folder.path().join("A-main/scenarios/a.cfg")).unwrap();

    assert_eq!(rows, [". :", "% *"]);
    assert!(losses[1].starts_with("there is no `~add-ons/A/maps/vale.map`, so "), "{losses:?}");
}

#[test]
fn a_scenarios_own_map_wins_over_comments_and_events() {
    let text = scenario(&format!(
        "# map_data=\"Wo, Wo\"\n[event]\n[lua]\ncode=<< x = '\"' >>\n[/lua]\n[replace_map]\n\
         map_data=\"{OTHER}\"\n[/replace_map]\n[/event]\nmap_file=\nmap_data=\"{VALE}\""
    ));

    let (level, losses) = read(text).unwrap();

    assert_eq!(rows(&level), [". :", "% *"]);
    assert_eq!(losses[1], "left out: 1 more map that the file holds or names");
}

#[test]
fn a_reference_that_leads_to_no_map_is_refused_with_its_cause() {
    let reference = "map_file=b.map";
    let write = |text: &'static str| move |path: &Path| std::fs::write(path, text).unwrap();
    let huge = |path: &Path| std::fs::File::create(path).unwrap().set_len(1 << 25).unwrap();

    assert!(
        refusal(reference, |_| ()).contains("a.cfg:4:14: error: the map `b.map` was not found")
    );
    assert!(refusal(reference, write("{./b.map}")).contains("leads round in a loop"));
    assert!(refusal(reference, write("map_file=a.cfg")).contains("leads round in a loop"));
    assert!(refusal(reference, write("")).contains("b.map: error: the file is empty"));
    assert!(refusal(reference, write("Gg, Gg\nGg\nGg, Gg, Gg")).contains("b.map"));
    assert!(refusal(reference, huge).contains("over the limit of 16 MiB"));
    assert!(
        refusal(reference, |it| std::fs::create_dir(it).unwrap()).contains("not an ordinary file")
    );
    #[cfg(unix)]
    assert!(
        refusal(reference, |it| std::os::unix::fs::symlink(it, it).unwrap())
            .contains("cannot be read")
    );
    assert!(refusal(r#"map_data="{MY_MAP}""#, |_| ()).contains("macros are not expanded"));
    assert!(refusal("map_generation=cave", |_| ()).contains("as it starts"));
    assert!(refusal("turns=9", |_| ()).contains("has no `map_data` or `map_file`"));
}

#[test]
fn what_is_impassable_stays_so() {
    let codes = r"Mv, Rr^Pr|, Iwr^Pw\, Rr^Prg, Gg^Eqf, Xu^Fp, Qxu^Tf, Xu^Kov, Ql^Vov, Xu^Qov
        Mm, Rr^Pr|o, Iwr^Pw\o, Rr^Prgo, Gg^Eff, Gg^Fp, Qxu^Bs|, Gg^Kov, Gg^Vov, Xu^Vu";

    let (level, _) = read(format!("border_size=0\n{codes}")).unwrap();

    assert_eq!(rows(&level), ["^ + + + # # ~ # ~ #", ". = = = . f b c v v"]);
}

const BREAKABLE: &str = "border_size=0\nRr^Pr|, Gg^Eqp, Hh^Dr\nXu^Eqp, Qxu^Eqp, Ww^Dr";

#[test]
fn gates_palisades_and_rubble_keep_their_nature_where_the_base_allows() {
    let (level, losses) = read(BREAKABLE).unwrap();

    assert_eq!(rows(&level), ["+ | ;", "# ~ w"]);
    assert!(losses.iter().all(|loss| !loss.contains("unknown")), "{losses:?}");
}

#[test]
fn a_mod_that_has_its_own_gate_or_rubble_imports_as_if_there_were_none() {
    let terrains = "[(id: \"gate\", glyph: 'g', scenery: Gate, cost: 1),
        (id: \"palisade\", glyph: 'p', scenery: Water), (id: \"rubble\", glyph: 'r', scenery: Boulder)]";
    let folder = folder(&[("m/terrains.ron", terrains), ("a.map", BREAKABLE)]);
    let mods = load(folder.path().join("m")).unwrap();

    let Imported { level, .. } = import(&folder.path().join("a.map"), &mods, &[]).unwrap();

    assert_eq!(rows(&level), ["# # .", "# ~ w"]);
}

#[test]
fn the_stagger_is_the_same_with_any_border() {
    for border in 0..3 {
        let text = format!("border_size={border}\n{}", "Gg, Gg, Gg, Gg, Gg\n".repeat(5));
        assert_eq!(read(text).unwrap().0.board.layout(), Layout::OddColumns);
    }
}

#[test]
fn a_start_that_is_moved_or_dropped_is_a_warning() {
    let text = "3 Gg, Gg, Gg, Gg, Gg\nGg, 1 Wo, Gg, 2 Ww, Gg\nGg, Gg, Gg, Gg, Gg";

    assert_eq!(
        read(text).unwrap().1,
        [
            "side 3 has a start in the border, which was left out",
            "side 1 starts on water at 0,0, where its army cannot stand, so the start was moved to 1,0"
        ]
    );
}
