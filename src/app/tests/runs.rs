//! Campaigns in the window: the camp, saving by itself, and the campaign editor.

use bevy::prelude::*;

use super::{
    LAWN,
    driver::{Game, home},
};
use crate::{
    campaign::{Campaign, Run},
    content::Mods,
    first_screen::FirstScreen,
    input::control,
    navigation::Screen,
    play::{CurrentSession, Phase},
    preferences::CurrentRun,
};

const SAGA: &str = r#"Campaign(version: 1, name: "Saga", prologue: "Once.",
    squad: [(name: "Aldith", kind: "knight"), (name: "Wren", kind: "archer")],
    battles: [
        (id: "a", level: "lawn.ron", rewards: [Item("mail_shirt")], epilogue: "So far.", next: ["b"]),
        (id: "b", level: "lawn.ron"),
    ],
)"#;

fn in_first_camp() -> Game {
    let home = home();
    let lawn = LAWN.replace(
        "    units: [",
        "    deployment: [(1, 2), (3, 2)],\n    turns: Teams,\n    units: [",
    );
    std::fs::create_dir(home.path().join("campaigns")).unwrap();
    std::fs::write(home.path().join("campaigns/lawn.ron"), lawn).unwrap();
    std::fs::write(home.path().join("campaigns/saga.ron"), SAGA).unwrap();
    let mut game = Game::start(home, FirstScreen::Menu);
    ["Campaign", "Saga", "Steady luck", "Begin a new campaign", "To the camp"]
        .into_iter()
        .for_each(|it| game.click(it));
    game
}

fn march(game: &mut Game) {
    ["The road", "March to Lawn"].into_iter().for_each(|it| game.click(it));
    game.until(|game| game.phase() == Phase::Deploying);
    game.wait();
}

#[test]
fn a_victory_leads_to_camp_where_a_perk_and_kit_are_chosen() {
    let mut game = in_first_camp();
    march(&mut game);
    game.press(KeyCode::Space);
    game.settle();
    game.click_hex(4, 2);
    game.until(|game| game.shows("Onward"));
    game.click("Onward");
    ["Victory at Lawn", "Struck hardest", "Mail shirt", "So far."]
        .into_iter()
        .for_each(|it| game.expect(it));

    // Make camp, mark the first perk, and learn it.
    (0..3).for_each(|_| game.press(KeyCode::Enter));
    ["1 to choose from", "Mail shirt"].into_iter().for_each(|it| game.click(it));

    let (_, aldith) = game.get::<CurrentRun>().squad().all().next().unwrap();
    assert_eq!((aldith.perks.len(), aldith.kit().count()), (1, 1));
}

#[test]
fn a_kill_loses_neither_a_choice_in_camp_nor_a_deployment_nor_an_order() {
    let mut game = in_first_camp();
    game.click("Stay in camp, and send Wren");
    march(&mut game);
    [1, 3].into_iter().for_each(|column| game.click_hex(column, 2));
    let resume = |game: Game| {
        let mut game = game.kill_and_restart();
        game.click("Continue");
        game.settle();
        game
    };

    let mut game = resume(game);
    let unit = crate::UnitId(0);
    assert_eq!((game.shown().name(unit), game.shown().unit(unit).at.column), ("Wren", 3));
    [KeyCode::Space, KeyCode::KeyV].into_iter().for_each(|code| {
        game.press(code);
        game.settle()
    });
    let game = resume(game);

    assert_eq!(
        (
            game.get::<CurrentSession>().record().end(),
            game.count_in("runs"),
            game.count_in("saves")
        ),
        (1, 1, 0)
    );
}

#[test]
fn giving_up_asks_first_and_the_battle_can_be_tried_again() {
    let mut game = in_first_camp();
    march(&mut game);
    [KeyCode::Space, KeyCode::Escape].into_iter().for_each(|code| {
        game.press(code);
        game.settle()
    });

    game.click("Give up");
    assert_eq!(game.screen(), Screen::Battle);
    game.click("Give up");

    game.expect("try again");
    assert_eq!(game.get::<CurrentRun>().tries(), 1);
}

#[test]
fn an_author_links_levels_into_a_fork_and_saves_a_campaign_that_plays() {
    let mut game = Game::at_title();
    for label in ["Campaign", "Make a campaign", "Add the first battle", "The High Pasture"] {
        game.click(label);
    }
    for level in ["The Ford", "Spinner's Wood"] {
        ["Add a battle after this one", level].into_iter().for_each(|it| game.click(it));
    }
    ["1", "3. Spinner's Wood", "Add a reward", "Longbow"].into_iter().for_each(|it| game.click(it));
    game.click("Leave");
    game.click("Cancel");
    game.press_chord(control(KeyCode::KeyS));

    let saved =
        Campaign::open(&game.path("campaigns/untitled-campaign.ron"), &Mods::default()).unwrap();
    assert_eq!((saved.spec.battles[0].next.len(), saved.spec.battles[0].rewards.len()), (2, 1));
    ["Edit", "Leave"].into_iter().for_each(|it| game.click(it));
    assert_eq!(game.screen(), Screen::CampaignEditor);
    game.press(KeyCode::F5);
    assert_eq!((game.screen(), game.count_in("runs")), (Screen::Camp, 0));
}

#[test]
fn a_run_opens_in_camp_straight_from_the_command_line() {
    let run = Run::clone(in_first_camp().get::<CurrentRun>());

    let mut game = Game::start(home(), FirstScreen::Run(run.into(), None));

    game.expect("To the camp");
}
