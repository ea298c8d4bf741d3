// The web package, as a player has it. Run by `./run ports web`.
const assert = require("node:assert/strict");
const { randomBytes } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const { after, afterEach, before, beforeEach, test } = require("node:test");
const { gunzipSync, gzipSync } = require("node:zlib");
const { PACKAGE, Tab, launch, serve, verify, withFiles } = require("./browser.js");

const SMALL = { width: 480, height: 270 };

// Rows of the title's menu, and of others counted from their ends.
const SPEEDRUN = 2, YOUR_LEVELS = 3, OPEN_A_FILE = 4;
const SHARE_FROM_RESULTS = -2, SHARE_FROM_RUN = -3, SHARE_FROM_PAUSE = -3;

/** @type {import("playwright-core").Browser} */
let browser;
/** @type {Awaited<ReturnType<typeof serve>>} */
let server;
/** @type {Tab[]} */
let tabs;

before(async () => { [browser, server] = await Promise.all([launch(), serve()]); });
after(async () => { await browser.close(); server.close(); });
beforeEach(() => { tabs = []; });
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(tabs.flatMap((tab) => tab.errors), []);
});

/**
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {Tab} [beside]  a tab of the same player's
 */
async function blankTab(options = {}, beside) {
  const context = beside?.page.context() ?? await browser.newContext({ viewport: SMALL, ...options });
  const tab = new Tab(await context.newPage());
  tabs.push(tab);
  return tab;
}

/** @param {Tab} [beside] */
async function openGame(fragment = "", beside) {
  const tab = await blankTab({}, beside);
  await tab.go(server.url + fragment);
  return tab;
}

/**
 * A level that holding Right finishes.
 * @param {string} title
 */
function corridor(title, length = 6) {
  return `[level]\ntitle = ${title}\n[map]\n.S${".".repeat(length)}G.\n${"X".repeat(length + 4)}\n`;
}

/**
 * Made as the manual says, and not by the page.
 * @param {string} name
 * @param {string} text
 */
function fragmentOf(name, text) {
  return `#v1/${encodeURIComponent(name)}/${gzipSync(text).toString("base64url")}`;
}

/** @param {string} title */
async function openCorridor(title = "Roll") {
  const tab = await openGame(fragmentOf("roll.level", corridor(title)));
  await tab.titled(title);
  return tab;
}

/** @param {{name: string, text: string}} file */
function verifyFile({ name, text }) {
  return withFiles({ [name]: text }, (folder) => verify(path.join(folder, name)));
}

/** @param {Tab} tab */
async function bestTimes(tab) {
  return Object.entries(await tab.saves()).filter(([name]) => name.endsWith(".time.replay"));
}

/** @param {Tab} tab */
async function ownLevels(tab) {
  return Object.keys(await tab.saves()).filter((name) => name.startsWith("levels/")).sort();
}

/**
 * Finishes the level on screen, after a start that wastes some seconds.
 * @param {Tab} tab
 */
async function finishSlowly(tab) {
  await tab.page.keyboard.press("Space", { delay: 3000 });
  await tab.rollToFinish();
}

test("the folder is at most 15 MB, and has the licences of all that is inside", (t) => {
  const sizes = fs.readdirSync(PACKAGE, { recursive: true, encoding: "utf8" })
    .map((name) => fs.statSync(path.join(PACKAGE, name))).filter((status) => status.isFile());
  const total = sizes.reduce((sum, status) => sum + status.size, 0);
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= 15e6);
  for (const name of ["snowstack", "music", "quicksand", "dejavu", "emscripten", "libsdl2",
    "libsdl2-image", "libsdl2-mixer", "libsdl2-net", "harfbuzz", "fribidi", "chipmunk",
    "xxhash", "utf8proc"])
    assert.match(fs.readFileSync(`${PACKAGE}/licences/${name}.txt`, "utf8"), /copyright/i);
});

test("the first frame needs at most 3 MB", async (t) => {
  let total = 0;
  const counting = await serve((name, bytes) => {
    if (name === "sounds.data" || name.endsWith(".ogg")) return new Promise(() => {});
    total += bytes.length;
    return bytes;
  });
  t.after(counting.close);
  const tab = await blankTab();
  await tab.go(counting.url);
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= 3e6);
  assert.deepEqual(tab.warnings.filter((line) => line.includes("snowstack:")), []);
});

test("a file that is missing or cut short is told of", async (t) => {
  /** @type {[string, number, RegExp][]} */
  const mishaps = [["engine.data", 0, /engine.data did not arrive.*404/],
    ["start.data", 9000, /start.data is damaged/], ["saves.js", 0, /scripts could not be loaded/]];
  for (const [victim, length, message] of mishaps) {
    const faulty = await serve((name, bytes) =>
      name !== victim ? bytes : length ? bytes.subarray(0, length) : null);
    t.after(faulty.close);
    const tab = await blankTab();
    await assert.rejects(tab.go(faulty.url), message);
    tab.errors = [];
  }
});

test("every shipped replay has the hash that the ordinary build gives", async (t) => {
  const expected = verify("levels");
  const tab = await openGame();
  const hashes = await tab.page.evaluate(async (files) => {
    /** @type {import("../../assets/package/downloads/web/page/main.js")} */
    const { running } = await import(document.scripts[0].src);
    const engine = await running;
    return files.map((file) => engine?.ccall("web_hash", "string", ["string"], [file]));
  }, expected.map(({ file }) => file));
  t.diagnostic(`${hashes.length} replays`);
  assert.ok(hashes.length >= 80);
  assert.deepEqual(hashes, expected.map(({ hash }) => hash));
});

test("keys finish a level, and its replay verifies natively as a download or a link", async () => {
  const tab = await openCorridor();
  await tab.rollToFinish();
  await tab.readResults();
  await tab.choose(SHARE_FROM_RESULTS);
  const file = await tab.download(0);
  assert.equal(file.name, "roll.replay");
  const [verdict] = await verifyFile(file);
  assert.ok(verdict.finished);

  const friend = await blankTab();
  await friend.go(await tab.copyLink());
  await friend.titled("Replay: Roll");
  await friend.press("Escape");
  await friend.choose(SHARE_FROM_PAUSE);
  assert.equal((await verifyFile(await friend.download(0)))[0].hash, verdict.hash);
});

test("a best survives a reload, and a tab that is closed at the finish", async () => {
  const first = await openCorridor();
  const second = await blankTab({}, first);
  await first.page.bringToFront();
  await first.rollToFinish();
  await first.page.close();

  await second.go(server.url + fragmentOf("roll.level", corridor("Roll")));
  const best = await bestTimes(second);
  assert.equal(best.length, 1);
  await second.page.reload();
  await second.titled("Roll");
  await finishSlowly(second);
  assert.deepEqual(await bestTimes(second), best);
});

test("two tabs keep each other's bests and progress", async () => {
  const one = await openCorridor();
  const two = await openGame(fragmentOf("roll.level", corridor("Roll")), one);
  await two.titled("Roll");
  await two.rollToFinish();
  await two.drop({ "other.level": corridor("Other", 7) });
  await two.titled("Other");
  await two.rollToFinish();
  const bests = await bestTimes(two);
  assert.equal(bests.length, 2);

  await one.page.bringToFront();
  await finishSlowly(one);
  assert.deepEqual((await bestTimes(one)).sort(), bests.sort());
  assert.match((await one.saves())["progress.txt"], /user\/other/);
});

test("storage that is full is told of, and is used once it has room", async () => {
  const tab = await openCorridor();
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.rollToFinish();
  await tab.warned("the browser's storage is full");
  await tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("filler"))
    .forEach((key) => localStorage.removeItem(key)));
  await tab.page.waitForFunction(() => Object.keys(localStorage).some((key) => /time/.test(key)));
});

test("storage that is refused is told of, and what it would hold can be downloaded", async () => {
  const tab = await blankTab();
  await tab.page.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  }));
  await tab.go(server.url);
  await tab.notice("no storage");
  await tab.drop({ "roll.level": corridor("Roll") });
  await tab.titled("Roll");
  await tab.warned("Could not keep roll.level");
  await tab.rollToFinish();
  await tab.warned("allows this page no storage. The game will keep trying");
  await tab.press("r", "Escape");
  await tab.choose(-2);
  await tab.titled("Not saved");
  assert.ok((await verifyFile(await tab.download(1)))[0].finished);
});

test("a level's link opens it for another player, and its words stay text", async () => {
  const title = "<img src=x> Flöckchen ☃", name = "<b>été #1%.level";
  const tab = await openGame();
  await tab.drop({ [name]: `; Mine\n${corridor(title)}` });
  await tab.titled(title);
  await tab.press("Escape");
  await tab.choose(SHARE_FROM_PAUSE);
  const { text } = await tab.download(0);
  await tab.notice(name);
  assert.equal(text, `; Mine\n${corridor(title)}`);

  const link = await tab.copyLink();
  const [version, spelling, data] = new URL(link).hash.split("/");
  assert.deepEqual([version, decodeURIComponent(spelling)], ["#v1", name]);
  assert.equal(gunzipSync(Buffer.from(data, "base64url")).toString(), text);
  const friend = await blankTab();
  await friend.go(link);
  await friend.titled(title);
  assert.deepEqual(await ownLevels(friend), [`levels/${name}`]);
});

test("the editor draws, uses the clipboard, solves, saves and shares", async () => {
  const tab = await blankTab({ viewport: { width: 1280, height: 720 } });
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.go(server.url);
  await tab.choose(YOUR_LEVELS);
  await tab.choose(0);
  await tab.titled("Editing:");
  const { keyboard, mouse } = tab.page;
  /** @type {(x: number, y: number) => Promise<void>} To a cell of the starter level. */
  const point = (x, y) => mouse.move(245 + 32 * x, 496 - 32 * y);
  /** @type {(x: number, toX: number, y: number) => Promise<void>} */
  const drag = async (x, toX, y) => {
    await point(x, y);
    await mouse.down();
    await point(toX, y);
    await mouse.up();
  };
  const clipboard = () => tab.page.evaluate(() => navigator.clipboard.readText());

  await drag(1, 3, 8);
  await tab.press("v");
  await drag(0, 4, 8);
  await keyboard.press("Control+c");
  await tab.page.waitForFunction(async () => await navigator.clipboard.readText() !== "");
  assert.equal(await clipboard(), ".###.\n");
  await tab.page.evaluate(() => navigator.clipboard.writeText("=$=\n"));
  await keyboard.press("Control+v");
  await drag(6, 6, 8);
  await tab.page.reload(); // the unsaved work comes back
  await tab.started();
  await tab.choose(YOUR_LEVELS);
  await tab.press("e");
  await tab.titled("Editing, unsaved");

  await tab.press("q");
  while (!(await tab.page.title()).startsWith("Editing:")) await tab.press("k");
  const saves = await tab.saves(), text = saves["levels/my-level.level"];
  assert.match(text, /\n\.###\.\.=\$=\./);
  await withFiles(saves, (folder) =>
    assert.ok(verify(`${folder}/levels/my-level.replay`)[0].finished));
  await mouse.click(1105, 24); // Copy link
  await tab.notice("Link copied");
  const data = new URL(await clipboard()).hash.split("/")[2];
  assert.equal(gunzipSync(Buffer.from(data, "base64url")).toString(), text);
});

test("a link of version 1 opens for ever", async () => {
  const tab = await openGame(
    "#v1/hello.level/H4sIAAAAAAAAA4vOSS1LzYnlKsksyUlVsFXwSM3" +
    "JyeeKzk0siOXSC9bT03PX44qAAC4AT62lpCwAAAA");
  await tab.titled("Hello");
});

test("a bad link says what is wrong, and leads to the title", async () => {
  const good = fragmentOf("roll.level", corridor("Roll"));
  const damaged = "damaged or cut short", large = "at most 100,000 characters";
  const links = [
    [good.slice(0, -12), damaged], [good.slice(0, 9), damaged], ["#hello", damaged],
    [`${good.slice(0, 40)}AAAA${good.slice(44)}`, damaged], ["#v1/%E0.level/AAAA", damaged],
    [fragmentOf("../settings.level", corridor("Roll")), damaged],
    [fragmentOf("settings.txt", ""), damaged], [good.replace("v1", "v2"), "newer Snowstack"],
    [fragmentOf("huge.level", " ".repeat(50e6)), large],
    [fragmentOf("long.level", randomBytes(80_000).toString("hex")), large],
  ];
  const tab = await openGame(links[0][0]);
  await tab.notice(damaged);
  for (const [fragment, message] of links) {
    await tab.page.goto(server.url + good);
    await tab.titled("Roll");
    assert.ok(await tab.page.isHidden("#notice"));
    await tab.page.goto(server.url + fragment);
    await tab.notice(message);
    assert.equal(await tab.page.title(), "Snowstack");
  }
  assert.deepEqual(await ownLevels(tab), ["levels/roll.level"]);
});

test("a level that is too large for a link is not given one", async () => {
  const tab = await openGame();
  const remarks = Array.from({ length: 2000 }, () => `; ${randomBytes(45).toString("base64")}\n`);
  await tab.drop({ "big.level": remarks.join("") + corridor("Big") });
  await tab.titled("Big");
  await tab.press("Escape");
  await tab.choose(SHARE_FROM_PAUSE);
  await tab.choose(1);
  await tab.notice("Download it instead");
});

test("an opened level never replaces its namesake, and can be removed", async () => {
  const tab = await openCorridor("First");
  await tab.page.goto(server.url + "#");
  await tab.page.reload();
  await tab.started();
  const [chooser] =
    await Promise.all([tab.page.waitForEvent("filechooser"), tab.choose(OPEN_A_FILE)]);
  await chooser.setFiles({
    name: "roll.level", mimeType: "text/plain", buffer: Buffer.from(corridor("Second")),
  });
  await tab.titled("Second");
  assert.deepEqual(await ownLevels(tab), ["levels/roll-2.level", "levels/roll.level"]);
  assert.equal((await tab.saves())["levels/roll.level"], corridor("First"));

  await tab.page.reload();
  await tab.started();
  await tab.choose(YOUR_LEVELS);
  await tab.press("Delete", "Delete");
  assert.equal((await ownLevels(tab)).length, 1);
});

test("a folder is kept as a pack, and a run of it verifies natively", async () => {
  const tab = await openGame();
  const pack = { "Hills/1.level": corridor("One"), "Hills/2.level": corridor("Two", 7) };
  await withFiles({ ...pack, "Hills/notes.txt": "" }, async (folder) => {
    const session = await tab.page.context().newCDPSession(tab.page);
    const data = { items: [], files: [`${folder}/Hills`], dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"]))
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    await tab.titled("Map: Hills");
    await tab.press("Escape");
    await tab.choose(YOUR_LEVELS);
    await tab.titled("Your levels");

    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.choose(-1)]);
    fs.writeFileSync(`${folder}/Hills/3.level`, corridor("Three", 8));
    await chooser.setFiles(`${folder}/Hills`);
    await tab.titled("Map: Hills");
  });
  const installed = async () =>
    Object.keys(await tab.saves()).filter((name) => name.endsWith(".level")).sort();
  assert.deepEqual(await installed(), [1, 2, 3].map((n) => `packs/hills/${n}.level`));

  await tab.press("Escape");
  await tab.drop({
    "dales.snowpack": `[snowpack]\n=== file 1.level ===\n${corridor("Dale")}\n=== end ===\n`,
  });
  await tab.titled("Map: Dales");
  assert.ok((await installed()).includes("packs/dales/1.level"));

  await tab.press("Escape");
  await tab.choose(SPEEDRUN);
  await tab.choose(-2);
  await tab.titled("Run: One");
  await tab.rollToFinish("Run finished");
  await tab.readResults();
  await tab.choose(SHARE_FROM_RUN);
  const file = await tab.download(0);
  assert.match(file.name, /\.run$/);
  assert.ok((await verifyFile(file)).every(({ finished }) => finished));
  await tab.drop({ [file.name]: file.text });
  await tab.titled("Replay: One");
});

test("the game's keys are kept from the browser, and the browser's from the game", async () => {
  const tab = await openCorridor();
  /** @param {{code: string, key?: string, ctrlKey?: boolean}} key */
  const taken = (key) => tab.page.evaluate((init) =>
    !document.body.dispatchEvent(
      new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })), key);
  for (const code of ["Space", "ArrowDown", "Tab", "Backspace", "F1", "F3", "F5", "F6"])
    assert.ok(await taken({ code }), code);
  assert.ok(!await taken({ code: "KeyR", key: "r", ctrlKey: true }));
});

test("presses between two frames keep their own ticks", async () => {
  const tab = await openCorridor();
  await tab.page.evaluate(() => {
    const origin = performance.now();
    /** @type {[string, number][]} */
    const presses = [["keydown", 0], ["keyup", 50], ["keydown", 75], ["keyup", 100]];
    while (performance.now() < origin + 100) continue;
    for (const [type, delay] of presses) {
      const event = new KeyboardEvent(type, { code: "ArrowRight", keyCode: 39, bubbles: true });
      Object.defineProperty(event, "timeStamp", { value: origin + delay });
      document.body.dispatchEvent(event);
    }
  });
  await tab.press("r");
  assert.match((await tab.saves())["last.replay"], /\n[5-7] R\n[2-4]( -)?\n[2-4] R\n/);
});

test("a pad finishes a level", async () => {
  const tab = await openCorridor();
  await tab.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = {
      id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1, buttons,
      axes: [0, 0, 0, 0],
    };
    Object.defineProperty(navigator, "getGamepads", { value: () => [gamepad] });
    window.dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    const DPAD_RIGHT = 15;
    setTimeout(() => {
      buttons[DPAD_RIGHT] = { pressed: true, value: 1 };
      setInterval(() => gamepad.timestamp++, 10);
    }, 500);
  });
  await tab.titled("Finished");
});

test("sound starts at the first press, and music is fetched only then", async () => {
  const tab = await blankTab();
  await tab.page.addInitScript(() => {
    const make = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (/** @type {number[]} */ ...sizes) {
      const source = make.call(this, sizes[0], sizes[1], sizes[2]), meter = this.createAnalyser();
      const samples = new Float32Array(meter.fftSize);
      source.connect(meter);
      let loud = 0;
      setInterval(() => {
        meter.getFloatTimeDomainData(samples);
        if (samples.some((sample) => Math.abs(sample) > 0.01) && ++loud === 20) console.log("heard");
      }, 50);
      return source;
    };
  });
  /** @type {string[]} */
  const fetched = [];
  tab.page.on("request", (request) => fetched.push(path.basename(request.url())));
  await Promise.all([tab.page.waitForResponse(/sounds.data/), tab.go(server.url)]);
  assert.ok(!fetched.includes("title.ogg"));
  await tab.press("q");
  await tab.warned("heard");
  assert.ok(fetched.includes("title.ogg"));
  assert.deepEqual(tab.warnings.filter((line) => line.includes("snowstack:")), []);
});

test("the picture fills the page at any size and pixel ratio, and in fullscreen", async () => {
  const tab = await blankTab({ deviceScaleFactor: 1.5 });
  await tab.go(server.url);
  for (const [width, height, pixels] of [[480, 270, 720], [300, 500, 450], [100, 100, 320]]) {
    await tab.page.setViewportSize({ width, height });
    await tab.page.waitForFunction(([wide, high]) => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
      const corner = canvas.getContext("2d")?.getImageData(wide - 1, high - 1, 1, 1).data;
      return canvas.width === wide && canvas.height === high && corner?.[3] === 255;
    }, [pixels, pixels * height / width]);
    assert.deepEqual(await tab.page.locator("canvas").boundingBox(), { x: 0, y: 0, width, height });
  }
  await tab.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.page.waitForFunction(() =>
    !/fullscreen = (on|yes|true)/.test(localStorage["/snowstack/settings.txt"]));
});

test("what the game's fonts lack is written in the system's, in its own colours", async () => {
  const level = corridor("Sign").replace(".S.", ".Sh") + `[legend]\nh = sign text=${"🟩".repeat(99)}`;
  const tab = await openGame(fragmentOf("sign.level", level));
  await tab.page.waitForFunction(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const bytes = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, 140).data ?? [];
    let green = 0; // which a morning sky has none of
    for (let i = 0; i < bytes.length; i += 4)
      green += Number(bytes[i + 1] > bytes[i] + 30 && bytes[i] > bytes[i + 2] + 30);
    return green > 2000;
  });
});

test("a phone is told that it needs a keyboard or a pad", async () => {
  const tab = await blankTab({ isMobile: true, hasTouch: true });
  await tab.go(server.url);
  await tab.notice("needs a keyboard or a pad");
});

test("WebGL draws the game where there is a GPU", async (t) => {
  const other = await launch(["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]);
  t.after(() => other.close());
  const tab = new Tab(await other.newPage({ viewport: SMALL }));
  tabs.push(tab);
  await tab.page.addInitScript(() => { // passes the emulated one off as real
    const get = HTMLCanvasElement.prototype.getContext;
    Object.assign(HTMLCanvasElement.prototype, {
      /** @this {HTMLCanvasElement} @param {string} kind @param {object} options */
      getContext(kind, options) {
        const context = get.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
        return this.isConnected ? context : Object.assign(context ?? {}, { getExtension() {} });
      },
    });
  });
  await tab.go(server.url + fragmentOf("roll.level", corridor("Roll")));
  await tab.titled("Roll");
  await tab.rollToFinish();
  assert.ok(await tab.page.evaluate(() => !!document.querySelector("canvas")?.getContext("webgl")));
});
