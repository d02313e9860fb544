// What a page's figures share: the knowledge of which are in view, and a few GL contexts.

/** @import { Figure } from "./figure.js" */

const MOST_CONTEXTS = 4;

/** @type {Set<Figure>} */
export const figures = new Set();

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const figure = [...figures].find(({ frame }) => frame === target);
    if (!figure) continue;
    if (figure.visible || isIntersecting) figure.lastSeen = performance.now();
    figure.visible = isIntersecting;
  }
  attend();
});

document.addEventListener("visibilitychange", attend);

/** Starts or resumes whatever is in view. */
export function attend() {
  for (const figure of figures) figure.attend();
}

/** @param {Figure} figure */
export function enrol(figure) {
  figures.add(figure);
  watcher.observe(figure.frame);
}

/** @param {Figure} figure */
export function dismiss(figure) {
  figures.delete(figure);
  watcher.unobserve(figure.frame);
  figure.sleep();
  figure.tenure.abort();
}

const withContexts = () => [...figures].filter((figure) => figure.gl);

export const hasRoom = () => withContexts().length < MOST_CONTEXTS;

/**
 * Frees a context if all are taken, from the figure that was seen longest ago. One that is
 * in view gives way only to a figure that the reader has asked for.
 * @param {boolean} asked
 * @returns {boolean} whether there is now room
 */
export function makeRoom(asked) {
  if (hasRoom()) return true;
  const live = withContexts();
  live.sort((a, b) => Number(a.visible) - Number(b.visible) || a.lastSeen - b.lastSeen);
  if (live[0].visible && !asked) return false;
  live[0].sleep();
  return true;
}
