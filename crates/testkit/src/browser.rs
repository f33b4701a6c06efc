use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fantoccini::actions::{InputSource, KeyAction, KeyActions, MouseActions, PointerAction};
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};

use crate::{Socket, tool, wait_until};

/// Its sandbox can't start as root or in most containers, and it only opens our own page.
const CHROMIUM_FLAGS: &str = "--headless --no-sandbox --disable-gpu --disable-quic \
    --disable-background-networking --disable-component-update --disable-dev-shm-usage --no-proxy-server";

/// Runs before each page, and keeps its faults across reloads.
const NOTE_FAULTS: &str = "() => {
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(type, (event) => {
            sessionStorage.faults = (sessionStorage.faults ?? '') + (event.message ?? event.reason ?? event.blockedURI) + '; ';
        });
}";

/// Which browser. Chromium runs in the light theme and Firefox in the dark, so that both are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
}

/// One tab of a headless browser.
pub struct Browser {
    runtime: Runtime,
    client: Client,
    /// Classic WebDriver can't make a window as narrow as a phone; its WebSocket half can.
    socket: Socket,
    _driver: Driver,
}

struct Driver(Child);

impl Driver {
    /// The one that it says that it has picked.
    fn port(&mut self) -> Result<u16> {
        let output = BufReader::new(self.0.stdout.take().context("no pipe")?);
        let mut lines = output.lines().map_while(Result::ok);
        let is_ready =
            |line: &String| line.contains("started successfully") || line.contains("Listening on");
        let line = lines.find(is_ready).context("the driver did not start")?;
        // A full pipe would stop it.
        thread::spawn(move || lines.for_each(drop));
        Ok(line.trim_end_matches('.').rsplit([' ', ':']).next().unwrap_or_default().parse()?)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Engine {
    /// The driver's command and the session's capabilities, if both programs are installed.
    fn setup(self) -> Result<Option<(Command, Value)>> {
        let (browsers, driver) = match self {
            Self::Chromium => (["chromium", "google-chrome"], "chromedriver"),
            Self::Firefox => (["firefox-esr", "firefox"], "geckodriver"),
        };
        let what = "a test of the page";
        let (Some(binary), Some(driver)) = (tool(&browsers, what)?, tool(&[driver], what)?) else {
            return Ok(None);
        };
        let mut command = Command::new(driver);
        let capabilities = match self {
            Self::Chromium => {
                let flags: Vec<&str> = CHROMIUM_FLAGS.split_whitespace().collect();
                json!({"webSocketUrl": true, "goog:chromeOptions": {"binary": binary, "args": flags}})
            }
            Self::Firefox => {
                command.args(["--websocket-port", "0"]);
                let prefs = json!({"ui.systemUsesDarkTheme": 1, "network.proxy.type": 0});
                let options = json!({"binary": binary, "args": ["-headless"], "prefs": prefs});
                json!({"webSocketUrl": true, "moz:firefoxOptions": options})
            }
        };
        Ok(Some((command, capabilities)))
    }
}

impl Browser {
    /// At the size of a desktop. `None` if it is not installed.
    pub fn start(engine: Engine) -> Result<Option<Self>> {
        let Some((mut command, Value::Object(capabilities))) = engine.setup()? else {
            return Ok(None);
        };
        command.arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null());
        let mut driver = Driver(command.spawn()?);
        let port = driver.port()?;

        let runtime = Builder::new_current_thread().enable_all().build()?;
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let url = format!("http://127.0.0.1:{port}");
        let client = runtime.block_on(builder.capabilities(capabilities).connect(&url))?;
        let url = client.capabilities().and_then(|given| given["webSocketUrl"].as_str());
        let place = url.and_then(|url| url.strip_prefix("ws://")).context("no WebSocket")?;
        let (address, path) = place.split_at(place.find('/').context("no path")?);
        let socket = Socket::open(address, path)?;
        let mut browser = Self { runtime, client, socket, _driver: driver };
        browser.command("script.addPreloadScript", &json!({"functionDeclaration": NOTE_FAULTS}))?;
        browser.resize(1100, 680)?;
        Ok(Some(browser))
    }

    fn command(&mut self, method: &str, parameters: &Value) -> Result<()> {
        self.socket.send(&json!({"id": 1, "method": method, "params": parameters}))?;
        let reply = self.socket.receive()?;
        ensure!(reply["type"] == "success", "{method}: {reply}");
        Ok(())
    }

    /// Sets the size that the page has to itself.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<&Self> {
        let context = String::from(self.runtime.block_on(self.client.window())?);
        let place = json!({"context": context, "viewport": {"width": width, "height": height}});
        self.command("browsingContext.setViewport", &place)?;
        Ok(self)
    }

    pub fn open(&self, url: &str) -> Result<&Self> {
        self.runtime.block_on(self.client.goto(url))?;
        Ok(self)
    }

    pub fn reload(&self) -> Result<&Self> {
        self.runtime.block_on(self.client.refresh())?;
        Ok(self)
    }

    pub fn back(&self) -> Result<&Self> {
        self.runtime.block_on(self.client.back())?;
        Ok(self)
    }

    /// The value of a JavaScript expression, or of the promise that it gives.
    pub fn evaluate(&self, expression: &str) -> Result<Value> {
        let script = format!("return ({expression});");
        Ok(self.runtime.block_on(self.client.execute(&script, Vec::new()))?)
    }

    pub fn click(&self, selector: &str) -> Result<&Self> {
        let click = async { self.client.find(Locator::Css(selector)).await?.click().await };
        self.runtime.block_on(click).with_context(|| format!("cannot click {selector}"))?;
        Ok(self)
    }

    pub fn choose(&self, selector: &str, value: &str) -> Result<&Self> {
        let pick =
            async { self.client.find(Locator::Css(selector)).await?.select_by_value(value).await };
        self.runtime.block_on(pick).with_context(|| format!("cannot choose {value}"))?;
        Ok(self)
    }

    /// Types each character. `←↑→↓` and `⏎` stand for their keys.
    pub fn press(&self, keys: &str) -> Result<&Self> {
        use fantoccini::key::Key;
        let mut actions = KeyActions::new("keyboard".into());
        for key in keys.chars() {
            let value = match key {
                '←' => Key::Left.into(),
                '↑' => Key::Up.into(),
                '→' => Key::Right.into(),
                '↓' => Key::Down.into(),
                '⏎' => Key::Return.into(),
                other => other,
            };
            actions = actions.then(KeyAction::Down { value }).then(KeyAction::Up { value });
        }
        self.runtime.block_on(self.client.perform_actions(actions))?;
        Ok(self)
    }

    /// Drags the pointer straight down from a point.
    pub fn swipe_down(&self, x: f64, y: f64) -> Result<&Self> {
        let duration = Some(Duration::from_millis(50));
        let actions = MouseActions::new("pointer".into())
            .then(PointerAction::MoveTo { duration: None, x, y })
            .then(PointerAction::Down { button: 0 })
            .then(PointerAction::MoveBy { duration, x: 0.0, y: 60.0 })
            .then(PointerAction::Up { button: 0 });
        self.runtime.block_on(self.client.perform_actions(actions))?;
        Ok(self)
    }

    pub fn wait_for(&self, text: &str) -> Result<&Self> {
        self.wait_until(&format!("document.body?.innerText.includes({})", json!(text)))
    }

    pub fn wait_until(&self, condition: &str) -> Result<&Self> {
        if let Err(error) = wait_until(condition, || Ok(self.evaluate(condition)? == true)) {
            let shown = "[location.href, document.body?.innerText, sessionStorage.faults]";
            return Err(error.context(self.evaluate(shown)?));
        }
        Ok(self)
    }

    /// Fails if any page in this tab has had an uncaught error, or broken its security policy.
    pub fn check_for_faults(&self) -> Result<()> {
        let faults = self.evaluate("sessionStorage.faults ?? ''")?;
        ensure!(faults == "", "the page had faults: {faults}");
        Ok(())
    }

    /// The window as a PNG.
    pub fn screenshot(&self) -> Result<Vec<u8>> {
        Ok(self.runtime.block_on(self.client.screenshot())?)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}
