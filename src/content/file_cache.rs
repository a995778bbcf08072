//! Remembers what was made of a mod's files, for as long as they stay as they were.

use std::{
    collections::BTreeMap,
    fmt,
    path::Path,
    sync::{Arc, Mutex, MutexGuard},
    time::SystemTime,
};

/// A file's length and when it was changed, or `None` if it is not there.
type FileVersion = Option<(u64, Option<SystemTime>)>;

/// Its clones share their entries.
#[derive(Clone)]
pub(super) struct FileCache<T>(Arc<Mutex<BTreeMap<String, CacheEntry<T>>>>);

struct CacheEntry<T> {
    value: T,
    made_from: Vec<(String, FileVersion)>,
}

impl<T: Clone> FileCache<T> {
    /// What `make` makes of a file under `root`. It adds any other file that it reads to the list.
    pub(super) fn get(
        &self,
        root: &Path,
        file: &str,
        make: impl FnOnce(&mut Vec<String>) -> T,
    ) -> T {
        let version =
            |file: &str| root.join(file).metadata().ok().map(|it| (it.len(), it.modified().ok()));
        if let Some(CacheEntry { value, made_from }) = self.entries().get(file)
            && made_from.iter().all(|(file, then)| version(file) == *then)
        {
            return value.clone();
        }
        let (mut made_from, mut others) = (vec![(file.to_owned(), version(file))], Vec::new());
        let value = make(&mut others);
        made_from.extend(others.into_iter().map(|file| (file.clone(), version(&file))));
        self.entries().insert(file.into(), CacheEntry { value: value.clone(), made_from });
        value
    }

    fn entries(&self) -> MutexGuard<'_, BTreeMap<String, CacheEntry<T>>> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}

impl<T> Default for FileCache<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

/// What it holds follows from the files, and so tells no two owners apart.
impl<T> PartialEq for FileCache<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> fmt::Debug for FileCache<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("FileCache").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_again_only_when_it_or_one_that_it_needs_changes() {
        let (folder, cache, mut reads) = (tempfile::tempdir().unwrap(), FileCache::default(), 0);
        let mut get = || {
            cache.clone().get(folder.path(), "a", |others| {
                others.push("b".into());
                reads += 1;
                reads
            })
        };
        let write = |file, text| std::fs::write(folder.path().join(file), text).unwrap();

        write("a", "1");
        assert_eq!([get(), get()], [1, 1]);
        write("a", "12");
        assert_eq!([get(), get()], [2, 2]);
        write("b", "");
        assert_eq!([get(), get()], [3, 3]);
    }
}
