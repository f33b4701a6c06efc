//! The server behind a real nginx, set up as the manual says.
#![cfg(unix)]

use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command};
use std::{fs, io, thread};

use anyhow::Result;
use snake_testkit::{Browser, Client, Engine, Server, tool, wait_until};
use tempfile::tempdir;

use crate::{PROGRAM, start};

struct Nginx(Child);

impl Nginx {
    /// `None` if it is not installed. It can't pick a port, so `listener` passes connections on to it.
    fn start(folder: &Path, listener: TcpListener, location: &str) -> Result<Option<Self>> {
        let socket = folder.join("nginx.socket");
        let Some(program) = tool(&["nginx", "/usr/sbin/nginx"], "the proxy's test")? else {
            return Ok(None);
        };
        let scratch: String = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let config = format!(
            "daemon off; master_process off; pid pid; events {{}}
             http {{ access_log off; {scratch} server {{ listen unix:{}; {location} }} }}",
            socket.display()
        );
        fs::write(folder.join("nginx.conf"), config)?;
        let mut command = Command::new(program);
        command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
        let nginx = Self(command.spawn()?);
        wait_until("nginx listens", || Ok(UnixStream::connect(&socket).is_ok()))?;
        thread::spawn(move || {
            for client in listener.incoming() {
                join(client?, UnixStream::connect(&socket)?)?;
            }
            io::Result::Ok(())
        });
        Ok(Some(nginx))
    }
}

fn join(client: TcpStream, server: UnixStream) -> io::Result<()> {
    let (to_client, to_server) = (client.try_clone()?, server.try_clone()?);
    thread::spawn(move || {
        let _ = io::copy(&mut &client, &mut &to_server);
        to_server.shutdown(Shutdown::Both)
    });
    thread::spawn(move || {
        let _ = io::copy(&mut &server, &mut &to_client);
        to_client.shutdown(Shutdown::Both)
    });
    Ok(())
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn with_the_default_settings_the_page_can_write_and_other_sites_cannot() -> Result<()> {
    let folder = tempdir()?;
    let server = start(folder.path())?;
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let port = listener.local_addr()?.port();
    let location = format!("location / {{ proxy_pass http://{}; }}", server.address);
    let Some(_nginx) = Nginx::start(folder.path(), listener, &location)? else { return Ok(()) };
    let proxy = Client::new(&format!("127.0.0.1:{port}"));
    let own = format!("http://{}", proxy.address);
    for (origin, site, status) in
        [(&*own, "same-origin", 201), ("http://other.example", "cross-site", 403)]
    {
        let headers = [("origin", origin), ("sec-fetch-site", site)];
        assert_eq!(proxy.send("POST /v1/games", &headers, r#"{"level":"rooms"}"#)?.status, status);
    }
    Ok(())
}

#[test]
fn with_the_manuals_settings_a_browser_plays_under_a_path_and_a_password() -> Result<()> {
    let folder = tempdir()?;
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let port = listener.local_addr()?.port();
    let url = format!("http://127.0.0.1:{port}/snake/");
    let mut command = Command::new(PROGRAM);
    let server = Server::spawn(command.args(["--port", "0", "--public-url", &url]), folder.path())?;
    let manual = fs::read_to_string("../../docs/api.md")?;
    let location = manual.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
    let location = location.replace("127.0.0.1:3000", &server.address);
    fs::write(folder.path().join("snake.htpasswd"), "ada:{PLAIN}secret\n")?;
    let Some(_nginx) = Nginx::start(folder.path(), listener, &location)? else { return Ok(()) };

    let proxy = Client::new(&format!("127.0.0.1:{port}"));
    let password = ("authorization", "Basic YWRhOnNlY3JldA==");
    assert_eq!(proxy.send("GET /snake/healthz", &[], "")?.status, 401);
    let created = proxy.send("POST /snake/v1/games", &[password], r#"{"level":"rooms"}"#)?;
    let game = &created.json;
    let path = format!("/snake/v1/games/{}", game["id"].as_str().unwrap());
    assert_eq!(created.headers["location"], path);
    let headers = [password, ("snake-token", game["token"].as_str().unwrap())];
    assert_eq!(
        proxy.send(&format!("POST {path}/moves"), &headers, r#"{"moves":"R"}"#)?.status,
        200
    );

    let Some(browser) = Browser::start(Engine::Chromium)? else { return Ok(()) };
    browser.open(&format!("http://ada:secret@127.0.0.1:{port}/snake/healthz"))?;
    browser.open(&format!("{url}no/such/page"))?.wait_for("no such page")?.click("main a")?;
    browser.wait_for("Ready")?.click("[name=player]")?.press("Ada⏎↓")?.wait_for("Game over")?;
    browser.click("nav [href='#scores']")?.wait_for("Ada (you)")?;
    browser.click("nav [href='docs/']")?.wait_for("Whether the server is up")?;
    browser.click("[data-path='/healthz']")?.wait_for("Try it out")?.click(".try-out__btn")?;
    browser.wait_for("Execute")?.click(".execute")?.wait_for(&format!("{url}healthz"))?;
    Ok(())
}
