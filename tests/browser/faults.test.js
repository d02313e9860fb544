// What a figure does when the browser, the network or the GPU lets it down.
// life.test.js has one lost context and no WebGL 2, and menus.test.js has saves that fail.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Figure } from "./figure.js";
import { games } from "./games.js";
import { frames, host, inBrowser, site, until } from "./harness.js";

const SMALL = { width: 480, height: 400 };
const alone = (page, example, preset) => Figure.on(page, `play/${example}/?preset=${preset}`, preset);

/** How many colours the figure's canvas shows. */
const colours = (figure) =>
  figure.withFigure((it) => {
    it.draw();
    const { gl, canvas } = it;
    const pixels = new Uint8Array(canvas.width * canvas.height * 4);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return new Set(new Uint32Array(pixels.buffer)).size;
  });

async function loseContext(figure) {
  await figure.read("canvas", async (canvas) => {
    const switches = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    switches.loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
  });
}

inBrowser("a context that is lost again and again waits to be asked back", async (page) => {
  const figure = await alone(page, "triangle", "depth");
  await figure.click("[name=no_depth_test]");
  const picture = await figure.picture();
  for (let loss = 1; loss <= 3; loss++) {
    await figure.reach("running");
    await loseContext(figure);
  }
  await frames(page, 10);
  assert.equal(await figure.state(), "still");
  await figure.click("[data-tool=start]");
  await figure.reach("running");
  assert((await figure.picture()) === picture);
});

inBrowser("a context that the browser restores is not mistaken for the old one", async (page) => {
  const figure = await alone(page, "bmp", "viewer");
  const picture = await figure.picture();
  await figure.read("canvas", async (canvas) => {
    const switches = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve));
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    switches.loseContext();
    await next("webglcontextlost");
    setTimeout(() => switches.restoreContext());
    await next("webglcontextrestored");
  });
  await figure.reach("running");
  assert((await figure.picture()) === picture);
});

inBrowser("a browser that has never heard of WebGL 2 downloads no wasm", async (page) => {
  await page.evaluateOnNewDocument(() => delete window.WebGL2RenderingContext);
  const downloads = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && downloads.push(request.url()));
  await page.visit("triangle.html");
  const figure = new Figure(page, "cube");
  await figure.says(".live-message", /needs WebGL 2/);
  assert.deepEqual([await figure.state(), downloads], ["failed", []]);
});

for (const [example, preset] of [["post", "bloom"], ["alpha", "crossing"], ["picking", "gpu"]]) {
  const drawsAnyway = async (page) => {
    await page.evaluateOnNewDocument(() => {
      const { prototype } = WebGL2RenderingContext;
      const { getExtension, getSupportedExtensions } = prototype;
      const allowed = (name) => !/float/.test(name);
      prototype.getSupportedExtensions = function () {
        return getSupportedExtensions.call(this).filter(allowed);
      };
      prototype.getExtension = function (name) {
        return allowed(name) ? getExtension.call(this, name) : null;
      };
    });
    const figure = await alone(page, example, preset);
    await figure.says(".live-message", /cannot draw into float textures/);
    assert((await colours(figure)) > 100);
    assert.equal(await figure.withFigure(({ gl }) => gl.getError()), 0);
  };
  inBrowser(`with no float targets, ${example} says so and draws`, drawsAnyway, SMALL);
}

const half = () => readFileSync(join(site, "play/bmp/bmp_bg.wasm")).subarray(0, 50_000);

for (const [trouble, file, answer] of [
  ["is missing", "bmp_bg.wasm", (reply) => reply.sendStatus(404)],
  ["is a page of HTML", "bmp_bg.wasm", (reply) => reply.send("<h1>Sign in first</h1>")],
  [
    "breaks off",
    "bmp_bg.wasm",
    (reply) => reply.set("Content-Length", "999999").write(half(), () => reply.destroy()),
  ],
  ["is missing", "bmp.js", (reply) => reply.sendStatus(503)],
]) {
  inBrowser(`when ${file} ${trouble}, the still stays, and reset tries again`, async (page) => {
    host.meddle = ({ path }, reply, next) => (path.endsWith(`/${file}`) ? answer(reply) : next());
    await page.visit("play/bmp/?preset=viewer");
    const figure = new Figure(page, "viewer");
    await figure.reach("failed");
    assert.match(await figure.text(".live-message"), /^This figure could not be loaded[^.]*\.$/);
    assert(await figure.read("img", (it) => it.checkVisibility({ visibilityProperty: true })));
    assert(await page.evaluate(() => window.contexts.every((gl) => gl.isContextLost())));
    await until("the cause is logged", () => page.problems.some((text) => /^bmp, viewer:/.test(text)));
    page.problems = page.problems.filter((text) => !/^bmp, viewer:|^Failed to load/.test(text));

    delete host.meddle;
    await figure.click("[data-tool=reset]");
    await figure.reach("running");
    assert.equal(await figure.text(".live-message"), "");
  });
}

for (const lose of [false, true]) {
  const what = lose ? "is replaced if it is lost" : "does not hide the still";
  inBrowser(`a context that is made during a slow download ${what}`, async (page) => {
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    host.meddle = ({ path }, _, next) => (path.endsWith(".wasm") ? arrival.then(next) : next());
    const visit = page.visit("play/triangle/?preset=depth");
    await page.waitForFunction(() => window.contexts?.length);
    const figure = new Figure(page, "depth");
    const hidesStill = () => figure.read("canvas", (it) => it.checkVisibility({ checkOpacity: true }));
    assert.deepEqual([await figure.state(), await hidesStill()], ["loading", false]);
    if (lose) await page.evaluate(() => window.contexts[0].getExtension("WEBGL_lose_context").loseContext());
    arrive();
    await visit;
    await figure.reach("running");
    assert((await hidesStill()) && (await colours(figure)) > 100);
    assert.equal(await page.evaluate(() => window.contexts.length), lose ? 2 : 1);
  });
}

inBrowser("a file opens when there is no room to keep it", async (page) => {
  await page.visit("setup.html");
  const [session, { origin }] = [await page.createCDPSession(), new URL(page.url())];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 20_000 });
  const figure = await alone(page, "bmp", "viewer");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (file) {
      this.transaction.addEventListener("abort", ({ target }) => (window.refusal = target.error.name));
      return put.call(this, file);
    };
  });
  const path = new URL("../../assets/textures/harbour.bmp", import.meta.url);
  await (await figure.part("[type=file]")).uploadFile(fileURLToPath(path));
  await until("it is refused", () => page.evaluate(() => window.refusal === "QuotaExceededError"));
  assert.equal(await figure.text(".live-file"), "harbour.bmp");
  assert.equal(await figure.state(), "running");
});

for (const { name } of games) {
  const waitsForItsPlayer = async (page) => {
    await page.evaluateOnNewDocument(() => {
      window.lost = 0;
      const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
      window.requestAnimationFrame = (call) => request((time) => call(time + window.lost));
      performance.now = () => now() + window.lost;
    });
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await page.visit(`play/${name}/?preset=game`);
    const figure = new Figure(page, "game");
    await figure.focus();
    await page.keyboard.press("Enter");
    await figure.reach("running");
    const readouts = () =>
      figure.withDemo((demo, report) => {
        demo.draw(32, 18, 0.1, report);
        return Object.fromEntries(report.readouts);
      });
    const shows = (screen) => until(screen, async () => (await readouts()).screen === screen);
    await page.keyboard.press("Enter");
    await shows("playing");

    // A phone may hide a page without ever taking the focus from it.
    await page.keyboard.down("ArrowLeft");
    await hide(true);
    const [left, draws] = [await readouts(), await figure.draws()];
    await page.evaluate(() => (window.lost += 600_000));
    await frames(page, 5);
    assert.equal(await figure.draws(), draws);
    await hide(false);
    await frames(page, 5);
    await until("it draws", async () => (await figure.draws()) > draws);
    assert.deepEqual(await readouts(), { ...left, screen: "paused" });
    await page.keyboard.press("Enter");
    await shows("playing");
  };
  inBrowser(`${name}, hidden for ten minutes, is paused where it was`, waitsForItsPlayer, SMALL);
}

for (const [example, preset] of [["triangle", "corners"], ["post", "bloom"]]) {
  const outlastsIt = async (page) => {
    await page.visit(`play/${example}/?paused&preset=${preset}`);
    const figure = new Figure(page, preset);
    await figure.reach("paused");
    const picture = await figure.picture();
    for (const size of ["max-width: 0", "max-height: 0", "display: none"]) {
      const content = `.live-picture { min-height: 0 !important; ${size} !important }`;
      const style = await page.addStyleTag({ content });
      await frames(page);
      assert.equal(await figure.read("canvas", (it) => it.offsetWidth * it.offsetHeight), 0);
      // It is drawn at that size, and then started afresh at it.
      await figure.withFigure((it) => (it.draw(), it.sleep(), it.summon()));
      await figure.reach("paused");
      await style.evaluate((it) => it.remove());
      assert((await figure.picture()) === picture, size);
    }
  };
  inBrowser(`${example} outlasts a canvas of no size`, outlastsIt, SMALL);
}
