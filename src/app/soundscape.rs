//! Chooses the music by the screen and the state of the battle, and the ambience by the land.

use bevy::prelude::*;

use crate::{
    audio::Soundscape,
    frame::Frame,
    level::{Country, Weather},
    navigation::Screen,
    play::Shown,
    rules::View,
    scene::Stage,
};

/// Calm, battle and peril are of one length and one beat, so that each can fade into the next.
const BATTLE_TUNES: [&str; 3] = ["music-calm", "music-battle", "music-peril"];
/// Hexes within which two sides are fighting.
const ENGAGED: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    let is_due = state_changed::<Screen>.or_else(resource_exists_and_changed::<Shown>);
    app.add_systems(Update, choose.run_if(is_due).in_set(Frame::Place));
}

fn choose(
    screen: Res<State<Screen>>,
    (shown, stage): (Option<Res<Shown>>, Option<Res<Stage>>),
    mut soundscape: ResMut<Soundscape>,
) {
    let (music, in_reserve, ambience) = match (**screen, shown.zip(stage)) {
        (Screen::Battle, Some((shown, stage))) => {
            (battle_tune(&shown), &BATTLE_TUNES[..], Some(ambience(&stage)))
        }
        (Screen::Camp, _) => ("music-camp", &[][..], Some("ambience-camp")),
        _ => ("music", &[][..], None),
    };
    soundscape.set_if_neq(Soundscape { music, in_reserve, ambience });
}

/// It goes by what the player's team knows, so that it cannot warn of an ambush.
fn battle_tune(view: &View) -> &'static str {
    let own = view
        .units()
        .filter(|&unit| view.faction(unit).team == view.team() && view.outcome().is_none());
    let is_near =
        |one, other| view.board().distance(view.unit(one).at, view.unit(other).at) <= ENGAGED;
    let engaged = own.filter(|&unit| view.hostiles(unit).any(|enemy| is_near(unit, enemy)));
    let tension =
        |unit| 1 + usize::from(3 * view.unit(unit).health <= view.profile(unit).stats.health);
    BATTLE_TUNES[engaged.map(tension).max().unwrap_or(0)]
}

fn ambience(stage: &Stage) -> &'static str {
    match stage.country {
        _ if stage.mood.weather == Weather::Rain => "ambience-rain",
        Country::Valley => "ambience-valley",
        Country::Forest => "ambience-forest",
        Country::Marsh => "ambience-marsh",
        Country::Desert => "ambience-desert",
        Country::Highlands => "ambience-highlands",
        Country::Ashlands => "ambience-ashlands",
        Country::Coast => "ambience-coast",
    }
}
