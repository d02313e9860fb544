// Locks the pointer while a demo wishes it. Where that is refused, drags work as usual.

/** @import { Figure } from "./figure.js" */

export class Lock {
  #wished = false;
  #finger = false;
  #figure;

  /** @param {Figure} figure */
  constructor(figure) {
    this.#figure = figure;
    const tell = () => {
      // A lock may be granted after the wish for it has passed.
      if (!this.#wished) this.release();
      figure.act((demo) => demo.look(this.held, 0, 0));
    };
    document.addEventListener("pointerlockchange", tell, { signal: figure.tenure.signal });
    figure.picture.addEventListener("mousemove", ({ movementX, movementY }) => {
      if (this.held) figure.act((demo) => demo.look(true, movementX, -movementY));
    });
    figure.element.addEventListener("pointerdown", ({ pointerType }) => {
      this.#finger = pointerType === "touch";
    });
    figure.picture.addEventListener("mousedown", ({ target }) => {
      if (target === figure.canvas) this.#request();
    });
    // Tab takes the keys elsewhere, and the mouse should go with them.
    figure.picture.addEventListener("focusout", () => this.release());
  }

  get held() {
    return document.pointerLockElement === this.#figure.canvas;
  }

  /** @param {boolean} wished */
  wish(wished) {
    if (wished === this.#wished) return;
    this.#wished = wished;
    if (!wished) this.release();
    else if (document.activeElement === this.#figure.canvas) this.#request();
  }

  release() {
    if (this.held) document.exitPointerLock();
  }

  async #request() {
    if (!this.#wished || this.held || this.#finger) return;
    try {
      await this.#figure.canvas.requestPointerLock();
    } catch {
      // The demo sees that the pointer is free, and the next click asks again.
    }
  }
}
