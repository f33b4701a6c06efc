//! The database as the screens see it: a failure is noted, and play goes on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use snake_core::printable;
use snake_core::snake::{Record, Speed};
use snake_store::{Page, Store, StoreError, StoredGame, Table, level_files, write_record};

use crate::settings::Settings;

const SETTINGS: &str = "tui";
/// How long a write waits for another program while someone is at the keys, and then on leaving.
const LOCK_TIMEOUT_IN_PLAY: Duration = Duration::from_millis(200);
const LOCK_TIMEOUT_ON_LEAVING: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(crate) struct Saves {
    folder: Option<PathBuf>,
    store: Option<Store>,
    problem: Option<String>,
    /// Whether that is another program's lock, which will pass.
    is_locked_out: bool,
    /// Games that could not be saved yet, the oldest first.
    unsaved: Vec<Unsaved>,
    unsaved_settings: BTreeMap<&'static str, String>,
}

struct Unsaved {
    game: StoredGame,
    /// The unfinished game that it was resumed from.
    replaces: Option<String>,
}

impl Saves {
    /// Nothing is created until there is something to save.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        let mut saves = Self { folder, ..Self::default() };
        match Store::open_existing(saves.folder.as_deref()) {
            Ok(store) => saves.store = store,
            Err(error) => saves.note(&error),
        }
        saves.read(Store::check_writable);
        saves
    }

    pub(crate) fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// What `read` finds, or the default if there is nothing to read or reading fails.
    pub(crate) fn read<T: Default>(
        &mut self,
        read: impl FnOnce(&Store) -> Result<T, StoreError>,
    ) -> T {
        let Some(store) = &self.store else { return T::default() };
        read(store).inspect_err(|error| self.note(error)).unwrap_or_default()
    }

    pub(crate) fn best(&mut self, table: &Table) -> u32 {
        let best =
            self.read(|store| store.scores(Some(table), Page { limit: 1, ..Page::default() }));
        best.unwrap_or_default().first().map_or(0, |best| best.score)
    }

    pub(crate) fn level_files(&self) -> Vec<PathBuf> {
        level_files(self.folder.as_deref())
    }

    pub(crate) fn setting(&mut self, name: &str) -> Option<String> {
        let unsaved = self.unsaved_settings.get(name).cloned();
        unsaved.or_else(|| self.read(|store| store.setting(name)))
    }

    pub(crate) fn set_setting(&mut self, name: &'static str, value: String) {
        self.unsaved_settings.insert(name, value);
        self.save_waiting();
    }

    pub(crate) fn settings(&mut self) -> Settings {
        self.setting(SETTINGS).map(|json| Settings::from_json(&json)).unwrap_or_default()
    }

    pub(crate) fn remember(&mut self, settings: &Settings) {
        self.set_setting(SETTINGS, settings.to_json());
    }

    /// Keeps a game, in place of the unfinished one that it was resumed from.
    pub(crate) fn keep(&mut self, record: Record, speed: Speed, resumed: Option<&str>) {
        match StoredGame::new(record, Some(speed)) {
            Ok(game) => {
                self.unsaved.push(Unsaved { game, replaces: resumed.map(String::from) });
                self.save_waiting();
            }
            Err(error) => self.problem = Some(error.to_string()),
        }
    }

    /// Whether something is unsaved for a reason that will pass.
    pub(crate) fn is_waiting(&self) -> bool {
        self.has_unsaved() && self.is_locked_out
    }

    fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty() || !self.unsaved_settings.is_empty()
    }

    pub(crate) fn save_waiting(&mut self) {
        self.write(LOCK_TIMEOUT_IN_PLAY);
    }

    /// Tries one last time. Returns why saving failed, if it did.
    pub(crate) fn close(mut self) -> Option<String> {
        self.write(LOCK_TIMEOUT_ON_LEAVING);
        let mut warning = format!("not saved: {}", self.problem()?);
        if self.is_waiting() {
            for Unsaved { game, .. } in &self.unsaved {
                let name = format!("snake-{}.json", game.id);
                if write_record(Path::new(&name), &game.record).is_ok() {
                    warning += &format!("; a game's record is in {name}");
                }
            }
        }
        Some(warning)
    }

    /// Saves whatever is unsaved.
    fn write(&mut self, lock_timeout: Duration) {
        if !self.has_unsaved() {
            return;
        }
        match self.try_to_write(lock_timeout) {
            Ok(()) => self.problem = None,
            Err(error) => self.note(&error),
        }
    }

    fn try_to_write(&mut self, lock_timeout: Duration) -> Result<(), StoreError> {
        let store = match &mut self.store {
            Some(store) => store,
            None => self.store.insert(Store::open(self.folder.as_deref())?),
        };
        store.set_busy_timeout(lock_timeout)?;
        if !self.unsaved.is_empty() {
            let batch = store.batch()?;
            for Unsaved { game, replaces } in &self.unsaved {
                if let Some(id) = replaces {
                    batch.remove_unfinished(id)?;
                }
                batch.insert(game)?;
            }
            batch.commit()?;
            self.unsaved.clear();
        }
        for (name, value) in &self.unsaved_settings {
            store.set_setting(name, value)?;
        }
        self.unsaved_settings.clear();
        Ok(())
    }

    fn note(&mut self, error: &StoreError) {
        self.problem = Some(printable(&error.to_string()));
        self.is_locked_out = error.is_busy();
    }
}
