use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::{PATIENCE, Socket};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server --remote-debugging-port=0";

/// One tab of headless Chromium, driven over its debugging protocol.
pub struct Browser {
    child: Child,
    socket: Socket,
    session: Option<Value>,
    calls: u32,
    /// What the console has shown as errors.
    pub errors: Vec<String>,
    _profile: tempfile::TempDir,
}

impl Browser {
    /// `None` if Chromium is not installed.
    pub fn start() -> Result<Option<Self>> {
        let Some(program) =
            crate::tool(&["chromium", "chromium-browser", "google-chrome"], "the page's test")?
        else {
            return Ok(None);
        };
        let profile = tempfile::tempdir()?;
        let mut command = Command::new(program);
        // Its sandbox can't start as root or in most containers, and it only opens our own page.
        command
            .args(FLAGS.split_whitespace())
            .arg("--no-sandbox")
            .arg(format!("--user-data-dir={}", profile.path().display()));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
        let mut log =
            BufReader::new(child.stderr.take().context("no pipe")?).lines().map_while(Result::ok);
        let url = log
            .find_map(|line| Some(line.split_once("ws://")?.1.to_owned()))
            .context("Chromium did not start")?;
        thread::spawn(move || log.count());
        let (address, path) = url.split_at(url.find('/').context("no path")?);
        let socket = Socket::open(address, path)?;
        let mut browser =
            Self { child, socket, session: None, calls: 0, errors: Vec::new(), _profile: profile };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}))?;
        let attached = browser
            .call("Target.attachToTarget", json!({"targetId": tab["targetId"], "flatten": true}))?;
        browser.session = Some(attached["sessionId"].clone());
        browser.call("Runtime.enable", json!({}))?;
        browser.call("Log.enable", json!({}))?;
        browser.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}))?;
        Ok(Some(browser))
    }

    /// Calls a method of the protocol.
    pub fn call(&mut self, method: &str, parameters: Value) -> Result<Value> {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": parameters});
        if let Some(session) = &self.session {
            call["sessionId"] = session.clone();
        }
        self.socket.send(&call)?;
        loop {
            let message = self.socket.receive()?;
            let event = &message["params"];
            if message["id"] == self.calls {
                ensure!(message["error"].is_null(), "{method}: {}", message["error"]);
                return Ok(message["result"].clone());
            } else if event["entry"]["level"] == "error"
                || event["type"] == "error"
                || event["exceptionDetails"].is_object()
            {
                self.errors.push(event.to_string());
            }
        }
    }

    /// Goes to an address.
    pub fn open(&mut self, url: &str) -> Result<&mut Self> {
        self.call("Page.navigate", json!({"url": url})).map(|_| self)
    }

    /// Sets the window's size and theme. A narrow one gets a touch screen.
    pub fn emulate(&mut self, width: u32, height: u32, theme: &str) -> Result<&mut Self> {
        let is_phone = width < 600;
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone}),
        )?;
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": is_phone}))?;
        self.call(
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": "prefers-color-scheme", "value": theme}]}),
        )
        .map(|_| self)
    }

    /// The value of some JavaScript.
    pub fn evaluate(&mut self, script: &str) -> Result<Value> {
        Ok(self.call("Runtime.evaluate", json!({"expression": script, "returnByValue": true}))?["result"]["value"].take())
    }

    /// Presses each of the keys, which are parted by commas.
    pub fn press(&mut self, keys: &str) -> Result<&mut Self> {
        for key in keys.split(',') {
            self.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key}))?;
        }
        Ok(self)
    }

    /// Waits until the page shows `text`.
    pub fn wait_for(&mut self, text: &str) -> Result<&mut Self> {
        self.wait_until(&format!("document.body?.innerText.includes({})", json!(text)))
    }

    /// Waits until some JavaScript is true.
    pub fn wait_until(&mut self, condition: &str) -> Result<&mut Self> {
        let started = Instant::now();
        while self.evaluate(condition)? != true {
            let shown = self.evaluate("document.body?.innerText")?;
            ensure!(
                started.elapsed() < PATIENCE,
                "never {condition} in {shown}; errors: {:?}",
                self.errors
            );
            thread::sleep(Duration::from_millis(20));
        }
        Ok(self)
    }

    /// The window as a PNG.
    pub fn screenshot(&mut self) -> Result<Vec<u8>> {
        let shot = self.call("Page.captureScreenshot", json!({}))?;
        Ok(BASE64_STANDARD.decode(shot["data"].as_str().context("no picture")?)?)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.session = None;
        if self.call("Browser.close", json!({})).is_err() {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}
