// Headless Chromium, and a plain static server on loopback that serves the web package to it.
const { execFileSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");
const { chromium } = require("playwright-core");

/** @typedef {import("playwright-core").Page} Page */

const NATIVE = path.resolve(process.env.SNOWSTACK ?? "build/snowstack");
const PACKAGE = path.join(path.dirname(NATIVE), "packages/web");
const SUB_PATH = "/some where/snowstack/";
const PATIENCE = 60_000;
const TYPES = new Map([[".html", "text/html"], [".js", "text/javascript"],
  [".svg", "image/svg+xml"]]);

/**
 * It compresses nothing, and sends no header but a type. `tamper` may change or withhold a file.
 * @param {(name: string, bytes: Buffer) => Buffer | null | Promise<Buffer | null>} tamper
 */
async function serve(tamper = (_, bytes) => bytes) {
  const server = http.createServer(async (request, response) => {
    const wanted = decodeURIComponent(new URL(request.url ?? "", "http://127.0.0.1").pathname);
    const file = path.join(PACKAGE, wanted.slice(SUB_PATH.length) || "index.html");
    const found = wanted.startsWith(SUB_PATH) && fs.existsSync(file);
    const bytes = found ? await tamper(path.basename(file), fs.readFileSync(file)) : null;
    response.writeHead(bytes ? 200 : 404,
      { "Content-Type": TYPES.get(path.extname(file)) ?? "application/octet-stream" });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${encodeURI(SUB_PATH)}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** @param {string[]} flags */
function launch(flags = ["--disable-gpu"]) {
  const executablePath = process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-quic", ...flags] });
}

/** One tab, used as a player would. */
class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** What the game has warned of. @type {string[]} */
    this.warnings = [];
    /** @type {Error[]} */
    this.errors = [];
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => this.warnings.push(message.text()));
    page.on("filechooser", () => {}); // from now on, none is left to the browser
    page.on("pageerror", (error) => this.errors.push(error));
  }

  /** @param {string} url */
  async go(url) {
    await this.page.goto(url);
    await this.started();
  }

  async started() {
    await this.page.waitForSelector("#cover[hidden], #failure:not([hidden])", { state: "attached" });
    if (await this.page.isVisible("#failure"))
      throw new Error(await this.page.innerText("#failure"));
  }

  /**
   * The release waits for no answer to the press, or on a busy machine the key would repeat.
   * @param {string[]} keys
   */
  async press(...keys) {
    const { keyboard } = this.page;
    for (const key of keys) await Promise.all([keyboard.down(key), keyboard.up(key)]);
  }

  /**
   * Chooses the item that many rows down a menu, or up it from its end.
   * @param {number} rows
   */
  async choose(rows) {
    await this.press(...Array(Math.abs(rows)).fill(rows < 0 ? "ArrowUp" : "ArrowDown"), "Enter");
  }

  /** @param {string} start */
  async titled(start) {
    await this.page.waitForFunction((text) => document.title.startsWith(text), start);
  }

  /** @param {string} title  that the page has once the ball is home */
  async rollToFinish(title = "Finished") {
    await this.page.keyboard.down("ArrowRight");
    await this.titled(title);
    await this.page.keyboard.up("ArrowRight");
  }

  /** A card of results takes no keys until it can be read. */
  async readResults() {
    await this.page.waitForTimeout(1300);
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** @param {Record<string, string>} files */
  async drop(files) {
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
      window.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }, Object.entries(files));
  }

  /** @param {string} words */
  async notice(words) {
    await this.page.locator("#notice-text", { hasText: words }).waitFor();
  }

  /** @param {string} words */
  async warned(words) {
    while (!this.warnings.some((line) => line.includes(words)))
      await this.page.waitForEvent("console");
  }

  /**
   * The data folder as the browser has stored it.
   * @returns {Promise<Record<string, string>>}
   */
  saves() {
    return this.page.evaluate(() => Object.fromEntries(
      Object.entries(localStorage).map(([key, text]) => [key.replace("/snowstack/", ""), text])));
  }

  /**
   * Chooses that row, and returns the file that this downloads.
   * @param {number} rows
   */
  async download(rows) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(rows)]);
    return {
      name: download.suggestedFilename(), text: fs.readFileSync(await download.path(), "utf8"),
    };
  }

  /** Chooses "Copy link", and returns what is then on the clipboard. */
  async copyLink() {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.choose(1);
    await this.notice("Link copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/**
 * Calls `use` with a folder that holds the files, and is gone afterwards.
 * @template T
 * @param {Record<string, string>} files
 * @param {(folder: string) => T} use
 */
async function withFiles(files, use) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "snowstack-"));
  try {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      fs.writeFileSync(path.join(folder, name), text);
    }
    return await use(folder);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/**
 * The lines of the ordinary build's `verify --json`, which must pass.
 * @param {string[]} paths
 * @returns {{file: string, hash: string, ticks: number, finished: boolean}[]}
 */
function verify(...paths) {
  return execFileSync(NATIVE, ["verify", "--json", ...paths], { encoding: "utf8" })
    .trim().split("\n").map((line) => JSON.parse(line));
}

module.exports = { PACKAGE, Tab, launch, serve, verify, withFiles };
