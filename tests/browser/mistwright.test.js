// Mistwright and its editor, with a real mouse, keys, fingers and files.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { Figure } from "./figure.js";
import { PHONE, frames, inBrowser, until } from "./harness.js";

const SMALL = { width: 400, height: 600 };
/** A map with nothing to remark on: on a phone, a note would lie where the thumb goes. */
const LANE = "MAP 0 0 0 5\nSTART 0 0\n";
const folder = mkdtempSync(join(tmpdir(), "smallworlds-"));
after(() => rmSync(folder, { recursive: true }));

/** A figure whose time passes only when the test says so. */
class Game extends Figure {
  static async start(page, preset = "game") {
    await page.visit("mistwright.html");
    const game = new Game(page, preset);
    await game.scrollTo();
    const centre = await game.centre();
    await (page.viewport().hasTouch ? page.touchscreen.tap(...centre) : page.mouse.click(...centre));
    await game.reach("running");
    await until("it has focus", game.hasFocus);
    await game.withDemo((demo) => demo.set_paused(true));
    await game.step(1);
    return game;
  }

  step = (ticks) => this.withDemo(`(demo) => demo.step(${ticks})`);

  readouts = () =>
    this.withDemo((demo, report, canvas) => {
      demo.draw(canvas.width, canvas.height, devicePixelRatio, report);
      return Object.fromEntries(report.readouts);
    });

  shows = (name, value) =>
    until(`${name} is ${value}`, async () => (await this.readouts())[name] === `${value}`);

  /** Waits for a screen that sets the pointer free, and for the demo to hear of that. */
  async rests(screen) {
    await this.shows("screen", screen);
    // The frames that `readouts` draws go past the figure, which has to see one to let go.
    await this.withFigure((it) => it.draw());
    await until("the pointer is free", () => this.page.evaluate(() => !document.pointerLockElement));
    await frames(this.page, 2);
  }

  /** A place in the picture, as shares of it from the top left. */
  async at(across, down) {
    const { x, y, width, height } = await (await this.part("canvas")).boundingBox();
    return [x + across * width, y + down * height];
  }

  /** Does something, and steps at once, before a paused frame can forget the press. */
  async act(type, deed, ticks = 1) {
    await this.withDemo(`(demo) =>
      addEventListener("${type}", () => demo.step(${ticks}), { once: true })`);
    await deed();
  }

  async hold(key, ticks = 1) {
    await this.withDemo(`(demo, report, canvas) => canvas.parentElement.addEventListener(
      "keydown", () => demo.step(${ticks}), { once: true })`);
    await this.page.keyboard.press(key);
    await this.step(1);
  }

  async press(across, down) {
    const [place, { touchscreen, mouse }] = [await this.at(across, down), this.page];
    const touch = this.page.viewport().hasTouch;
    await this.act("pointerdown", () => (touch ? touchscreen.tap(...place) : mouse.click(...place)));
    await this.step(2);
  }

  async drop(name, text) {
    const path = join(folder, name);
    writeFileSync(path, text);
    const [x, y] = await this.centre();
    const session = await this.page.createCDPSession();
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x, y, data });
    }
  }
}

inBrowser(
  "keys and a mouse go from the title to a win and a loss, in as many draws at any size",
  async (page) => {
    const game = await Game.start(page);
    const drawsIn = async (side) => {
      const cell = (n) => (n < 8 ? 0 : [0, 1, 0, 0, 1, 2, 1, 0, 3, 4, 0, 6, 5][n % 13]);
      const row = (y) => Array.from({ length: side }, (_, x) => cell(y * side + x)).join(" ");
      await game.drop("large.hryx", Array.from({ length: side }, (_, y) => `MAP ${row(y)}\n`).join(""));
      await game.shows("rows", side);
      return game.withDemo((demo, report, canvas) => {
        const gl = canvas.getContext("webgl2");
        const names = Object.keys(WebGL2RenderingContext.prototype);
        const calls = names.filter((name) => /^draw(Arrays|Elements|Range)/.test(name));
        let count = 0;
        for (const name of calls) {
          const real = gl[name].bind(gl);
          gl[name] = (...call) => (count++, real(...call));
        }
        demo.draw(canvas.width, canvas.height, 1, report);
        calls.forEach((name) => delete gl[name]);
        return count;
      });
    };
    const [few, many] = [await drawsIn(12), await drawsIn(120)];
    assert(few > 5 && few <= 60 && many <= few, `${few} and ${many}`);

    await game.drop("lane.hryx", LANE);
    await game.shows("columns", 4);
    await game.shows("screen", "title");
    await game.hold("Enter");
    await game.hold("e", 60);
    await game.shows("aloft", "yes");
    await game.hold("p");
    await game.rests("paused");
    await game.press(0.5, 0.5);
    await game.hold("w", 160);
    await game.rests("won");
    assert(Number((await game.readouts()).best) > 60);
    await game.hold("r");
    await game.shows("column", 0);
    await game.step(3400);
    await game.shows("screen", "lost");
  },
  SMALL,
);

inBrowser(
  "fingers start, float, pause, walk to the gate and restart",
  async (page) => {
    const game = await Game.start(page);
    await game.drop("lane.hryx", LANE);
    await game.shows("columns", 4);
    await game.press(0.5, 0.5);
    await game.act("pointerup", async () => page.touchscreen.tap(...(await game.at(0.7, 0.6))), 60);
    await game.shows("aloft", "yes");
    await game.press(0.94, 0.1);
    await game.shows("screen", "paused");
    await game.press(0.5, 0.5);
    await page.touchscreen.touchStart(...(await game.at(0.2, 0.8)));
    await page.touchscreen.touchMove(...(await game.at(0.2, 0.4)));
    await until("it wins", async () => (await game.step(90), await game.readouts()).screen === "won");
    await page.touchscreen.touchEnd();
    await game.press(0.5, 0.5);
    await game.shows("screen", "playing");
  },
  PHONE,
);

inBrowser(
  "the editor's work outlives a file and a reload, and comes down as a file",
  async (page) => {
    let editor = await Game.start(page, "editor");
    await editor.drop("lane.hryx", `${LANE}WIND 3\n`);
    await editor.says(".live-message", /'WIND' is an unknown key/);
    await editor.press(0.56, 0.52);
    await editor.shows("solvable", "no");
    await editor.drop("bad.hryx", "MAP 0 0\nMAP 0");
    await editor.says(".live-message", /bad\.hryx: line 2/);
    await editor.drop("other.hryx", "MAP 0 0 5\nMAP 0 0 0");
    await editor.shows("rows", 2);
    await editor.press(0.5, 0.6);
    await editor.shows("walls", 1);

    editor = await Game.start(page, "editor");
    for (const [rows, walls] of [[2, 1], [2, 0], [1, 1]]) {
      const now = await editor.readouts();
      assert.deepEqual([now.rows, now.walls], [`${rows}`, `${walls}`]);
      await editor.hold("z");
    }
    const browser = await page.browser().target().createCDPSession();
    const where = { downloadPath: folder, browserContextId: page.browserContext().id };
    await browser.send("Browser.setDownloadBehavior", { behavior: "allow", ...where });
    await editor.hold("s");
    const saved = join(folder, "Map.hryx");
    await until("it is downloaded", () => existsSync(saved) && readFileSync(saved).length > 0);
    assert.match(readFileSync(saved, "utf8"), /^WIND 3\nVERSION 1\nMAP 0 0 1 5\nSTART 0 0\n/);

    // The editor cuts the walls low, and they must be whole again for a walk.
    await editor.hold("Enter");
    await editor.shows("screen", "playing");
    const [red, green] = await editor.withDemo((demo, report, canvas) => {
      const [gl, pixel] = [canvas.getContext("webgl2"), new Uint8Array(4)];
      demo.draw(canvas.width, canvas.height, 1, report);
      gl.readPixels(canvas.width - 9, 0.58 * canvas.height, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [...pixel];
    });
    assert(green > red, "there is sunset where there should be hedge");
  },
  SMALL,
);
