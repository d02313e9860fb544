// One figure's life: from a still to a running demo, and back when its context is needed.

/** @import { Loss } from "./page.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Value } from "./report.js" */
/** @import { Complaint, Demo } from "./wasm.js" */

import { Speaker } from "./audio.js";
import { wireControls } from "./controls.js";
import { find, write } from "./dom.js";
import { keeperOf, wirePicker } from "./files.js";
import { GameView } from "./game.js";
import { Gamepad } from "./gamepad.js";
import { wireInput } from "./input.js";
import { Lock } from "./lock.js";
import { Note } from "./note.js";
import { Overlay } from "./overlay.js";
import { Resolution } from "./pace.js";
import { attend, enrol, figures, hasRoom, isFullOfRuns, makeRoom, reducedMotion } from "./page.js";
import { Report } from "./report.js";
import { Surface } from "./surface.js";
import { guardSliders } from "./swipe.js";
import { wireToolbar } from "./toolbar.js";
import { instantiate } from "./wasm.js";

/**
 * @typedef {object} Settings
 * @property {boolean} game
 * @property {boolean} steerable
 * @property {string[]} opens the endings of the files that it takes
 * @property {{ name: string, leads: string | null, takes: "one" | "all" | "each" }[]} purposes
 * @property {Record<string, string>} handles the label of each point parameter
 */

/** @typedef {"still" | "loading" | "running" | "paused" | "failed"} State */

/**
 * What the inspector joins to a figure. Its code is in `../inspect`, and loads on demand.
 * @typedef {object} Hooks
 * @property {(demo: Demo) => void} [started] a new instance is about to draw
 * @property {(demo: Demo, draw: () => void) => void} [drawing] must call `draw`
 * @property {(cause: unknown) => boolean} [rescue] says if a fresh start could mend a panic
 */

/** The reader may change something on this many ticks, and still rewind. */
const HISTORY_ROOM = 4096;
/** The seed that the stills are drawn with. */
const SEED = 0;
/** A figure that loses its context this often in a minute waits to be asked back. */
const MOST_LOSSES = 3;

const NO_WEBGL = "This figure needs WebGL 2 to move, so here is a still picture of it.";
const NO_DOWNLOAD = "This figure could not be loaded, so here is a still picture of it.";
const PANICKED = "This figure has stopped working, so here is a still picture of it.";
const NO_ROOM = "Four games are under way on this page. Finish or reset one to start this figure.";

export class Figure {
  visible = false;
  lastSeen = 0;
  /** Time has stopped. */
  paused = false;
  /** The player is in the middle of a run, which only they may end. */
  inRun = false;
  /** How fast time runs. */
  speed = 1;
  /** @type {Hooks} */
  hooks = {};
  /** The demo has a menu open, which Escape should close. */
  keepsEscape = false;
  /** @type {{ name: string, label: string, sources: string[] } | undefined} The reader's own. */
  file;
  /** @type {Map<string, Value>} With the camera, this outlives the demo. */
  values = new Map();
  /** @type {number[]} */
  camera = [];
  /** Aborted when the figure leaves the page, to end the listeners that would keep it. */
  tenure = new AbortController();

  /** @type {State} */
  #state = "still";
  /** @type {Demo | undefined} */
  #demo;
  /** @type {Promise<void> | undefined} */
  #waking;
  /** @type {Panel | undefined} */
  #panel;
  /** The reader has asked for this figure, and it is not live yet. */
  #asked = false;
  /** The reader has asked for it at some time, so reduced motion does not hold it back. */
  #welcome = false;
  /** @type {number[]} When its context was lost. */
  #losses = [];

  #request = 0;
  /** @type {number | undefined} When the last frame was, unless there has been a rest. */
  #lastFrame;
  /** What the toolbar takes from a frame, so that most frames can leave it alone. */
  #gist = "";
  #cursorHidden = false;
  /** The game is on its own pause screen, where time still runs. */
  #gamePaused = false;

  #gamepad = new Gamepad();
  #speaker;
  #surface;
  #resolution;
  #overlay;
  #readouts;
  #showValues;
  #showTools;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.example = element.dataset.example ?? "";
    this.preset = element.dataset.preset ?? "";
    /** @type {Settings} */
    this.settings = JSON.parse(element.dataset.settings ?? "");
    this.frame = find(element, ".live-frame");
    this.picture = find(element, ".live-picture");
    this.picture.classList.toggle("played", this.settings.game);
    this.picture.classList.toggle("steered", this.settings.steerable || this.settings.game);

    this.#surface = new Surface(this.picture, {
      resized: () => this.#redraw(),
      lost: () => this.#recover(),
      signal: this.tenure.signal,
    });
    this.#resolution = new Resolution(this.#surface);
    this.#speaker = new Speaker(element);
    /** @type {Lock} */
    this.lock = new Lock(this);
    this.#overlay = new Overlay(this);
    this.note = new Note(element);
    /** @type {GameView | undefined} */
    this.game = this.settings.game ? new GameView(this) : undefined;
    this.#readouts = [...element.querySelectorAll("[data-readout]")];
    this.#showValues = wireControls(element, (param, value) => this.set(param, value));
    this.#showTools = wireToolbar(this);
    wireInput(this);
    wirePicker(this);
    guardSliders(element);
    element.querySelector(".live-panel")?.addEventListener("click", () => this.summon());
    figures.add(this);
    enrol(this);
  }

  /** @returns {HTMLCanvasElement} */
  get canvas() {
    return this.#surface.canvas;
  }

  get gl() {
    return this.#surface.gl;
  }

  /** Where the reader's edits to this figure's shaders are stored. */
  get editsKey() {
    return `smallworlds-shaders/${this.example}/${this.preset}`;
  }

  get inspected() {
    return this.frame.classList.contains("inspected");
  }

  get live() {
    return this.#demo !== undefined;
  }

  /** @returns {Loss | undefined} */
  get loss() {
    if (!this.gl) return undefined;
    if (this.inRun) return "a run";
    return this.settings.game ? "its place" : "nothing";
  }

  /** Paused in either way, which is all that the reader need know. */
  get halted() {
    return this.paused || this.#gamePaused;
  }

  get state() {
    return this.#state;
  }

  /** @param {State} state */
  #become(state) {
    if (this.#state !== state) this.element.dataset.state = this.#state = state;
    this.#showTools();
  }

  /** Shows one message, in place of any other. @param {string} text */
  say(text, alarming = true) {
    this.note.show(text, alarming);
  }

  /**
   * Calls the demo if it is live, and then draws whatever has changed.
   * @template T
   * @param {(demo: Demo) => T} call
   */
  act(call) {
    const result = this.#guard(call);
    this.#schedule();
    return result;
  }

  /** @param {string} param @param {Value} value */
  set(param, value) {
    // A note about the old settings may no longer be true.
    if (this.live) this.say("");
    this.values.set(param, value);
    this.act((demo) => give(demo, param, value));
    this.summon();
  }

  /**
   * Takes settings from a link. Unlike the reader's own, they start nothing.
   * @param {Map<string, Value>} values
   * @param {number[]} camera
   */
  adopt(values, camera) {
    [this.values, this.camera] = [values, camera];
    this.#showValues(values);
    this.act((demo) => [demo.reset(), this.#restore(demo)]);
  }

  /** Draws now, whether or not anything has changed. */
  draw() {
    this.act((demo) => this.#draw(demo));
  }

  /** Stops or starts time, and tells the demo nothing. @param {boolean} paused */
  pause(paused) {
    this.paused = paused;
    if (this.game) this.game.leftStopped = paused;
    if (paused) this.#speaker.hush();
    this.act((demo) => demo.set_paused(paused));
    if (this.live) this.#become(this.halted ? "paused" : "running");
    return this.summon();
  }

  /** The reader's pause, which in a game is the game's own. @param {boolean} halted */
  halt(halted) {
    // A pause screen would cover the frame that is being inspected.
    if (!this.live || !this.game || (halted && this.inspected)) return void this.pause(halted);
    if (halted) this.#speaker.hush();
    this.act((demo) => demo.halt(halted));
    this.draw();
  }

  /** Goes back to the preset, and gives a figure that has failed another try. */
  reset() {
    keeperOf(this)?.then((keeper) => keeper?.forget(this));
    [this.values, this.camera, this.file] = [new Map(), [], undefined];
    if (this.state === "failed") this.#become("still");
    this.say(this.act((demo) => demo.reset()) ?? "");
    this.summon();
    attend();
  }

  /** Starts or resumes, if the figure is in view and need not wait for a click. */
  attend() {
    const lately = this.#losses.filter((time) => performance.now() - time < 60_000);
    const waits =
      this.settings.game ||
      (reducedMotion.matches && !this.#welcome) ||
      lately.length >= MOST_LOSSES;
    this.picture.classList.toggle("waiting", waits);
    if (!isFullOfRuns()) this.note.withdraw("room");
    // A phone may hide the page without taking the focus, and a game should pause.
    if (document.hidden) this.#guard((demo) => demo.release_keys(!this.inspected));
    // Out of view its time stands still, and so must a long sound.
    if (!this.#seen() && this.#speaker.hush()) this.#guard((demo) => demo.cut_off());
    if (!this.#seen()) this.#stopClock();
    else if (this.live) this.#schedule();
    else if (!waits) this.#wake();
  }

  /** The reader wants this figure live, whatever else must give way. */
  async summon() {
    [this.#asked, this.#welcome, this.lastSeen] = [!this.live, true, performance.now()];
    await this.#wake();
  }

  /** Gives up the context and the instance, and shows the still. */
  sleep() {
    if (this.state === "failed") return;
    // A game starts over, so the pause and the notes of its last life would be out of place.
    if (this.game && this.live && !this.inspected) this.paused = false;
    this.note.withdraw("file");
    this.#demo = undefined;
    this.#stopClock();
    this.#surface.scale = 1;
    this.#speaker.hush();
    this.#grant(new Report());
    this.#surface.release();
    this.#overlay.show(new Report());
    this.#become("still");
  }

  #seen() {
    return this.visible && !document.hidden;
  }

  #stopClock() {
    this.#lastFrame = undefined;
    this.#resolution.interrupt();
  }

  #wake() {
    if (this.live || this.state === "failed") return;
    return (this.#waking ??= this.#load().finally(() => (this.#waking = undefined)));
  }

  async #load() {
    if (!("WebGL2RenderingContext" in window)) return this.#fail(NO_WEBGL);
    this.#become("loading");
    keeperOf(this);
    const loading = Promise.all([instantiate(this.example), this.#loadPanel(), this.#loadEdits()]);
    // A context is slow to make, so that is done during the download if it is nobody's loss.
    if (hasRoom()) this.#surface.acquire();
    let demo;
    try {
      [demo] = await loading;
    } catch (error) {
      return this.#fail(NO_DOWNLOAD, error);
    }
    // The reader may have opened their first file meanwhile, in another figure.
    const handFiles = await (await keeperOf(this))?.recall(this);
    const wanted = figures.has(this) && (this.#asked || this.#seen());
    if (this.#surface.isLost()) this.#surface.release();
    if (!wanted || !(this.gl || makeRoom(this.#asked))) {
      if (wanted) this.picture.classList.add("waiting");
      if (wanted && this.#asked) this.note.show(NO_ROOM, false, "room");
      this.#asked = false;
      this.#surface.release();
      return this.#become("still");
    }
    const gl = this.gl ?? this.#surface.acquire();
    if (!gl) return this.#fail(NO_WEBGL);
    [this.#demo, this.#asked, this.file] = [demo, false, undefined];
    this.note.withdraw("room");
    this.#guard((demo) => {
      const { renderer, floatSamples } = this.#surface.abilities;
      const complaint = demo.start(gl, this.preset, SEED, renderer, floatSamples);
      if (complaint) throw new Error(complaint);
      demo.set_paused(this.paused);
      demo.expect_touch(this.game?.touched ?? false);
      demo.keep_history(HISTORY_ROOM);
      this.#restore(demo);
      this.hooks.started?.(demo);
    });
    handFiles?.();
    this.draw();
  }

  /** @param {Demo} demo */
  #restore(demo) {
    this.values.forEach((value, param) => give(demo, param, value));
    if (this.camera.length) demo.set_camera(...this.camera);
  }

  async #loadEdits() {
    if (!isStored(this.editsKey)) return;
    const { editsOf } = await import("../inspect/edits.js");
    editsOf(this);
  }

  async #loadPanel() {
    const element = this.element.querySelector(".live-panel");
    if (!(element instanceof HTMLElement)) return;
    const { Panel } = await import("./panel.js");
    this.#panel ??= new Panel(element, (grid, cell) =>
      this.act((demo) => demo.point_at(grid, cell)),
    );
  }

  /**
   * @template T
   * @param {(demo: Demo) => T} call
   */
  #guard(call) {
    try {
      return this.#demo && call(this.#demo);
    } catch (error) {
      // three-d panics on a lost context, which may be before the event says that it is lost.
      if (this.#surface.isLost()) this.#recover();
      else if (this.hooks.rescue?.(error)) this.#restart();
      else this.#fail(PANICKED, error);
      return undefined;
    }
  }

  #restart() {
    this.sleep();
    setTimeout(() => this.summon());
  }

  #recover() {
    this.#losses.push(performance.now());
    this.sleep();
    setTimeout(attend);
  }

  /** @param {string} sentence @param {unknown} [cause] */
  #fail(sentence, cause) {
    if (cause) console.error(`${this.example}, ${this.preset}:`, cause);
    this.sleep();
    this.#become("failed");
    this.say(sentence, false);
    setTimeout(attend);
  }

  #schedule() {
    if (this.#request || !this.live || !this.#seen()) return;
    this.#request = requestAnimationFrame((now) => {
      this.#request = 0;
      if (this.#seen()) this.#guard((demo) => this.#advance(demo, now));
    });
  }

  /** @param {Demo} demo @param {number} now */
  #advance(demo, now) {
    if (this.settings.game && document.activeElement === this.canvas) this.#gamepad.poll(demo);
    const playable = this.game?.playable ?? true;
    const seconds = (now - (this.#lastFrame ?? now)) / 1000;
    if (playable) demo.advance(seconds * this.speed, seconds);
    const moves = demo.wants_frame();
    this.#resolution.adapt(now, moves, this.inspected || this.#gamePaused);
    if (moves || this.#surface.isStale()) this.#draw(demo);
    this.#lastFrame = playable && demo.wants_frame() ? now : undefined;
    // What a draw cost shows in how late the next frame comes.
    if (this.#lastFrame !== undefined || (playable && moves)) this.#schedule();
    else this.#resolution.rest(() => this.#sharpen());
  }

  /** Draws every pixel again, unless something has begun to move. */
  #sharpen() {
    if (this.#request) return;
    this.#surface.scale = 1;
    this.#redraw();
  }

  /** Draws at once, since a canvas that waited for the next frame would be seen stretched. */
  #redraw() {
    if (this.#seen() && this.#surface.isStale()) this.draw();
  }

  /** @param {Demo} demo */
  #draw(demo) {
    const report = new Report();
    const { width, height, ratio } = this.#surface.fit();
    const draw = () => demo.draw(width, height, ratio, report);
    if (this.hooks.drawing) this.hooks.drawing(demo, draw);
    else draw();
    this.values = report.values;
    this.camera = report.camera;
    this.paused = report.stopped;
    this.#showValues(report.values, report.readouts);
    this.#overlay.show(report);
    this.#panel?.show(report);
    this.#speaker.play(report);
    this.#grant(report);
    for (const readout of this.#readouts) {
      const text = report.readouts.get(readout.getAttribute("data-readout") ?? "") ?? "";
      if (readout.textContent !== text) readout.setAttribute("title", text);
      write(readout, text);
    }
    if (report.notes.length) {
      const ofFile = report.notes.every((note) => this.file && note.startsWith(this.file.name));
      this.note.show(report.notes.join(" "), false, ofFile ? "file" : undefined);
    }
    const state = this.halted ? "paused" : "running";
    const { handles, grids } = report;
    const gist = [handles.length, grids.length, this.file?.label, this.paused, this.inspected].join();
    if (state !== this.state || gist !== this.#gist) this.#become(state);
    this.#gist = gist;
  }

  /** Does what a frame asked of the page. @param {Report} report */
  #grant({ lockPointer, hideCursor, keepEscape, stopped, halted, inRun }) {
    // A figure may be waiting for this context.
    if (this.inRun && !inRun) setTimeout(attend);
    [this.inRun, this.#gamePaused] = [inRun, halted && !stopped];
    this.lock.wish(lockPointer && !this.paused);
    if (hideCursor !== this.#cursorHidden) this.canvas.style.cursor = hideCursor ? "none" : "";
    this.#cursorHidden = hideCursor;
    this.keepsEscape = keepEscape && !this.paused;
  }
}

/** @param {string} key */
function isStored(key) {
  try {
    return key in localStorage;
  } catch {
    return false;
  }
}

/**
 * @param {Demo} demo
 * @param {string} param
 * @param {Value} value
 * @returns {Complaint}
 */
function give(demo, param, value) {
  return typeof value === "string" ? demo.set(param, value) : demo.set(param, "", ...value);
}
