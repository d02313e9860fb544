// Runs both sides in one Chromium, in turns. `cargo xtask bench rivals` calls this with a
// folder whose `site` holds our pages, and finds `results.json` and the pictures there after.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { REVISION } from "three";
import { FLAGS } from "../../tests/browser/flags.js";
import { CHART, bundle } from "./bundle.js";
import { firstFrameProbe, loopProbe, paceProbe } from "./probes.js";
import { gzip, serve } from "./server.js";

const PICTURE = { width: 800, height: 450 };
const SLOW_NETWORK = { download: 1.6e6 / 8, upload: 750e3 / 8, latency: 150 };
const [LOADS, WARM_FRAMES, TURNS, FRAMES_A_TURN] = [15, 40, 25, 4];
const CHAPTER_LOADS = 7;
const LAPTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 664, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const ASSET = /\.(bmp|jpg|svg)$/;

const ours = (example, preset) => `play/${example}/index.html?preset=${preset}`;
const GLOBES = { "ours-globe": ours("globe", "globe"), "theirs-globe": "three/globe.html" };
/** The pages of one group take turns, and draw the same picture. */
const GROUPS = [
  { "ours-instances": ours("crowds", "instances"), "theirs-instances": "three/instances.html" },
  { "ours-sprites": ours("crowds", "sprites"), "theirs-sprites": "three/sprites.html" },
  {
    "ours-ensemble": ours("crowds", "ensemble"),
    "theirs-meshes": "three/meshes.html",
    "ours-meshes": ours("crowds", "meshes"),
    "theirs-batched": "three/batched.html",
  },
  { "ours-characters": ours("parade", "parade"), "theirs-characters": "three/characters.html" },
];

const [folder, executablePath] = process.argv.slice(2);
const site = join(folder, "site");
bundle(join(site, "three"));
const server = await serve(site);
const browser = await puppeteer.launch({ executablePath, args: FLAGS });
const results = { browser: await browser.version(), three: REVISION, pages: {} };

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
/** @param {number[]} numbers */
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** @param {string} name @param {string} dataUrl */
const keepPicture = (name, dataUrl) =>
  writeFileSync(join(folder, `${name}.png`), dataUrl.split(",")[1], "base64");

/** How much taller than its picture our page is. */
let barsHeight = 0;

/**
 * Opens a page with an empty cache. An error in it ends the benchmark.
 * @param {string} address @param {() => void} probe @param {typeof SLOW_NETWORK} [network]
 * @param {import("puppeteer-core").Viewport} [viewport]
 */
async function open(address, probe, network, viewport) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on("pageerror", (error) => assert.fail(`${address}: ${error.message}`));
  page.on("console", (message) => {
    const text = message.text();
    assert(message.type() !== "error" && !/INVALID_/.test(text), `${address}: ${text}`);
  });
  const height = PICTURE.height + (address.startsWith("play/") ? barsHeight : 0);
  await page.setViewport(viewport ?? { ...PICTURE, height });
  await page.evaluateOnNewDocument(probe);
  if (network) await page.emulateNetworkConditions(network);
  await page.goto(`${server.origin}/${address}`);
  return page;
}

async function measureBars() {
  // A page as low as the picture would be laid out for a phone held sideways.
  barsHeight = 100;
  const page = await open(GLOBES["ours-globe"], firstFrameProbe);
  await page.evaluate("firstFrame");
  barsHeight += PICTURE.height - (await page.$eval("canvas", (canvas) => canvas.height));
  await page.browserContext().close();
}

/** What a file would weigh without the picture that our wasm holds. */
function codeBytes([path, bytes]) {
  if (!path.endsWith(".wasm")) return ASSET.test(path) ? 0 : bytes;
  const [wasm, chart] = [readFileSync(join(site, path)), readFileSync(CHART)];
  const at = wasm.indexOf(chart);
  assert(at >= 0, `${path} does not hold ${CHART}`);
  return gzip(Buffer.concat([wasm.subarray(0, at), wasm.subarray(at + chart.length)])).length;
}

async function timeLoads() {
  for (let load = 0; load < LOADS; load++) {
    for (const [name, address] of Object.entries(GLOBES)) {
      server.sent.length = 0;
      const page = await open(address, firstFrameProbe, SLOW_NETWORK);
      const { milliseconds, picture } = await page.evaluate("firstFrame");
      // Our still is asked for last, and would otherwise be counted against the next page.
      await page.waitForNetworkIdle({ idleTime: 300 });
      await page.browserContext().close();
      const isStray = ([path]) => path.startsWith("/three/") !== address.startsWith("three/");
      assert.deepEqual(server.sent.filter(isStray), [], `${name} is charged for the other's files`);
      keepPicture(name, picture);
      const turns = [...(results.pages[name]?.turns ?? []), milliseconds];
      results.pages[name] = {
        milliseconds: median(turns),
        turns,
        code: sum(server.sent.map(codeBytes)) / 1000,
        download: sum(server.sent.map(([, bytes]) => bytes)) / 1000,
        files: Object.fromEntries(server.sent),
      };
    }
  }
}

/** What readers really load: text, fonts, styles and scripts, with the figure among them. */
async function timeChapter() {
  const turns = [];
  while (turns.length < CHAPTER_LOADS) {
    const page = await open("sphere.html", firstFrameProbe, SLOW_NETWORK, LAPTOP);
    turns.push((await page.evaluate("firstFrame")).milliseconds);
    await page.browserContext().close();
  }
  results.chapter = median(turns);
}

/** The time from frame to frame of a game on a phone, with all its pixels and with what it chooses. */
async function timePhone() {
  for (const key of ["sharp", "adapted"]) {
    const page = await open("play/brasswake/index.html", paceProbe, undefined, PHONE);
    await page.evaluate(async (isSharp) => {
      if (isSharp) (await import("site/figure/pace.js")).Pace.prototype.record = () => {};
    }, key === "sharp");
    for (const state of ["still", "running"]) {
      await page.waitForSelector(`figure[data-state=${state}]`);
      await page.tap(".live-picture");
    }
    await page.evaluate("frameTimes(4000)");
    results[key] = median(await page.evaluate("frameTimes(5000)"));
    await page.browserContext().close();
  }
}

/** @param {Record<string, string>} group */
async function timeFrames(group) {
  // Software GL takes about a second to skin each frame of the characters.
  const [warm, count] = "ours-characters" in group ? [20, 10] : [WARM_FRAMES, TURNS];
  const sides = [];
  for (const [name, address] of Object.entries(group)) {
    const page = await open(address, loopProbe);
    await page.evaluate(`loop.started().then(() => loop.time(${warm}))`);
    sides.push({ name, page, turns: [] });
  }
  for (let turn = 0; turn < count; turn++) {
    for (const { page, turns } of sides) {
      turns.push(await page.evaluate(`loop.time(${FRAMES_A_TURN})`));
    }
  }
  for (const { name, page, turns } of sides) {
    const { calls, picture } = await page.evaluate("loop.examine()");
    await page.browserContext().close();
    keepPicture(name, picture);
    results.pages[name] = {
      milliseconds: median(turns.flat()),
      turns: turns.map(median),
      calls: sum(Object.values(calls)),
      callsByName: calls,
    };
  }
}

try {
  await measureBars();
  await timeLoads();
  await timeChapter();
  await timePhone();
  for (const group of GROUPS) await timeFrames(group);
  writeFileSync(join(folder, "results.json"), JSON.stringify(results, null, 2));
} finally {
  await browser.close();
  server.close();
}
