// The labels and handles that sit on a picture.

/** @import { Figure } from "./figure.js" */
/** @import { Pin, Report } from "./report.js" */

import { ARROWS, add, clamp, clipSpace, find, isShortcut, write } from "./dom.js";

/** How far an arrow key moves a handle, in clip space, and how far with Shift. */
const NUDGE = 0.02;
const SHOVE = 0.1;
/** A label of no more letters than this fits inside its handle. */
const INITIALS = 2;

export class Overlay {
  /** @type {HTMLElement[]} */
  #labels = [];
  /** @type {Map<string, { element: HTMLElement, at: number[] }>} */
  #handles = new Map();
  #figure;
  #layer;

  /** @param {Figure} figure */
  constructor(figure) {
    this.#figure = figure;
    this.#layer = find(figure.element, ".live-overlay");
  }

  /** @param {Pick<Report, "labels" | "handles">} report */
  show({ labels, handles }) {
    if (!(labels.length + handles.length + this.#labels.length + this.#handles.size)) return;
    this.#labels.splice(labels.length).forEach((label) => label.remove());
    labels.forEach((pin, index) => {
      const label = (this.#labels[index] ??= add(this.#layer, "span", "live-label"));
      write(label, pin.text);
      place(label, pin);
    });
    for (const [param, { element }] of this.#handles) {
      if (handles.some(({ text }) => text === param)) continue;
      this.#handles.delete(param);
      element.remove();
    }
    for (const pin of handles) {
      const handle = this.#handles.get(pin.text) ?? this.#addHandle(pin.text);
      handle.at = place(handle.element, pin);
      handle.element.classList.toggle("low", pin.y < -0.6);
    }
  }

  /** @param {string} param */
  #addHandle(param) {
    const element = add(this.#layer, "button", "live-handle");
    const handle = { element, at: [0, 0] };
    const label = this.#figure.settings.handles[param];
    element.type = "button";
    element.dataset.handle = param;
    element.setAttribute("aria-label", `${label}: drag, or use the arrow keys`);
    add(element, "span", label.length > INITIALS ? "live-tag" : "").textContent = label;

    /** @param {number} x @param {number} y */
    const moveTo = (x, y) => {
      handle.at = [clamp(x, -1, 1), clamp(y, -1, 1)];
      this.#figure.act((demo) => demo.drag_handle(param, handle.at[0], handle.at[1]));
    };
    // From the pointer to the handle's centre, so that it does not jump when it is grabbed.
    let grip = [0, 0];
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      grip = clipSpace(this.#layer, event).map((along, axis) => handle.at[axis] - along);
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", (event) => {
      if (!element.hasPointerCapture(event.pointerId)) return;
      const [x, y] = clipSpace(this.#layer, event);
      moveTo(x + grip[0], y + grip[1]);
    });
    element.addEventListener("keydown", (event) => {
      const way = ARROWS[event.code];
      if (!way || isShortcut(event)) return;
      event.preventDefault();
      const stride = event.shiftKey ? SHOVE : NUDGE;
      moveTo(handle.at[0] + way[0] * stride, handle.at[1] + way[1] * stride);
    });
    this.#handles.set(param, handle);
    return handle;
  }
}

/**
 * The stylesheet turns these fractions into a place that is inside the picture.
 * @param {HTMLElement} element
 * @param {Pin} pin
 */
function place(element, pin) {
  const [x, y] = [clamp(pin.x, -1, 1), clamp(pin.y, -1, 1)];
  element.style.setProperty("--x", ((1 + x) / 2).toFixed(4));
  element.style.setProperty("--y", ((1 - y) / 2).toFixed(4));
  return [x, y];
}
