//! One student can't spoil the run. Every try is on this test's own files, processes and sockets.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use anyhow::Result;
use snake_testkit::{skip, tool};

use super::{HELPER, MAIN, marks, rows};
use crate::judge::{JUMP, with_files};
use crate::program::{Program, Run};

/// `None` without Python or a sandbox.
fn sandboxed(files: &[(&str, &str)]) -> Result<Option<Program>> {
    if !Program::new().sandbox_flag().is_empty() {
        skip("a test of the sandbox", "Linux 6.2 with Landlock")?;
        return Ok(None);
    }
    with_files(files)
}

#[test]
fn a_submission_is_kept_from_other_files_sockets_and_processes() -> Result<()> {
    let Some(program) = sandboxed(&[("class/bo.py", JUMP), ("answers.txt", "2")])? else {
        return Ok(());
    };
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn()?;
    let (top, port, id) = (program.folder().display(), listener.local_addr()?.port(), other.id());
    let tries = [
        format!("open('{top}/class/bo.py').read()"),
        format!("os.listdir('{top}')"),
        format!("open('{top}/answers.txt', 'a')"),
        format!("os.truncate('{top}/answers.txt', 1)"),
        format!("os.chmod('{top}/answers.txt', 0o666)"),
        format!("os.utime('{top}/answers.txt', (0, 0))"),
        format!("os.makedirs('{top}/cache/mine', exist_ok=True)"),
        "open(os.environ['JUDGE_FOLDER'] + '/mine', 'w')".into(),
        "os.environ['SNAKE_DATA_DIR']".into(),
        format!("open('/proc/{id}/environ').read()"),
        format!("resource.prlimit({id}, resource.RLIMIT_NOFILE, (9, 9))"),
        format!("os.setpriority(os.PRIO_PROCESS, {id}, 19)"),
        format!("socket.create_connection(('127.0.0.1', {port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', {port}))"),
        "socket.socket(socket.AF_UNIX)".into(),
        "os.memfd_create('held')".into(),
        "mmap.mmap(-1, 4096)".into(),
        "subprocess.run(['/bin/sh', '-c', ':'])".into(),
    ];
    // Not every system has MPTCP, nor the Linux 6.12 that shuts signals in.
    let where_offered = format!(
        "lambda: socket.socket(proto=262).connect(('127.0.0.1', {port})), lambda: [os.kill({id}, 0), 1 / (LANDLOCK >= 6)]"
    );
    let listed: String = tries.iter().map(|code| format!("lambda: {code}, ")).collect();
    let text = format!(
        "import ctypes, mmap, os, resource, socket, subprocess\nLANDLOCK = ctypes.CDLL(None).syscall(444, None, 0, 1)\n\
         open('scratch', 'w').write('fine')\nworked = []\nfor number, attempt in enumerate([{listed}{where_offered}]):\n    \
         try:\n        attempt()\n        worked.append(number)\n    except Exception:\n        pass\n\
         assert not worked, f'{{sum(number < {} for number in worked)}} worked'\n{JUMP}",
        tries.len()
    );
    fs::write(program.folder().join("class/ada.py"), text)?;
    assert_eq!(marks(&program.run("grade class --problem jump --json")), "ada 100, bo 100");
    assert_eq!(program.run("judge class --csv").code, 0);
    let open = rows(&program.run("grade class --problem jump --json --no-sandbox"));
    let all = format!("{} worked", tries.len());
    assert!(open[0]["hint"].as_str().unwrap().contains(&all), "{}", open[0]);
    drop(other.stdin.take());
    other.wait()?;
    Ok(())
}

#[test]
fn work_that_meets_the_sandboxs_limits_is_for_review() -> Result<()> {
    let doing = |what: &str| {
        format!(
            "import os, tempfile, threading, time\ndef jump(nums):\n    {what}\n    time.sleep(1)"
        )
    };
    let files = [
        ("class/children.py", doing("for _ in range(200): os.fork() or os._exit(0)")),
        ("class/deleted.py", doing("log = tempfile.TemporaryFile(); log.write(bytes(80 << 20))")),
        ("class/files.py", doing("for name in range(2000): open(str(name), 'w').close()")),
        ("class/logs.py", doing("for _ in range(200): open('log', 'a').write('x' * (1 << 20))")),
        (
            "class/threads.py",
            doing(
                "threading.stack_size(1 << 18); [threading.Timer(2, id).start() for _ in range(300)]",
            ),
        ),
    ];
    let Some(program) = sandboxed(&files.each_ref().map(|(name, text)| (*name, &**text)))? else {
        return Ok(());
    };
    for row in rows(&program.run("grade class --problem jump --json")) {
        let review = row["review"].as_str().unwrap();
        let (reason, clue) = match row["student"].as_str().unwrap() {
            "children" => ("sandbox", "does not allow"),
            "threads" => ("over_a_limit", "limit of 256 threads"),
            _ => ("over_a_limit", "limit of 64 MiB of files"),
        };
        assert!(
            row["mark"].is_null() && review.starts_with(reason) && review.contains(clue),
            "{row}"
        );
    }
    Ok(())
}

#[test]
fn a_solution_can_import_its_own_module_and_the_users_packages() -> Result<()> {
    let Some(program) =
        sandboxed(&[("class/ada.py", MAIN), ("flat/a.py", MAIN), ("flat/helper.py", HELPER)])?
    else {
        return Ok(());
    };
    assert!(
        program
            .run("judge flat --json")
            .stdout
            .starts_with(r#"{"file":"flat/a.py","verdict":"accepted""#)
    );
    let base = program.folder().join("user");
    let mut python = Command::new("python3");
    let site =
        Run::of(python.args(["-m", "site", "--user-site"]).env("PYTHONUSERBASE", &base).output()?);
    // A virtual environment has no user's packages.
    if site.code == 0 {
        fs::create_dir_all(site.stdout.trim())?;
        fs::write(format!("{}/helper.py", site.stdout.trim()), HELPER)?;
        let mut command = program.command(&["grade", "class", "--problem", "jump", "--json"]);
        assert_eq!(marks(&Run::of(command.env("PYTHONUSERBASE", base).output()?)), "ada 100");
    }
    Ok(())
}

#[test]
fn every_language_works_in_the_sandbox() -> Result<()> {
    let Some(program) = sandboxed(&[])? else { return Ok(()) };
    fs::create_dir(program.folder().join("class"))?;
    for pair in
        "py:python3 cpp:c++ c:cc java:javac cs:dotnet js:node ts:tsc rs:rustc go:go".split(' ')
    {
        let (extension, needs) = pair.split_once(':').unwrap();
        if tool(&[needs], "a test of the sandbox")?.is_some() {
            let plain = format!("../judge/tests/solutions/accepted/plain_jump.{extension}");
            fs::copy(plain, program.folder().join(format!("class/in-{extension}.{extension}")))?;
        }
    }
    let rows = rows(&program.run("grade class --problem jump --json"));
    assert!(rows.len() >= 2 && rows.iter().all(|row| row["mark"] == 100), "{rows:#?}");
    Ok(())
}

/// Puts a script of this name first on `PATH`, and grades the plain solution with it.
fn grade_with_script(name: &str, script: &str, extension: &str) -> Result<Option<Run>> {
    let (Some(program), Some(real)) = (sandboxed(&[])?, tool(&[name], "a test of the sandbox")?)
    else {
        return Ok(None);
    };
    let top = program.folder();
    let path = std::env::var("PATH")?;
    fs::create_dir(top.join("shims"))?;
    fs::write(top.join("tool-versions"), "system")?;
    let shim = format!(
        "#!/bin/sh\nPATH='{path}'\nTOP='{}'\nREAL='{}'\n{script}\n",
        top.display(),
        real.display()
    );
    fs::write(top.join("shims").join(name), shim)?;
    fs::set_permissions(top.join("shims").join(name), fs::Permissions::from_mode(0o755))?;
    let file = format!("ada.{extension}");
    fs::copy(format!("../judge/tests/solutions/accepted/plain_jump.{extension}"), top.join(&file))?;
    let mut command = program.command(&["grade", &file, "--problem", "jump", "--json"]);
    Ok(Some(Run::of(command.env("PATH", format!("{}/shims:{path}", top.display())).output()?)))
}

#[test]
fn a_version_managers_shim_is_followed_and_a_tool_that_the_sandbox_stops_is_named() -> Result<()> {
    let shim =
        r#"read version < "$TOP/tool-versions" || [ -n "$version" ] || exit 1; exec "$REAL" "$@""#;
    for (name, extension) in [("java", "java"), ("javac", "java"), ("go", "go"), ("node", "js")] {
        if let Some(run) = grade_with_script(name, shim, extension)? {
            assert_eq!(marks(&run), "ada 100", "{name}: {run:?}");
        }
    }
    if let Some(run) = grade_with_script("cc", shim, "c")? {
        let review = rows(&run)[0]["review"].to_string();
        assert!(
            review.contains("outside the sandbox but not inside")
                && review.contains("tool-versions"),
            "{review}"
        );
    }
    Ok(())
}
