// A figure that misses its frames draws fewer pixels, and all of them again at rest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Pace } from "../../book/theme/figure/pace.js";
import { Figure } from "./figure.js";
import { PHONE, inBrowser, until } from "./harness.js";

const FRAME = 1000 / 60;
const LEAST = 1 / 3;

/** Runs for some seconds on a screen of 60 Hz, where `cost` gives a frame's work. Returns each scale. */
function run(pace, seconds, cost) {
  const scales = [];
  for (let now = 0; now < 1000 * seconds; ) {
    const time = FRAME * Math.ceil(cost(pace.scale, scales.length) / FRAME);
    pace.record(time, LEAST);
    scales.push(pace.scale);
    now += time;
  }
  return scales;
}

test("a slow GPU is soon given as much as it can draw, and seldom more", () => {
  const [pace, cost] = [new Pace(), (scale) => 60 * scale ** 2];
  run(pace, 2, cost);
  assert(cost(pace.scale) <= FRAME && pace.scale > 0.4, `${pace.scale}`);
  const later = run(pace, 300, cost);
  assert(later.filter((scale) => cost(scale) > FRAME).length < later.length / 100);
});

test("it goes no lower than it is allowed", () => {
  assert.equal(Math.min(...run(new Pace(), 20, (scale) => 900 * scale ** 2)), LEAST);
});

test("a GPU that takes a second for each frame is spared after three", () => {
  assert.deepEqual(run(new Pace(), 2.5, (scale) => 1000 * scale ** 2), [1, 1, LEAST]);
});

test("a slow frame now and then changes nothing", () => {
  assert.equal(Math.min(...run(new Pace(), 60, (_, frame) => (frame % 50 ? 5 : 900))), 1);
});

test("a phone that saves power at 30 frames a second gets its pixels back", () => {
  const pace = new Pace();
  run(pace, 4, () => 33);
  assert.equal(Math.min(...run(pace, 60, () => 33)), 1);
});

test("when the work grows light, the pixels come back", () => {
  const pace = new Pace();
  run(pace, 3, (scale) => 40 * scale ** 2);
  assert(pace.scale < 1);
  assert.equal(run(pace, 60, () => 5).at(-1), 1);
});

/** Makes each frame take a tenth of a second or more, if it has every pixel. */
function slowDown(figure) {
  const whole = (figure.picture.clientWidth * devicePixelRatio) ** 2;
  figure.hooks.drawing = (_, draw) => {
    const end = performance.now() + (150 * figure.canvas.width ** 2) / whole;
    draw();
    while (performance.now() < end);
  };
}

inBrowser("a slow figure lowers its resolution, and is sharp when paused or inspected", async (page) => {
  const figure = await Figure.on(page, "triangle.html", "cube");
  const ratio = () => figure.read("canvas", (it) => Math.round((100 * it.width) / it.clientWidth) / 100);
  await figure.withFigure(slowDown);
  await until("it has fewer pixels", async () => (await ratio()) < 2);
  assert((await ratio()) >= 1);
  await figure.click("[data-tool=pause]");
  await until("it is sharp at rest", async () => (await ratio()) === 3);
  await figure.click("[data-tool=pause]");
  await until("it has fewer again", async () => (await ratio()) < 2);
  await figure.click("[data-tool=inspect]");
  await until("it is sharp to inspect", async () => (await ratio()) === 3);
}, { ...PHONE, deviceScaleFactor: 3 });
