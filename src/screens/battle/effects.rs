//! The bursts, numbers and sounds that mark an event, timed to the blow.

use bevy::{ecs::system::SystemParam, light::NotShadowCaster, prelude::*};

use super::{
    BattleSystems, callouts::Callouts, display::BattleDisplay, effect_shapes::EffectShape,
};
use crate::{
    audio::{Sound, SoundOf},
    locale::tr,
    navigation::Screen,
    play::{Aim, Animation, Landed, Moving, OnHex, Travel, WindUp},
    preferences::Settings,
    rules::{
        Ability, Control, Deed, EventKind, Harm, Manner, Position, Range, StoryEvent, Strike,
        UnitId,
    },
    scene::{Glow, SceneMaterials, Shapes},
    ui::theme::*,
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark_wind_up)
        .add_observer(mark_take_off)
        .add_observer(mark_impact)
        .add_systems(Update, swell_bursts.in_set(BattleSystems::Stage));
}

#[derive(Component)]
struct Burst {
    shape: EffectShape,
    from: Vec3,
    /// From 0 to 1.
    age: f32,
    radius: f32,
}

#[derive(SystemParam)]
pub(super) struct EffectSpawner<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    paints: Res<'w, SceneMaterials>,
    callouts: ResMut<'w, Callouts>,
    sounds: MessageWriter<'w, Sound>,
    uses: MessageWriter<'w, SoundOf>,
    settings: Res<'w, Settings>,
}

impl EffectSpawner<'_, '_> {
    fn spawn(&mut self, shapes: Shapes, at: Vec3, effect: impl Bundle) {
        let (mesh, place) = (
            Mesh3d(self.meshes.add(shapes.mesh())),
            Transform::from_translation(at).with_scale(Vec3::splat(0.001)),
        );
        self.commands.spawn((
            mesh,
            self.paints.glow.clone(),
            place,
            NotShadowCaster,
            DespawnOnExit(Screen::Battle),
            effect,
        ));
    }

    pub(super) fn burst(&mut self, at: Vec3, radius: f32, shape: EffectShape) {
        if !self.settings.reduced_motion {
            let glow = Glow { colour: shape.colour(), radius: 1.5 + 1.5 * radius };
            self.spawn(
                shape.shapes(radius),
                at,
                (Burst { shape, from: at, age: 0.0, radius }, glow),
            );
        }
    }

    pub(super) fn call(&mut self, at: Vec3, words: String, size: f32, colour: Color) {
        self.callouts.call(at, words, size, colour);
    }

    /// An ability goes off over its area.
    fn detonate(&mut self, view: &BattleDisplay, ability: &Ability, at: Position) {
        let Some(shape) = EffectShape::of_ability(view.battle().rules(), ability) else { return };
        self.burst(view.above(at, 0.6), 1.0 + 1.6 * f32::from(ability.area), shape);
        match ability.damage {
            Some(_) if ability.telegraphed => self.sound("impact"),
            Some(_) if ability.area > 0 => self.sound("blast"),
            Some(_) if ability.ground.ignites => self.sound("roar"),
            _ => {}
        }
    }

    pub(super) fn sound(&mut self, name: &'static str) {
        self.sounds.write(Sound(name));
    }
}

fn mark_wind_up(
    begun: On<Insert, WindUp>,
    attackers: Query<(&WindUp, &OnHex)>,
    view: BattleDisplay,
    mut spawner: EffectSpawner,
) {
    let Ok((wind_up, from)) = attackers.get(begun.entity) else { return };
    let rules = view.battle().rules();
    let id = match wind_up.with {
        Aim::Weapon(weapon) => rules.weapons[weapon].looks_like(),
        Aim::Ability(ability) => {
            let ability = &rules.abilities[ability];
            spawner.callouts.call(view.above(**from, 1.6), words::name(ability), HEADING, ACCENT);
            ability.looks_like()
        }
    };
    spawner.uses.write(SoundOf(id.clone()));
    match wind_up.with.range(rules) {
        Range::Own => spawner.sound("cast"),
        Range::Melee => spawner.sound("swing"),
        Range::Sight(_) => {}
    }
}

fn mark_take_off(
    begun: On<Insert, Animation>,
    movers: Query<&Moving>,
    mut sounds: MessageWriter<Sound>,
) {
    match movers.get(begun.entity).map(|moving| moving.travel) {
        Ok(Travel::Leap) => _ = sounds.write(Sound("leap")),
        Ok(Travel::Swap) => _ = sounds.write(Sound("swap")),
        _ => {}
    }
}

fn mark_strike(strike: &Strike, chest: Vec3, head: Vec3, spawner: &mut EffectSpawner) {
    if strike.terms.is_ambush() {
        spawner.callouts.call(head, tr!("callout-unseen"), HEADING, UNSEEN);
    }
    match (strike.hit, strike.is_critical()) {
        (false, _) => {
            spawner.callouts.call(head, tr!("callout-miss"), LARGE, TEXT);
            spawner.sound("miss");
        }
        (true, _) if strike.damage == 0 => spawner.sound("status"),
        (true, false) => {
            spawner.callouts.call(head, format!("−{}", strike.damage), 28.0, BAD);
            spawner.burst(chest, 0.9, EffectShape::Sparks(BAD));
            spawner.sound("hit");
        }
        (true, true) => {
            spawner.callouts.call(
                head,
                tr!("callout-critical", damage = strike.damage),
                32.0,
                ACCENT,
            );
            spawner.burst(chest, 1.6, EffectShape::Sparks(ACCENT));
            spawner.sound("critical");
        }
    }
}

fn mark_impact(landed: On<Landed>, view: BattleDisplay, mut spawner: EffectSpawner) {
    let (battle, rules) = (view.battle(), view.battle().rules());
    let at = |unit: UnitId| -> Position { battle.unit(unit).at };
    let (chest, head) = (|unit| view.above(at(unit), 0.8), |unit| view.above(at(unit), 1.6));
    match landed.0.0 {
        EventKind::Attacked(ref strike) => {
            mark_strike(strike, chest(strike.target), head(strike.target), &mut spawner)
        }
        EventKind::Used { ability, at, .. } => {
            let ability = &rules.abilities[ability];
            // A status on one unit has its flourish when it takes hold, since it may miss.
            if !ability.telegraphed && (ability.area > 0 || ability.statuses.is_empty()) {
                spawner.detonate(&view, ability, at);
            }
        }
        EventKind::TelegraphLanded { ability, at, .. }
        | EventKind::Anonymous(Deed::TelegraphLanded { ability, at }) => {
            spawner.detonate(&view, &rules.abilities[ability], at)
        }
        EventKind::Telegraphed { .. } | EventKind::Anonymous(Deed::Telegraphed { .. }) => {
            spawner.sound("warning")
        }
        EventKind::TelegraphSpoiled { unit, ability } => {
            let ability = words::name(&rules.abilities[ability]);
            spawner.callouts.call(head(unit), tr!("callout-spoiled", ability), HEADING, DOOM);
            spawner.sound("miss");
        }
        EventKind::Dashed { unit, points } => {
            spawner.callouts.call(head(unit), tr!("callout-dash", points), HEADING, TEXT)
        }
        EventKind::Pushed { unit, manner: Manner::Leapt, .. } => {
            spawner.burst(view.above(at(unit), 0.4), 0.8, EffectShape::Quake);
            spawner.sound("step");
        }
        EventKind::Hurt { unit, damage, harm } => {
            let (place, shape, sound) = match harm {
                Harm::Plunge(water) => {
                    (view.above(water, 0.0), EffectShape::Sparks(rgb(0xBFE8FF)), "splash")
                }
                Harm::Status(_) => (chest(unit), EffectShape::Bubbles, "status"),
                Harm::Fire => (chest(unit), EffectShape::Flames, "ignite"),
                _ => (chest(unit), EffectShape::Sparks(TEXT), "hit"),
            };
            spawner.callouts.call(head(unit), format!("−{damage}"), 28.0, BAD);
            spawner.burst(place, 1.1, shape);
            spawner.sound(sound);
        }
        EventKind::Healed { unit, amount, .. } => {
            spawner.callouts.call(head(unit), format!("+{amount}"), 28.0, GOOD);
            spawner.sound("heal");
        }
        EventKind::StatusGained { unit, status, .. } => {
            spawner.burst(chest(unit), 0.9, EffectShape::of_status(&rules.statuses[status]));
            spawner.callouts.call(head(unit), words::name(&rules.statuses[status]), HEADING, TEXT);
            spawner.sound("status");
        }
        EventKind::Evaded { unit, bonus, .. } => {
            spawner.callouts.call(head(unit), tr!("callout-evading", bonus), HEADING, TEXT)
        }
        EventKind::Equipped { unit, weapon } => {
            spawner.callouts.call(head(unit), words::name(&rules.weapons[weapon]), HEADING, TEXT)
        }
        EventKind::Delayed { unit, .. } => {
            spawner.callouts.call(head(unit), tr!("callout-delays"), HEADING, TEXT)
        }
        EventKind::BeganFleeing { unit } => {
            spawner.callouts.call(head(unit), tr!("callout-fleeing"), HEADING, TEXT)
        }
        EventKind::Arrived { unit, .. } => {
            spawner.burst(chest(unit), 1.2, EffectShape::Sparks(view.side(unit).colour))
        }
        EventKind::Story(ref event) => mark_story(event, &view, &mut spawner),
        EventKind::Stepped { .. } => spawner.sound("step"),
        EventKind::Died { .. } => spawner.sound("death"),
        EventKind::TurnBegan { unit, .. } if battle.faction(unit).control == Control::Human => {
            spawner.sound("turn")
        }
        EventKind::Over(outcome) => spawner.sound(if super::result::person_won(battle, outcome) {
            "victory"
        } else {
            "defeat"
        }),
        _ => {}
    }
}

fn mark_story(event: &StoryEvent, view: &BattleDisplay, spawner: &mut EffectSpawner) {
    let battle = view.battle();
    let (unit, words) = match *event {
        StoryEvent::StatChanged { unit, stat, from, to } => {
            let (stat, change) = (words::stat_name(stat), words::signed(to - from));
            (unit, tr!("callout-stat", stat, change))
        }
        StoryEvent::AbilityChanged { unit, ability, is_gained: true } => {
            (unit, words::name(&battle.rules().abilities[ability]))
        }
        StoryEvent::Joined { unit, .. } => {
            (unit, tr!("callout-joins", faction = words::name(battle.faction(unit))))
        }
        StoryEvent::CameraPointed { at } => {
            return spawner.burst(view.above(at, 0.4), 1.2, EffectShape::Sparks(ACCENT));
        }
        _ => return,
    };
    let at = battle.unit(unit).at;
    spawner.burst(view.above(at, 0.8), 1.2, EffectShape::Sparks(view.side(unit).colour));
    spawner.callouts.call(view.above(at, 1.6), words, HEADING, ACCENT);
    spawner.sound("status");
}

fn swell_bursts(
    mut commands: Commands,
    time: Res<Time>,
    mut bursts: Query<(Entity, &mut Burst, &mut Transform)>,
) {
    for (entity, mut burst, mut place) in &mut bursts {
        let (seconds, rise, spin) = burst.shape.motion();
        burst.age += time.delta_secs() / seconds;
        *place = Transform {
            translation: burst.from + Vec3::Y * rise * burst.age,
            rotation: Quat::from_rotation_y(spin * burst.age),
            scale: Vec3::splat(
                burst.radius * EaseFunction::QuinticOut.sample_clamped(burst.age).max(0.01),
            ),
        };
        if burst.age > 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
