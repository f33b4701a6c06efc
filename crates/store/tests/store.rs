//! The database through its public interface.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use snake_core::snake::{Board, Direction, Speed};
use snake_core::text::read_case;
use snake_store::{Progress, Store, StoredGame, Table};
use tempfile::tempdir;

fn game(fields: &str, speed: Option<Speed>) -> StoredGame {
    StoredGame::new(read_case(&format!("width=3 height=1 {fields}")).unwrap().record, speed)
        .unwrap()
}

fn insert(store: &mut Store, game: &StoredGame) {
    let batch = store.batch().unwrap();
    batch.insert(game).unwrap();
    batch.commit().unwrap();
}

fn open(folder: &Path) -> Store {
    Store::open(Some(folder)).unwrap()
}

#[test]
fn a_game_comes_back_whole_and_moves_only_from_its_own_turn() {
    let folder = tempdir().unwrap();
    let mut stored = game("wrap=true walls=[[0,2]] food=[[0,1]] moves=R", None);
    (stored.player, stored.token_hash) = (Some("'; --".into()), Some([7; 32]));
    let mut store = open(folder.path());
    insert(&mut store, &stored);
    stored.record.moves.push(Direction::Left);
    let progress = Progress::new(&stored.record.finish(), &[Direction::Left]);
    let batch = store.batch().unwrap();
    assert!(batch.append(&stored.id, &progress).unwrap());
    assert!(!batch.append(&stored.id, &progress).unwrap());
    batch.commit().unwrap();
    assert_eq!(open(folder.path()).game(&stored.id).unwrap(), Some(stored));
}

#[test]
fn a_table_holds_finished_seeded_games_of_its_settings() {
    let folder = tempdir().unwrap();
    let (mut store, fast) = (open(folder.path()), Some(Speed::Fast));
    let (low, high) = (game("seed=1 moves=U", fast), game("seed=1 moves=RRLL", fast));
    let others = [
        game("seed=1 moves=U", None),
        game("seed=1 wrap=true moves=RRRR", fast),
        game("food=[] moves=U", fast),
    ];
    let unfinished = game("seed=1 moves=''", fast);
    [&low, &high, &unfinished].into_iter().chain(&others).for_each(|game| insert(&mut store, game));
    let table = Table { board: Board::new(3, 1).unwrap(), speed: fast };
    let ids = |offset| -> Vec<_> {
        store.scores(Some(&table), offset, 9).unwrap().into_iter().map(|row| row.id).collect()
    };
    assert_eq!((ids(0), ids(1)), (vec![high.id, low.id.clone()], vec![low.id]));
    assert_eq!(
        (store.scores(None, 0, 9).unwrap().len(), store.tables(Some(3), None).unwrap().len()),
        (5, 3)
    );
    assert_eq!(store.left_unfinished().unwrap(), Some(unfinished));
}

#[test]
fn only_the_servers_abandoned_games_expire() {
    let folder = tempdir().unwrap();
    let mut store = open(folder.path());
    let mut games = [
        game("seed=1 moves=''", None),
        game("seed=1 moves=U", None),
        game("seed=1 moves=''", None),
    ];
    games[..2].iter_mut().for_each(|game| game.token_hash = Some([0; 32]));
    games.iter().for_each(|game| insert(&mut store, game));
    for (idle, kept) in [(60, [true; 3]), (0, [false, true, true])] {
        let batch = store.batch().unwrap();
        batch.expire(Duration::from_secs(idle)).unwrap();
        batch.commit().unwrap();
        assert_eq!(games.each_ref().map(|game| store.game(&game.id).unwrap().is_some()), kept);
    }
    let database = rusqlite::Connection::open(folder.path().join("snake.db")).unwrap();
    assert_eq!(database.query_one("SELECT count(*) FROM moves", [], |row| row.get(0)), Ok(2));
}

#[test]
fn several_programs_can_create_and_use_the_file_at_once() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                (0..5).for_each(|_| insert(&mut open(folder.path()), &game("seed=1 moves=U", None)))
            });
        }
    });
    assert_eq!(open(folder.path()).scores(None, 0, 99).unwrap().len(), 30);
}

#[test]
fn an_unusable_file_is_named_and_left_alone() {
    fn sql(file: &Path, sql: &str) {
        rusqlite::Connection::open(file).unwrap().execute_batch(sql).unwrap();
    }
    type Spoiler = fn(&Path);
    let spoilers: [(&str, Spoiler); 6] = [
        ("damaged", |file| fs::write(file, "notes, not a database").unwrap()),
        ("damaged", |file| fs::write(file, "\n").unwrap()),
        ("damaged", |file| {
            fs::write(file, [&fs::read(file).unwrap()[..8192], &[9; 36_864]].concat()).unwrap()
        }),
        ("newer release", |file| sql(file, "PRAGMA user_version = 99")),
        ("another program", |file| sql(file, "PRAGMA application_id = 0")),
        ("read-only", |file| {
            let mut permissions = fs::metadata(file).unwrap().permissions();
            permissions.set_readonly(true);
            fs::set_permissions(file, permissions).unwrap();
        }),
    ];
    for (cause, spoil) in spoilers {
        let folder = tempdir().unwrap();
        let file = folder.path().join("snake.db");
        drop(open(folder.path()));
        spoil(&file);
        let before = fs::read(&file).unwrap();
        let error = Store::open(Some(folder.path()))
            .and_then(|store| store.set_setting("a", "b"))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause) && error.contains(file.to_str().unwrap()), "{error}");
        assert!(fs::read(&file).unwrap() == before, "{error}");
    }
}
