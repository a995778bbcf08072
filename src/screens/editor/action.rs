//! What the editor's keys, buttons and fields ask for.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    content::Mods,
    input::{Action, Callback},
    level::{
        ClauseId, GeneratorSettings, Land, Level, SlotId,
        editing::{Amendment, Edge, Symmetry},
        generate,
    },
    record::Heat,
    rules::{Id, Key, Layout, Position, Team, Terrain},
};

pub(super) const LARGEST_BRUSH: u32 = 4;

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum EditorAction {
    File(FileAction),
    Balance(BalanceAction),
    Enter(EditorField, String),
    ObstacleScale(f32),
    Undo,
    Redo,
    PlayTest,
    /// Replays one of the balance report's battles that a team won, or that was drawn.
    WatchExample(Option<Team>),
    HideHints,
    Tool(Tool),
    Terrain(Key<Terrain>),
    Kind(Id),
    Faction(usize),
    Brush(u32),
    GrowBrush(i32),
    Symmetry(Symmetry),
    NextSymmetry,
    Copy,
    Cut,
    Paste,
    Delete,
    TurnClip,
    MirrorClip,
    Sight,
    Reach,
    Colliders,
    FromAbove,
    Tab(Tab),
    Amend(Amendment),
    Resize(Edge, i16),
    Layout(Layout),
    PaintZone(usize),
    /// Starts to paint a new zone, for a slot if one is given.
    AddZone(Option<SlotId>),
    /// Opens a list of choices in a form, or closes it again.
    Menu(Menu),
    /// Makes a change that was picked from such a list, and goes on to the first blank of a clause.
    Choose(Amendment, Option<ClauseId>),
    /// Opens one of the triggers or the lessons, whichever the tab is of, or else their list.
    Open(Tab, Option<usize>),
    Duplicate,
    /// Adds the hex to the selection, or takes it out.
    Select(Position),
    Heights,
    Tiles(TilesAction),
    /// Shows a hex, and opens a unit in the inspector or else a tab.
    Reveal(Option<Position>, Option<usize>, Tab),
}

/// A list of choices that opens within a form. The index is that of a trigger, or else a faction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Menu {
    Slot(SlotId),
    Event(usize),
    AddCondition(usize),
    AddAction(usize),
    Colour(usize),
}

/// The index is that of a row in the form for a Tiled map's tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TilesAction {
    Open(usize),
    Terrain(usize, Key<Terrain>),
    Finish,
}

impl From<TilesAction> for Action {
    fn from(action: TilesAction) -> Self {
        EditorAction::Tiles(action).into()
    }
}

impl From<Menu> for Action {
    fn from(menu: Menu) -> Self {
        EditorAction::Menu(menu).into()
    }
}

pub(super) const SYMMETRIES: [Symmetry; 4] =
    [Symmetry::None, Symmetry::Mirror, Symmetry::Flip, Symmetry::HalfTurn];

/// What a text field sets. An index is that of the faction, unit or other item that it is of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum EditorField {
    Name,
    Briefing,
    RoundLimit,
    FactionId(usize),
    FactionName(usize),
    Team(usize),
    Colour(usize),
    UnitName(usize),
    At(usize),
    Arrives(usize),
    Stance(usize),
    /// A unit, and the place of a stat in [`crate::rules::Stats::LIMITS`].
    Stat(usize, usize),
    TableId(usize),
    Rounds(usize),
    ByRound(usize),
    ZoneId(usize),
    TriggerName(usize),
    Slot(SlotId),
    LessonText(usize),
    LessonRound(usize),
    /// Of every selected unit.
    GroupArrives,
    GroupStance,
    BoardColumns,
    BoardRows,
    TestRound,
    WantedShare,
    BrushHeight,
    SightRange,
    Path,
    Columns,
    Rows,
    Seed,
}

impl From<EditorField> for Callback<String> {
    fn from(field: EditorField) -> Self {
        Self::from(move |text| EditorAction::Enter(field, text))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Brush,
    Line,
    Fill,
    Eyedropper,
    Raise,
    Lower,
    Level,
    Select,
    Unit,
    Zone,
    Probe,
    Paste,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Level,
    Sides,
    Units,
    Goals,
    Triggers,
    Lessons,
    Tables,
    Balance,
}

impl From<Amendment> for Action {
    fn from(amendment: Amendment) -> Self {
        EditorAction::Amend(amendment).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BalanceAction {
    /// Starts a run, or cancels the one that is going.
    Toggle,
    Map(Option<Heat>),
    /// Starts the search for the enemies' strength, or cancels it.
    Tune,
    ApplyTuning,
}

impl From<BalanceAction> for Action {
    fn from(action: BalanceAction) -> Self {
        EditorAction::Balance(action).into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum FileAction {
    /// Gives the open level up for something else, after a question if it is unsaved.
    Depart(Destination),
    Discard(Destination),
    /// Saves, and then goes on if there is somewhere to go.
    Save(Option<Destination>),
    SaveAs(Option<Destination>),
    SaveAnyway(PathBuf, Option<Destination>),
    Export,
    /// Accepts the dialog for a new level, or the browser's file.
    Submit,
    ShowNew,
    ShowOpen,
    /// Picks a folder or a file in the browser.
    Browse(PathBuf),
    NewLayout(Layout),
    NewLand(Land),
    NewGround(StartingGround),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Destination {
    Create(NewLevel),
    NewCampaign,
    Open(PathBuf),
    Menu,
    Quit,
}

impl From<FileAction> for Action {
    fn from(action: FileAction) -> Self {
        EditorAction::File(action).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum StartingGround {
    Blank,
    Generated,
    Symmetric,
}

/// A valid request for a new level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct NewLevel(pub(super) GeneratorSettings, pub(super) StartingGround);

impl NewLevel {
    pub(super) fn build(self, mods: Mods) -> Result<Level, String> {
        match self {
            Self(recipe, StartingGround::Blank) => {
                Ok(Level::blank(mods, recipe.layout, recipe.size))
            }
            Self(recipe, _) => generate(mods, recipe),
        }
    }
}
