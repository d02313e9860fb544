// Chooses how many pixels a moving figure can afford, from how long its frames take.

/** @import { Surface } from "./surface.js" */

const FRAME_MS = 1000 / 60;
/** Frames that take longer than this are being missed, and those under the next are not. */
const SLOW_MS = 1.5 * FRAME_MS;
const EASY_MS = 1.1 * FRAME_MS;
/** A verdict waits for this long and this many frames, so that one slow frame decides nothing. */
const SPELL_MS = 400;
const SPELL_FRAMES = 3;
/** The easy spells before more pixels are first tried. Each try doubles the wait. */
const FIRST_PATIENCE = 8;
const STEP_UP = 1.25;
/** A figure that has not changed for this long is at rest. */
const REST_MS = 200;

/** Keeps a surface at its pace while it moves, and sharp otherwise. */
export class Resolution {
  /** @type {number | undefined} When the last frame was, if something was drawn in it. */
  #drawnAt;
  #pace = new Pace();
  #restTimer = 0;
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** Call before each frame. @param {number} now @param {boolean} moves @param {boolean} isStudied */
  adapt(now, moves, isStudied) {
    const surface = this.#surface;
    if (this.#drawnAt !== undefined) this.#pace.record(now - this.#drawnAt, surface.leastScale);
    if (isStudied) surface.scale = 1;
    else if (moves) surface.scale = this.#pace.scale;
    // A frame that also resizes the canvas is no guide.
    this.#drawnAt = moves && !isStudied && !surface.isStale() ? now : undefined;
  }

  /** The wait for the next frame will say nothing of the last one's cost. */
  interrupt() {
    this.#drawnAt = undefined;
  }

  /** Calls `sharpen` after a while, if there are pixels to give back. @param {() => void} sharpen */
  rest(sharpen) {
    this.interrupt();
    clearTimeout(this.#restTimer);
    if (this.#surface.scale < 1) this.#restTimer = setTimeout(sharpen, REST_MS);
  }
}

export class Pace {
  /** The share of the screen's pixels to draw, along each side. */
  scale = 1;
  /** @type {number[]} */
  #times = [];
  /** @type {{ scale: number, time: number } | undefined} How things stood before it went down. */
  #before;
  /** A time that fewer pixels did not shorten, as when a phone saves power at 30 frames a second. */
  #tolerated = SLOW_MS;
  #easySpells = 0;
  #patience = FIRST_PATIENCE;

  /**
   * @param {number} milliseconds from a frame that was drawn to the next chance to draw
   * @param {number} least the lowest scale that is worth looking at
   */
  record(milliseconds, least) {
    const times = this.#times;
    times.push(milliseconds);
    if (times.length < SPELL_FRAMES || times.reduce((a, b) => a + b) < SPELL_MS) return;
    const time = times.sort((a, b) => a - b)[(times.length - 1) >> 1];
    this.#times = [];
    this.#easySpells = time < EASY_MS ? this.#easySpells + 1 : 0;
    if (time > this.#tolerated) this.#lower(time, least);
    else this.#before = undefined;
    if (time < EASY_MS) this.#tolerated = SLOW_MS;
    if (this.scale < 1 && this.#easySpells >= this.#patience) {
      this.scale = Math.min(1, this.scale * STEP_UP);
      this.#easySpells = 0;
      this.#patience *= 2;
    }
  }

  /** @param {number} time @param {number} least */
  #lower(time, least) {
    if (this.scale > least) {
      this.#before ??= { scale: this.scale, time };
      // The work goes with the area. It falls by steps, unless another verdict would take seconds.
      const share = Math.max(time > SPELL_MS ? 0 : 0.5, Math.sqrt(FRAME_MS / time));
      this.scale = Math.max(least, this.scale * share);
      return;
    }
    if (this.#before && time > 0.9 * this.#before.time) {
      [this.scale, this.#tolerated] = [this.#before.scale, 1.25 * time];
    }
    this.#before = undefined;
  }
}
