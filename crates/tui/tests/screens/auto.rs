//! Watching the autopilot or a bot.

use std::fs;

use insta::assert_snapshot;
use tempfile::tempdir;

use crate::{Session, screen};

#[test]
fn autopilot() {
    assert_snapshot!("auto_route", screen("auto --width 10 --height 8 --seed 1", &".".repeat(72)));
    assert_snapshot!(
        "auto_miniature",
        screen("auto --width 30 --height 30 --seed 1", "+++++.........→")
    );
    let folder = tempdir().unwrap();
    assert!(
        Session::new(folder.path(), "auto --width 6 --height 6")
            .keys("\t+++++..")
            .screen()
            .contains("The board is full")
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0, "its games are not stored");
}

#[cfg(unix)]
#[test]
fn a_bots_standard_error_is_beside_its_move() -> anyhow::Result<()> {
    let folder = tempdir()?;
    let script = folder.path().join("bot");
    let moves = r#"for way in R D; do read _; printf 'I like %s\033c\n' $way >&2; echo $way; done"#;
    fs::write(&script, format!("#!/bin/sh\n{moves}; read _; echo Traceback >&2; exit 1"))?;
    fs::set_permissions(&script, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    let mut session =
        Session::new(folder.path(), &format!("auto --seed 3 --bot {}", script.display()));
    snake_testkit::wait_until("it fails", || Ok(session.keys(".").screen().contains("failed")))?;
    let shows = |screen: String, parts: &[&str]| {
        assert!(parts.iter().all(|part| screen.contains(part)), "{screen}");
    };
    shows(session.screen(), &["Moves 2", "exit", "Traceback"]);
    shows(session.keys("←").screen(), &["Moves 1", "it moves down", "I like D\u{fffd}c"]);
    shows(session.keys("←").screen(), &["Moves 0", "it moves right", "I like R"]);

    fs::write(&script, "#!/bin/sh\nexit 1")?;
    session.keys("→rr");
    snake_testkit::wait_until("it fails", || Ok(session.keys(".").screen().contains("failed")))?;
    fs::write(&script, "#!/bin/sh\nwhile read _; do echo D; done")?;
    session.keys("r");
    snake_testkit::wait_until("it is back", || {
        Ok(session.keys(".").screen().contains("moves down"))
    })?;
    shows(session.screen(), &["Moves 1", "No standard error"]);
    Ok(())
}
