//! The database through its public interface.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use snake_core::snake::{Board, Direction, Speed};
use snake_core::text::{read_cases, source};
use snake_store::{ListedTable, Page, Progress, Score, Store, StoredGame, Table, TableFilter};
use tempfile::tempdir;

fn game(fields: &str, speed: Option<Speed>) -> StoredGame {
    let mut cases = read_cases(source(&format!("width=3 height=1 {fields}")), None).unwrap().cases;
    StoredGame::new(cases.remove(0).value, speed).unwrap()
}

fn insert(store: &mut Store, game: &StoredGame) {
    let batch = store.batch().unwrap();
    batch.insert(game).unwrap();
    batch.commit().unwrap();
}

fn open(folder: &Path) -> Store {
    Store::open(Some(folder)).unwrap()
}

fn scores(store: &Store, table: Option<&Table>, offset: u32) -> Vec<Score> {
    store.scores(table, Page { offset, limit: 99, ..Page::default() }).unwrap().unwrap()
}

#[test]
fn a_game_comes_back_whole_and_moves_only_from_its_own_turn() {
    let folder = tempdir().unwrap();
    let mut stored = game("wrap=true walls=[[0,2]] food=[[0,1]] moves=R", None);
    (stored.player, stored.token_hash) = (Some("'; --".into()), Some([7; 32]));
    let mut store = open(folder.path());
    insert(&mut store, &stored);
    stored.record.moves.push(Direction::Left);
    let progress = Progress::new(&stored.record.finish(), &[Direction::Left], None);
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
    for game in [&low, &high, &unfinished].into_iter().chain(&others) {
        insert(&mut store, game);
    }
    let table = Table { board: Board::new(3, 1).unwrap(), speed: fast };
    let ids = |offset| -> Vec<_> {
        scores(&store, Some(&table), offset).into_iter().map(|row| row.id).collect()
    };
    assert_eq!((ids(0), ids(1)), (vec![high.id, low.id.clone()], vec![low.id]));
    assert_eq!(
        (
            scores(&store, None, 0).len(),
            store
                .tables(&TableFilter { width: Some(3), ..TableFilter::default() }, 99)
                .unwrap()
                .len()
        ),
        (5, 3)
    );
    assert_eq!(store.game(&store.left_games(1).unwrap()[0].id).unwrap(), Some(unfinished));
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
    games[0].token_hash = Some([0; 32]);
    games[1].token_hash = Some([0; 32]);
    for game in &games {
        insert(&mut store, game);
    }
    for (idle, kept) in [(60, [true; 3]), (0, [false, true, true])] {
        let idle = Duration::from_secs(idle);
        let abandoned = store.abandoned(idle, 9).unwrap();
        let batch = store.batch().unwrap();
        for id in abandoned {
            batch.remove_abandoned(&[id], idle).unwrap();
        }
        while batch.clear_some_moves().unwrap() {}
        batch.commit().unwrap();
        assert_eq!(games.each_ref().map(|game| store.game(&game.id).unwrap().is_some()), kept);
    }
    let database = rusqlite::Connection::open(folder.path().join("snake.db")).unwrap();
    assert_eq!(database.query_one("SELECT count(*) FROM moves", [], |row| row.get(0)), Ok(2));
}

#[test]
fn a_long_games_moves_are_cleared_in_steps_and_its_board_goes_with_it() {
    let folder = tempdir().unwrap();
    let mut store = open(folder.path());
    let mut stored = game("wrap=true food=[] moves=''", None);
    stored.token_hash = Some([0; 32]);
    let batch = store.batch().unwrap();
    batch.insert(&stored).unwrap();
    let mut played = stored.record.start();
    for _ in 0..2500 {
        played.step(Direction::Right).unwrap();
        assert!(
            batch.append(&stored.id, &Progress::new(&played, &[Direction::Right], None)).unwrap()
        );
    }
    batch.remove_abandoned(std::slice::from_ref(&stored.id), Duration::ZERO).unwrap();
    assert_eq!([(); 3].map(|()| batch.clear_some_moves().unwrap()), [true, true, false]);
    batch.commit().unwrap();
    let sql = "SELECT (SELECT count(*) FROM moves) + (SELECT count(*) FROM boards)";
    let database = rusqlite::Connection::open(folder.path().join("snake.db")).unwrap();
    assert_eq!(database.query_one(sql, [], |row| row.get(0)), Ok(0));
}

/// Everything that the public interface shows of a store.
fn contents(store: &Store) -> String {
    let describe = |game: StoredGame| {
        let StoredGame { id, record, speed, player, token_hash, .. } = game;
        format!("{id} {} {speed:?} {player:?} {token_hash:?}\n", serde_json::json!(record))
    };
    let mut shown = store.setting("tui").unwrap().unwrap();
    shown += &describe(store.game(&store.left_games(1).unwrap()[0].id).unwrap().unwrap());
    shown += &describe(store.game("151ae77f423b3c72").unwrap().unwrap());
    for ListedTable { table, .. } in store.tables(&TableFilter::default(), 99).unwrap() {
        shown += &format!("{table}: {}\n", scores(store, Some(&table), 0).len());
    }
    for score in scores(store, None, 0) {
        shown += &score.ended;
        shown += &describe(store.game(&score.id).unwrap().unwrap());
    }
    shown
}

fn copy_of(fixture: &str) -> tempfile::TempDir {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("snake.db"),
        fs::read(format!("tests/fixtures/{fixture}/snake.db")).unwrap(),
    )
    .unwrap();
    folder
}

/// Every value of every column that schema 1 has.
fn version_1_rows(folder: &Path) -> Vec<rusqlite::types::Value> {
    let database = rusqlite::Connection::open(folder.join("snake.db")).unwrap();
    let mut values = Vec::new();
    for (table, columns) in
        [("boards", 5), ("games", 12), ("listed_food", 2), ("moves", 3), ("settings", 2)]
    {
        let mut statement = database.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let mut rows = statement.query([]).unwrap();
        while let Some(row) = rows.next().unwrap() {
            values.extend(
                (0..columns).map(|column| row.get::<_, rusqlite::types::Value>(column).unwrap()),
            );
        }
    }
    values
}

#[test]
fn each_released_schema_opens_whole() {
    let old = copy_of("version-1");
    let before = version_1_rows(old.path());
    let migrated = contents(&open(old.path()));
    assert_eq!(version_1_rows(old.path()), before);
    assert!(migrated.contains("pillars") && migrated.contains("bot: 1"), "{migrated}");

    for fixture in ["version-2", "version-3"] {
        let newer = copy_of(fixture);
        let store = open(newer.path());
        assert_eq!(contents(&store), migrated);
        assert_eq!(store.revision("151ae77f423b3c72").unwrap().unwrap().driver, 1);
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_file_or_folder_is_read_and_left_as_it_was() {
    use std::os::unix::fs::PermissionsExt;
    let chmod =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    let expected = contents(&open(copy_of("version-2").path()));
    for (fixture, file_mode, folder_mode) in [
        ("version-1", 0o444, 0o755),
        ("version-2", 0o444, 0o755),
        ("version-3", 0o444, 0o755),
        ("version-3", 0o444, 0o555),
        ("version-3", 0o644, 0o555),
    ] {
        let folder = copy_of(fixture);
        let file = folder.path().join("snake.db");
        let before = fs::read(&file).unwrap();
        chmod(&file, file_mode);
        chmod(folder.path(), folder_mode);
        assert_eq!(contents(&open(folder.path())), expected);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert!(fs::read(&file).unwrap() == before);
        chmod(&file, 0o644);
        chmod(folder.path(), 0o755);
        // As the first release left it.
        fs::write(folder.path().join("snake.db-shm"), "").unwrap();
        chmod(&folder.path().join("snake.db-shm"), 0o444);
        open(folder.path()).set_setting("a", "b").unwrap();
    }
}

#[test]
fn several_programs_can_create_and_use_the_file_at_once() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                for _ in 0..5 {
                    insert(&mut open(folder.path()), &game("seed=1 moves=U", None));
                }
            });
        }
    });
    assert_eq!(scores(&open(folder.path()), None, 0).len(), 30);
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
            let mut bytes = fs::read(file).unwrap();
            bytes[8192..].fill(9);
            fs::write(file, bytes).unwrap();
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

#[test]
fn a_file_cut_anywhere_is_named_as_damaged_and_left_as_it_is() {
    let whole = std::fs::read("tests/fixtures/version-3/snake.db").unwrap();
    for lost in [1, 512, 1000, 4095, 4096, 5000] {
        let folder = tempfile::tempdir().unwrap();
        let (file, cut) = (folder.path().join("snake.db"), &whole[..whole.len() - lost]);
        std::fs::write(&file, cut).unwrap();
        let refusal = Store::open(Some(folder.path())).unwrap_err().to_string();
        assert!(refusal.contains("it is damaged"), "{lost}: {refusal}");
        assert_eq!(std::fs::read(&file).unwrap(), cut);
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn any_value_that_cannot_be_read_is_damage_and_stops_all_writing() {
    let changes = [
        "UPDATE games SET player = CAST(x'ff' AS TEXT)",
        "UPDATE games SET score = -1",
        "UPDATE games SET seed = 1 << 40",
        "UPDATE games SET token_hash = x'00'",
        "UPDATE games SET status = 'crushed'",
        "UPDATE games SET updated = 1 << 62",
        "UPDATE boards SET width = 1 << 40",
        "DELETE FROM boards",
    ];
    for change in changes {
        let folder = tempdir().unwrap();
        let finished = game("seed=1 moves=U", None);
        insert(&mut open(folder.path()), &finished);
        let database = rusqlite::Connection::open(folder.path().join("snake.db")).unwrap();
        database
            .execute_batch("PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON")
            .unwrap();
        database.execute(change, []).unwrap();

        let store = open(folder.path());
        let listing = store.scores(None, Page { limit: 1, ..Page::default() }).err();
        let error = listing.or_else(|| store.game(&finished.id).err()).expect(change);
        assert!(error.to_string().contains("it is damaged"), "{change}: {error}");
        assert!(store.set_setting("a", "b").is_err(), "{change}");
    }
}
