// A figure's canvas: its GL context, and one of its pixels for each of the screen's.

import { find } from "./dom.js";

/** As the offscreen host draws the stills: opaque and antialiased. */
/** @type {WebGLContextAttributes} */
const ATTRIBUTES = { alpha: false, antialias: true, depth: true, stencil: false };

/** three-d turns these on, and each waits for the GPU. That can be done during a download. */
const SLOW_EXTENSIONS = /float|compress|anisotropic|timer_query|parallel|multiview/;

/** @type {WeakMap<WebGLProgram, string>} So that the inspector can tell what a frame uses. */
export const sources = new WeakMap();

/** @typedef {{ width: number, height: number, ratio: number }} Fit */

export class Surface {
  /** @type {WebGL2RenderingContext | null} */
  gl = null;
  /** @type {ResizeObserverSize | undefined} */
  #devicePixels;
  #box = { inlineSize: 0, blockSize: 0 };
  /** @type {Fit | undefined} Kept until the room changes, as every frame asks for it. */
  #fit;
  #picture;
  #lost;

  /**
   * @param {HTMLElement} picture
   * @param {{ resized: () => void, lost: () => void, signal: AbortSignal }} listeners
   */
  constructor(picture, { resized, lost, signal }) {
    this.canvas = /** @type {HTMLCanvasElement} */ (find(picture, "canvas"));
    this.#picture = picture;
    this.#lost = lost;
    const changed = () => {
      this.#fit = undefined;
      resized();
    };
    const watcher = new ResizeObserver(([entry]) => {
      this.#box = entry.contentBoxSize[0];
      this.#devicePixels = entry.devicePixelContentBoxSize?.[0];
      changed();
    });
    watcher.observe(picture);
    signal.addEventListener("abort", () => watcher.disconnect());
    // Moving to another screen changes the ratio and nothing else.
    const watchRatio = () => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener("change", () => [watchRatio(), changed()], { once: true, signal });
    };
    watchRatio();
  }

  acquire() {
    const { width, height } = this.#picture.getBoundingClientRect();
    this.#box = { inlineSize: width, blockSize: height };
    this.#fit = undefined;
    [this.canvas.width, this.canvas.height] = this.#size();
    this.canvas.addEventListener("webglcontextlost", this.#lost);
    const gl = (this.gl = this.canvas.getContext("webgl2", ATTRIBUTES));
    if (!gl) return null;
    for (const name of gl.getSupportedExtensions() ?? []) {
      if (SLOW_EXTENSIONS.test(name)) gl.getExtension(name);
    }
    const attach = gl.attachShader.bind(gl);
    gl.attachShader = (program, shader) => {
      sources.set(program, `${sources.get(program) ?? ""}${gl.getShaderSource(shader)}`);
      attach(program, shader);
    };
    return gl;
  }

  /** A canvas keeps its context for life, so a fresh one takes its place. */
  release() {
    const [old, gl] = [this.canvas, this.gl];
    if (!gl) return;
    const focused = document.activeElement === old;
    old.removeEventListener("webglcontextlost", this.#lost);
    if (!gl.isContextLost()) gl.getExtension("WEBGL_lose_context")?.loseContext();
    this.gl = null;
    this.canvas = /** @type {HTMLCanvasElement} */ (old.cloneNode());
    old.replaceWith(this.canvas);
    if (focused) this.canvas.focus({ preventScroll: true });
  }

  /** Some browsers give their own name for the renderer's, unless asked another way. */
  renderer() {
    const gl = this.gl;
    const name = String(gl?.getParameter(gl.RENDERER));
    const more = name === "WebKit WebGL" && gl?.getExtension("WEBGL_debug_renderer_info");
    return more ? String(gl?.getParameter(more.UNMASKED_RENDERER_WEBGL)) : name;
  }

  isLost() {
    return this.gl?.isContextLost() ?? false;
  }

  /** Has the room for the canvas changed since it was last fitted? */
  isStale() {
    const [width, height] = this.#size();
    return width !== this.canvas.width || height !== this.canvas.height;
  }

  /** @returns {Fit} */
  fit() {
    if (this.#fit) return this.#fit;
    if (this.isStale()) [this.canvas.width, this.canvas.height] = this.#size();
    // A GPU may give less than it was asked for.
    const width = this.gl?.drawingBufferWidth || 1;
    const height = this.gl?.drawingBufferHeight || 1;
    return (this.#fit = { width, height, ratio: (devicePixelRatio * width) / this.canvas.width });
  }

  /** The browser's own count of device pixels settles the rounding, where it has one. */
  #size() {
    return /** @type {const} */ (["inlineSize", "blockSize"]).map((side) => {
      const [reckoned, counted] = [this.#box[side] * devicePixelRatio, this.#devicePixels?.[side]];
      const agree = counted && Math.abs(counted - reckoned) < 1;
      return agree ? counted : Math.max(1, Math.round(reckoned));
    });
  }
}
