//! What every request shares.

use std::path::PathBuf;
use std::sync::Arc;

use snake_core::Day;
use snake_store::StoreError;
use tokio::sync::{Semaphore, watch};

use crate::budget::MemoryBudget;
use crate::database::Database;
use crate::games::Games;
use crate::limits::{CHEAP_BODIES_BYTES, Limits};
use crate::origin::PublicUrl;
use crate::reply::Replies;
use crate::workers::Workers;

#[derive(Default, clap::Args)]
pub struct Settings {
    /// The folder that holds saved games [default: the platform's data folder]
    #[arg(long, env = "SNAKE_DATA_DIR", value_name = "DIR", hide_env_values = true)]
    pub data_dir: Option<PathBuf>,
    /// The address that browsers use, when a proxy stands in front
    #[arg(long, value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// For the tests, which must not depend on the date
    #[arg(long, hide = true)]
    pub today: Option<Day>,
}

pub struct Server {
    pub(crate) limits: Limits,
    pub(crate) public_url: Option<PublicUrl>,
    pub(crate) today: Option<Day>,
    pub(crate) database: Database,
    pub(crate) games: Games,
    pub(crate) workers: Workers,
    pub(crate) bodies: MemoryBudget,
    /// Apart from `bodies`, so that a cheap request never waits for costly ones.
    pub(crate) cheap_bodies: MemoryBudget,
    pub(crate) replies: Replies,
    pub(crate) sockets: Arc<Semaphore>,
    /// Each connection holds a receiver, so the server knows when the last has gone.
    pub(crate) stopping: watch::Sender<bool>,
}

pub(crate) type Shared = axum::extract::State<Arc<Server>>;

impl Server {
    /// Opens the database, which must be writable.
    pub fn open(settings: Settings, limits: Limits) -> Result<Self, StoreError> {
        let Settings { data_dir, public_url, today } = settings;
        let database = Database::open(data_dir)?;
        Ok(Self {
            limits,
            public_url,
            today,
            games: Games::new(database.clone(), limits),
            database,
            workers: Workers::new(),
            bodies: MemoryBudget::new(limits.body_bytes),
            cheap_bodies: MemoryBudget::new(CHEAP_BODIES_BYTES),
            replies: Replies(MemoryBudget::new(limits.reply_bytes)),
            sockets: Arc::new(Semaphore::new(limits.sockets)),
            stopping: watch::Sender::new(false),
        })
    }
}
