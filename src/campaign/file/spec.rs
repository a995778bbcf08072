//! What a campaign's file says, and the shape of its path.

use serde::Deserialize;

use crate::{
    campaign::{Recruit, Reward, places::Places},
    content::Texts,
    rules::Id,
};

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub(crate) struct CampaignSpec {
    pub(crate) version: u32,
    pub(crate) name: String,
    /// Told in the first camp.
    #[serde(default)]
    pub(crate) prologue: String,
    #[serde(default)]
    pub(crate) mods: Vec<Id>,
    pub(crate) squad: Vec<Recruit>,
    /// The kinds of those who join when the squad is short.
    #[serde(default)]
    pub(crate) volunteers: Vec<Id>,
    /// The story begins with the first.
    pub(crate) battles: Vec<Chapter>,
    #[serde(default)]
    pub(crate) translations: Vec<Texts>,
}

/// One of a campaign's `battles`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub(crate) struct Chapter {
    pub(crate) id: Id,
    /// A path from the campaign's folder, or the name of a built-in level.
    pub(crate) level: String,
    #[serde(default)]
    pub(crate) places: Option<u8>,
    /// What the map says of it.
    #[serde(default)]
    pub(crate) blurb: String,
    #[serde(default)]
    pub(crate) rewards: Vec<Reward>,
    #[serde(default)]
    pub(crate) side_rewards: Vec<Reward>,
    /// Told after the victory.
    #[serde(default)]
    pub(crate) epilogue: String,
    /// More than one is a fork.
    #[serde(default)]
    pub(crate) next: Vec<Id>,
    /// Whether the story may end here. The last battle in the list need not say so.
    #[serde(default)]
    pub(crate) ends: bool,
}

/// Where a battle stands on a map of the path.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MapNode {
    /// The most battles that can come before it.
    pub(crate) depth: usize,
    /// Its place among those of the same depth, and their number.
    pub(crate) lane: (usize, usize),
    pub(crate) next: Vec<usize>,
}

impl Chapter {
    pub(crate) fn all_rewards(&self) -> impl Iterator<Item = &Reward> {
        self.rewards.iter().chain(&self.side_rewards)
    }

    pub(super) fn places_in(&self, level: Option<&Places>) -> usize {
        self.places.map(usize::from).or(level.map(Places::usual)).unwrap_or(0)
    }
}

impl CampaignSpec {
    /// What it says to its players, besides what its levels do.
    pub(crate) fn texts(&self) -> Vec<String> {
        let rewards = self.battles.iter().flat_map(Chapter::all_rewards);
        let cast = rewards.filter_map(Reward::recruit).chain(self.squad.iter().cloned());
        let story = self.battles.iter().flat_map(|it| [&it.blurb, &it.epilogue]);
        [&self.name, &self.prologue]
            .into_iter()
            .chain(story)
            .cloned()
            .chain(cast.flat_map(|it| [it.name, it.about]))
            .collect()
    }

    pub(crate) fn find(&self, id: &Id) -> Option<usize> {
        self.battles.iter().position(|chapter| chapter.id == *id)
    }

    pub(crate) fn chapter(&self, id: &Id) -> Option<&Chapter> {
        self.find(id).map(|index| &self.battles[index])
    }

    /// The ids of the battles that may follow one. With `None`, that of the first.
    pub(crate) fn after(&self, last: Option<&Id>) -> &[Id] {
        match last {
            Some(id) => self.chapter(id).map_or(&[], |chapter| &chapter.next),
            None => self.battles.first().map_or(&[], |first| std::slice::from_ref(&first.id)),
        }
    }

    pub(crate) fn volunteers(&self) -> Vec<Id> {
        match self.volunteers.is_empty() {
            true => self.squad.iter().map(|recruit| recruit.kind.clone()).collect(),
            false => self.volunteers.clone(),
        }
    }

    pub(super) fn successors(&self, index: usize) -> Vec<usize> {
        self.battles[index].next.iter().filter_map(|id| self.find(id)).collect()
    }

    /// For each battle, the most that can come before it from some that are first. `None` for one
    /// that cannot be come to. In a draft with a loop, the counts stop at the number of battles.
    fn depths(&self, first: &[Id]) -> Vec<Option<usize>> {
        let mut depths = vec![None; self.battles.len()];
        let mut front: Vec<_> = first.iter().filter_map(|id| self.find(id)).collect();
        for depth in 0..self.battles.len() {
            front.iter().for_each(|&index| depths[index] = Some(depth));
            front = front.into_iter().flat_map(|index| self.successors(index)).collect();
            front.sort();
            front.dedup();
        }
        depths
    }

    /// Which battles can come after one, however much later.
    pub(crate) fn ahead_of(&self, last: Option<&Id>) -> Vec<bool> {
        self.depths(self.after(last)).iter().map(Option::is_some).collect()
    }

    /// The most battles that can follow one.
    pub(crate) fn longest_from(&self, last: Option<&Id>) -> usize {
        self.depths(self.after(last)).into_iter().flatten().max().map_or(0, |depth| depth + 1)
    }

    /// In the order of the battles. One that nothing leads to stands after the one listed before it.
    pub(crate) fn map(&self) -> Vec<MapNode> {
        let mut depths = Vec::new();
        for depth in self.depths(self.after(None)) {
            depths.push(depth.unwrap_or(depths.last().map_or(0, |last| last + 1)));
        }
        let count = |depths: &[usize], depth| depths.iter().filter(|&&it| it == depth).count();
        let node = |(index, &depth): (usize, &usize)| MapNode {
            depth,
            lane: (count(&depths[..index], depth), count(&depths, depth)),
            next: self.successors(index),
        };
        depths.iter().enumerate().map(node).collect()
    }
}
