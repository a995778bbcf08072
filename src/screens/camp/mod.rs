//! The camp between a run's battles: what came of the last, the squad, and where to go next.

mod action;
mod commands;
mod debrief;
mod dialogs;
mod member;
mod prospects;
mod road;
mod site;
mod squad;

use action::{CampAction, CampDialog, Page};
use bevy::prelude::*;
use prospects::Prospects;

use crate::{
    art::Art,
    campaign::MemberId,
    frame::Frame,
    input::{ActiveKeymap, Bindings, UiAction},
    locale::{self, tr},
    navigation::{BattleMode, OpenBattle, OpenRun, Overlay, RunOrigin, Screen, on_request},
    preferences::{CurrentRun, UserFiles},
    rules::Id,
    ui::{Room, theme::*, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CampAction>()
        .init_resource::<Camp>()
        .add_systems(PreUpdate, on_request(open))
        .add_systems(OnEnter(Screen::Camp), enter)
        .add_systems(OnEnter(Screen::Title), close)
        .add_systems(OnEnter(Screen::CampaignEditor), close)
        .add_systems(
            Update,
            describe
                .pipe(show(Layer::Panels))
                .run_if(is_on())
                .run_if(in_state(Overlay::None))
                .in_set(Frame::Panels),
        )
        .add_plugins((action::plugin, commands::plugin, prospects::plugin, site::plugin));
}

fn is_on() -> impl SystemCondition<()> {
    in_state(Screen::Camp).and_then(resource_exists::<CurrentRun>)
}

/// What the player is looking at.
#[derive(Resource, Default)]
struct Camp {
    page: Page,
    member: MemberId,
    perk: Option<Id>,
    offer: usize,
    dialog: Option<CampDialog>,
}

fn open(world: &mut World, OpenRun { mut run, origin }: OpenRun) {
    // The last run must be on the disk before this one takes its place.
    world.remove_resource::<CurrentRun>();
    let runs = world.resource::<UserFiles>().runs();
    locale::bring(run.translations());
    let file = match origin {
        RunOrigin::New => Some(runs.file_for(None)),
        RunOrigin::File(path) => Some(runs.file_for(Some(&path))),
        RunOrigin::PlayTest => None,
    };
    match run.battle().cloned() {
        Some(battle) if battle.record.battle().outcome().is_none() => {
            let battle = OpenBattle::new(battle.level, battle.record, BattleMode::Play);
            world.write_message(battle.returning_to(Screen::Camp));
        }
        _ => {
            run.conclude();
            world.resource_mut::<NextState<Screen>>().set(Screen::Camp);
        }
    }
    world.insert_resource(Camp::default());
    world.insert_resource(CurrentRun::new(run, file));
}

fn close(mut commands: Commands) {
    commands.remove_resource::<CurrentRun>();
}

fn enter(
    run: Res<CurrentRun>,
    mut camp: ResMut<Camp>,
    mut art: ResMut<Art>,
    mut keymap: ResMut<ActiveKeymap>,
) {
    keymap.0 = None;
    art.use_mods(run.mods());
    let first =
        run.next_to_learn().or(run.squad().living().next().map(|it| it.0)).unwrap_or_default();
    // Back from a deployment or a defeat, the same offer is still the one in question.
    let is_back = camp.page == Page::Road && run.debrief.as_ref().is_none_or(|it| !it.won);
    let dialog = match &run.debrief {
        Some(_) => None,
        None if run.verdict().is_some() => Some(CampDialog::Finale),
        None => {
            (run.path().is_empty() && run.tries() == 0 && !is_back).then_some(CampDialog::Prologue)
        }
    };
    *camp = Camp {
        page: Page::Squad,
        member: first,
        perk: None,
        offer: if is_back { camp.offer } else { 0 },
        dialog,
    };
}

/// Everything that the camp's panels read.
struct CampView<'a> {
    run: &'a CurrentRun,
    camp: &'a Camp,
    prospects: &'a Prospects,
    bindings: &'a Bindings,
    cloth: Color,
    /// The width of the window.
    width: f32,
}

impl CampView<'_> {
    /// Those who go to the offer in question.
    fn party(&self) -> Vec<MemberId> {
        let places = self.run.offers().get(self.camp.offer).map_or(0, |offer| offer.places);
        self.run.squad().party(places)
    }

    fn portrait(&self, id: MemberId, size: f32) -> Element {
        portrait(self.run.squad()[id].kind.as_str(), self.cloth, size).fill(WELL).rounded(TIGHT)
    }
}

fn describe(
    (run, camp, prospects): (Res<CurrentRun>, Res<Camp>, Res<Prospects>),
    (bindings, site, room): (Res<Bindings>, Res<site::Site>, Room),
) -> Element {
    let view = CampView {
        run: &run,
        camp: &camp,
        prospects: &prospects,
        bindings: &bindings,
        cloth: site.cloth,
        width: room.size().x,
    };
    match (&camp.dialog, &run.debrief) {
        (Some(dialog), _) => dialogs::describe(&view, dialog),
        (None, Some(it)) => debrief::describe(&view, it),
        (None, None) => {
            let (plates, body) = match camp.page {
                Page::Squad => (squad::plates(&view, &site), squad::describe(&view)),
                Page::Road => (nothing(), road::describe(&view)),
            };
            let panels = column(GAP, [top_bar(&view), body.grow()]).covering().padded(GAP, GAP);
            Element::default().covering().with([plates, panels]).modal().key(camp.page as u64)
        }
    }
}

fn top_bar(view: &CampView) -> Element {
    let run = view.run;
    let standing = [run.whereabouts(), run.conditions()].join(&tr!("widget-separator"));
    let title =
        column(0.0, [heading(run.title()).colour(ACCENT).unbroken(), small(standing).unbroken()]);
    let tab = |symbol, label: String, page| {
        let tip = with_key(&label, &CampAction::TurnPage.into(), view.bindings);
        let tab = row(GAP, [icon(symbol, 18.0), text(label).bold().unbroken()]).padded(WIDE, 7.0);
        tab.button(CampAction::Show(page)).focusable().chosen(view.camp.page == page).tip([tip])
    };
    let tabs = [
        tab("camp", tr!("camp-squad"), Page::Squad),
        tab("campaign", tr!("camp-road"), Page::Road),
        key_button("menu", UiAction::Back, view.bindings).focusable().tip([tr!("battle-menu")]),
    ];
    let title = title.grow().style(|node| node.overflow = Overflow::clip());
    panel([row(GAP, [title]).with(tabs)]).padded(12.0, TIGHT)
}
