//! The database as the screens see it: a failure is noted, and play goes on.

use std::path::PathBuf;

use snake_core::printable;
use snake_core::snake::{Record, Speed};
use snake_store::{Store, StoreError, StoredGame};

use crate::settings::Settings;

const SETTINGS: &str = "tui";

pub(crate) struct Saves {
    folder: Option<PathBuf>,
    store: Option<Store>,
    problem: Option<String>,
}

impl Saves {
    /// Nothing is created until there is something to save.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        let mut saves = Self { folder, store: None, problem: None };
        saves.store = saves.note(Store::open_existing(saves.folder.as_deref())).flatten();
        saves.read(Store::check_writable);
        saves
    }

    pub(crate) fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    fn note<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.problem = Some(printable(&error.to_string()))).ok()
    }

    pub(crate) fn read<T: Default>(
        &mut self,
        read: impl FnOnce(&Store) -> Result<T, StoreError>,
    ) -> T {
        let result = self.store.as_ref().map(read);
        result.and_then(|result| self.note(result)).unwrap_or_default()
    }

    fn write(&mut self, write: impl FnOnce(&mut Store) -> anyhow::Result<()>) {
        if self.store.is_none() {
            self.store = self.note(Store::open(self.folder.as_deref()));
        }
        if let Some(result) = self.store.as_mut().map(write) {
            self.note(result);
        }
    }

    pub(crate) fn settings(&mut self) -> Settings {
        Settings::from_json(&self.read(|store| store.setting(SETTINGS)).unwrap_or_default())
    }

    pub(crate) fn remember(&mut self, settings: Settings) {
        self.write(|store| Ok(store.set_setting(SETTINGS, &settings.to_json())?));
    }

    /// Keeps a game, in place of the unfinished one that it was resumed from.
    pub(crate) fn keep(&mut self, record: Record, speed: Speed, resumed: Option<&str>) {
        self.write(|store| {
            let batch = store.batch()?;
            resumed.map(|id| batch.remove_unfinished(id)).transpose()?;
            batch.insert(&StoredGame::new(record, Some(speed))?)?;
            Ok(batch.commit()?)
        });
    }
}
