//! Campaign files: what is refused and where, the built-in one, drafts and exports.

use super::*;
use crate::{campaign::CampaignDraft, files::Home, level::LessonGoal, rules::When};

#[track_caller]
fn assert_refused(campaign: &str, level: &str, place: &str, cause: &str) {
    let error = open(campaign, level).unwrap_err().to_string();
    let is_it =
        |line: &str| line.contains(&format!("saga.ron:{place}: error")) && line.contains(cause);
    assert!(error.lines().any(is_it), "{error}");
}

#[test]
fn each_fault_of_a_path_is_an_error_with_its_place() {
    for (from, to, place, cause) in [
        (r#""b", level: "field"#, r#""b", level: "feild"#, "5:26", "`feild.ron` cannot be used"),
        (r#"next: ["e"]"#, r#"next: ["x"]"#, "7:96", "leads nowhere: unknown battle \"x\""),
        (r#", next: ["e"]"#, "", "7:9", "`d` leads nowhere"),
        (r#"next: ["e"]"#, r#"next: ["e", "b"]"#, "7:101", "loop: `d` leads to `b`"),
        (r#"["b", "c"]"#, r#"["b"]"#, "6:14", "no battle leads to `c`"),
        (r#""b", level"#, r#""b", places: 4, level"#, "5:27", "room for 3, and 4 are to go"),
        ("greatsword", "tough", "4:49", "only an item can be a reward"),
        (r#""Tam""#, r#""wren""#, "2:86", "two members are called wren"),
        (
            r#""e", level: "field.ron""#,
            r#""e", level: "/field.ron""#,
            "8:26",
            "path from the campaign's folder",
        ),
    ] {
        assert_refused(&SAGA.replace(from, to), FIELD, place, cause);
    }
}

#[test]
fn a_level_that_has_no_place_for_the_squad_or_a_second_of_a_member_is_refused() {
    assert_refused(SAGA, &FIELD.replace("control: Human", "control: Ai"), "4:26", "no faction");
    assert_refused(
        SAGA,
        &FIELD.replace("at: (9, 0)", r#"at: (9, 0), name: "Tam""#),
        "4:26",
        "Tam is in the squad",
    );
    let orla = FIELD.replace("at: (9, 0)", r#"at: (9, 0), name: "Orla""#);
    assert_eq!(
        open(SAGA, &orla).unwrap_err().headlines().count(),
        1,
        "she joins only before the last"
    );
}

#[test]
fn the_built_in_campaign_is_long_forks_twice_and_teaches_as_it_goes() {
    let campaign = Campaign::built_in(&Mods::default()).unwrap();
    let (spec, levels) = (&campaign.spec, &campaign.levels);
    let has_boss = |level: &&crate::Level| {
        let slain =
            level.spec.objectives.iter().filter(|it| !it.optional).filter_map(|it| it.goal.unit());
        let rages = |name: String| {
            level.spec.triggers.iter().any(|it| {
                it.when
                    == When::HealthBelow { unit: Some(name.clone()), faction: None, percent: 50 }
            })
        };
        slain.cloned().any(rages)
    };
    let taught: Vec<_> =
        levels[..3].iter().flat_map(|level| &level.spec.lessons).map(|it| &it.until).collect();

    assert!(spec.longest_from(None) >= 12 && levels.iter().filter(has_boss).count() >= 2);
    assert_eq!(spec.battles.iter().filter(|it| it.next.len() > 1).count(), 2);
    assert!(
        [LessonGoal::Danger, LessonGoal::Climb, LessonGoal::Reaction]
            .iter()
            .all(|it| taught.contains(&it))
    );
    for level in levels {
        assert_eq!(level.report(level.findings()).to_string(), "");
    }
}

#[test]
fn an_export_holds_every_level_and_opens_without_the_originals() {
    let (source, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (campaign, zip) =
        (open_in(source.path(), SAGA, FIELD).unwrap(), elsewhere.path().join("saga.zip"));
    campaign.export(&zip).unwrap();
    drop(source);

    let unpacked = Campaign::unpacked(&zip, &Home::at(elsewhere.path().into())).unwrap();
    let copy = Campaign::open(&unpacked, &Mods::default()).unwrap();

    assert!(Campaign::is_at(&zip));
    assert_eq!(
        (copy.spec.map(), &copy.levels[4].spec),
        (campaign.spec.map(), &campaign.levels[4].spec)
    );
}

#[test]
fn a_draft_opens_with_its_faults_and_keeps_its_comments() {
    let folder = tempfile::tempdir().unwrap();
    let (path, home) = (folder.path().join("saga.ron"), Home::at(folder.path().into()));
    open_in(folder.path(), &format!("// Mine.\n{}", SAGA.replace(r#"["e"]"#, r#"["x"]"#)), FIELD)
        .unwrap_err();
    let mut draft = CampaignDraft::open(&path, &home, &Mods::default()).unwrap();
    assert_eq!(draft.problems().len(), 2);

    draft.edit(false, |spec| spec.battles[3].next = vec![id("e")]).unwrap();
    draft.edit(false, |spec| spec.remove_battle(1)).unwrap();
    draft.edit(false, |spec| spec.add_battle("ford".into(), Some(0))).unwrap();
    draft.undo();
    draft.save().unwrap();

    let saved = Campaign::open(&path, &Mods::default()).unwrap();
    assert_eq!((&saved.spec, saved.spec.longest_from(None)), (draft.spec(), 4));
    assert!(fs::read_to_string(&path).unwrap().starts_with("// Mine."));
}
