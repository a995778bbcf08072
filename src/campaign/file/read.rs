//! Reads a campaign, and the levels that it names.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{BATTLE_LIMIT, Campaign, CampaignSpec, Chapter, check, spec::VERSION};
use crate::{
    content::Mods,
    files::{
        Document, FileKind, Home, LoadError, Place, Problem, Source, has_extension, shortened,
        visible_entries,
    },
    level::{self, Level, LevelFile},
    locale::tr,
};

pub(super) const LIST_LIMITS: [(&str, usize); 3] =
    [("battles", BATTLE_LIMIT), ("squad", check::SQUAD_LIMIT), ("mods", 100)];

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/campaigns/main");

/// Opens the level that a battle names, under some mods.
type Opener<'a> = &'a dyn Fn(&str, &Mods) -> Result<Level, LoadError>;

impl Campaign {
    pub(crate) fn built_in(mods: &Mods) -> Result<Self, LoadError> {
        let source = |name: &str, mods: &Mods| {
            let text = BUILT_IN.get_file(name).and_then(|file| file.contents_utf8());
            level::embedded_source(
                name,
                text.ok_or_else(|| LoadError::about(name, tr!("level-not-found")))?,
                mods,
            )
        };
        let open = |name: &str, mods: &Mods| Level::read(source(name, mods)?, mods.clone());
        Self::read(source("campaign.ron", mods)?, mods.clone(), &open)
    }

    /// An export is first unpacked among the user's campaigns.
    pub(crate) fn open(path: &Path, mods: &Mods) -> Result<Self, LoadError> {
        let path = &Self::unpacked(path, &Home::find())?;
        Self::read(Source::read(path)?, mods.near(path), &|name, mods| {
            open_beside(path, name, mods)
        })
    }

    /// Whether a file is a campaign, or the export of one.
    pub(crate) fn is_at(path: &Path) -> bool {
        FileKind::at(path) == Some(FileKind::Campaign) || is_zip(path) && level::holds_levels(path)
    }

    pub(crate) fn unpacked(path: &Path, home: &Home) -> Result<PathBuf, LoadError> {
        match is_zip(path) {
            true => level::unpack(path, &home.campaigns()),
            false => Ok(path.into()),
        }
    }

    /// The files in the user's folder of campaigns, and in the folders inside it.
    pub(crate) fn own_files(home: &Home) -> Vec<PathBuf> {
        let inside = |path: PathBuf| visible_entries(&path).unwrap_or_else(|_| vec![path]);
        let paths =
            visible_entries(&home.campaigns()).unwrap_or_default().into_iter().flat_map(inside);
        let is_campaign = |path: &Path| FileKind::at(path) == Some(FileKind::Campaign);
        paths.filter(|path| has_extension(path, "ron") && is_campaign(path)).collect()
    }

    fn read(source: Source, mods: Mods, open: Opener) -> Result<Self, LoadError> {
        let (spec, document) = decode(source)?;
        let mods = level::bring_in(&spec.mods, mods, &document)?;
        let (levels, mods) = open_levels(&spec, mods, open);
        let problems = problems(&spec, &levels, &mods);
        let (levels, errors): (Vec<_>, Vec<_>) = levels.into_iter().partition(Result::is_ok);
        // A level's own mistakes are shown in full, at their places in its file.
        let errors = errors.into_iter().filter_map(Result::err).filter(LoadError::has_excerpt);
        LoadError::gather(document.require(problems).err().into_iter().chain(errors))?;
        let levels = levels.into_iter().flatten().collect();
        Ok(Self { spec, levels, mods, document: Some(document.into()) })
    }

    /// `mods` hold the rules that it was saved with.
    pub(in crate::campaign) fn from_save(
        spec: CampaignSpec,
        files: Vec<LevelFile>,
        mods: &Mods,
    ) -> Result<Self, Vec<Problem>> {
        if files.len() != spec.battles.len() {
            let (levels, battles) = (files.len(), spec.battles.len());
            return Err(vec![Place::of("levels").error(tr!("run-level-count", levels, battles))]);
        }
        let build = |(index, file): (usize, LevelFile)| {
            file.build_playable(mods.clone())
                .map_err(|it| Place::of("levels").item(index).holding(it))
        };
        let levels = files.into_iter().enumerate().map(build).collect::<Result<Vec<_>, _>>()?;
        match check::problems(&spec, &Vec::from_iter(levels.iter().map(Some)), &mods.rules) {
            none if none.is_empty() => {
                Ok(Self { spec, levels, mods: mods.clone(), document: None })
            }
            problems => Err(Place::of("campaign").holding(problems)),
        }
    }
}

fn is_zip(path: &Path) -> bool {
    has_extension(path, "zip") && path.is_file()
}

pub(super) fn decode(source: Source) -> Result<(CampaignSpec, Document), LoadError> {
    if source.kind().is_some_and(|kind| kind != FileKind::Campaign) {
        return Err(LoadError::about(&source.name, tr!("campaign-not-a-campaign")));
    }
    source.require_version(VERSION)?;
    let mut document = Document::parse(source, &LIST_LIMITS)?;
    Ok((document.decode()?, document))
}

/// A name with no extension is that of a built-in level, or of a mod's.
pub(super) fn open_beside(campaign: &Path, name: &str, mods: &Mods) -> Result<Level, LoadError> {
    if name.trim().starts_with(['/', '\\']) || name.contains(':') {
        return Err(LoadError::about(name, tr!("campaign-absolute-path")));
    }
    match level_path(campaign, name) {
        path if path.extension().is_none() => Level::named(name.trim(), mods),
        path => Level::read(Source::read(&path)?, mods.near(&path)),
    }
}

pub(super) fn level_path(campaign: &Path, name: &str) -> PathBuf {
    // Windows writes paths with backslashes, and a campaign must open anywhere.
    let path = PathBuf::from(name.trim().replace('\\', "/"));
    if path.extension().is_some() { campaign.with_file_name("").join(path) } else { path }
}

/// Each battle's level, if it can be played, and the mods that they need between them. A squad
/// keeps its perks from one to the next, so all of them are opened under all of those.
pub(super) fn open_levels(
    spec: &CampaignSpec,
    mut mods: Mods,
    open: Opener,
) -> (Vec<Result<Level, LoadError>>, Mods) {
    let open = |chapter: &Chapter, mods: &Mods| {
        let level = open(&chapter.level, mods)?;
        Some(level.errors())
            .filter(|it| !it.is_empty())
            .map_or(Ok(()), |it| Err(level.report(it)))?;
        Ok(level)
    };
    let mut levels = Vec::new();
    for chapter in spec.battles.iter().take(BATTLE_LIMIT) {
        levels.push(open(chapter, &mods).inspect(|level| mods = level.mods.clone()));
    }
    for (level, chapter) in levels.iter_mut().zip(&spec.battles) {
        if level.as_ref().is_ok_and(|level| level.mods.on() != mods.on()) {
            *level = open(chapter, &mods);
        }
    }
    (levels, mods)
}

pub(super) fn problems(
    spec: &CampaignSpec,
    levels: &[Result<Level, LoadError>],
    mods: &Mods,
) -> Vec<Problem> {
    let opened: Vec<_> = levels.iter().map(|level| level.as_ref().ok()).collect();
    let mut problems = check::problems(spec, &opened, &mods.rules);
    for (index, (level, chapter)) in levels.iter().zip(&spec.battles).enumerate() {
        if let Some(first) = level.clone().err().and_then(LoadError::into_warning) {
            let message =
                tr!("campaign-bad-level", file = shortened(&chapter.level), cause = first.message);
            problems.push(Place::of("battles").item(index).field("level").error(message));
        }
    }
    problems
}
