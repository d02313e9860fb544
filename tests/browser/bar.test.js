// The bar under a picture, at every width.

import assert from "node:assert/strict";
import { Figure } from "./figure.js";
import { drop, magenta, save } from "./files.js";
import { DESKTOP, PHONE, frames, inBrowser } from "./harness.js";

const WIDTHS = [360, 390, 430, 520, 560, 610, 630, 680, 730, 750, 900];

/** Runs in the page. What is cut off, or has made a row taller than its buttons. */
function misfits(bar) {
  const [hint, tool] = [".live-hint", "[data-tool=reset]"].map((it) => bar.querySelector(it));
  const faults = {
    "has no hint": !hint.textContent,
    "cuts the hint": hint.scrollHeight > hint.clientHeight + 1 || hint.scrollWidth > hint.clientWidth,
    "is stretched by the hint": hint.offsetHeight > tool.offsetHeight,
    "is too wide": bar.scrollWidth > bar.clientWidth,
  };
  return Object.keys(faults).filter((it) => faults[it]).map((it) => `at ${innerWidth} px it ${it}`);
}

for (const [reader, viewport] of [["finger", PHONE], ["mouse", DESKTOP]]) {
  for (const example of ["sphere", "skybox"]) {
    const check = async (page) => {
      await page.visit(`${example}.html`);
      const preset = await page.$eval("figure.live:has(.live-file)", (it) => it.dataset.preset);
      const figure = await new Figure(page, preset).run();
      await figure.withFigure((it) => it.pause(true));
      const found = [];
      const tryEachWidth = async () => {
        // With the focus, the hint is at its longest.
        await figure.focus();
        for (const width of WIDTHS) {
          await page.setViewport({ ...viewport, width });
          await frames(page);
          found.push(...(await figure.read(".live-bar", misfits)));
        }
      };
      await tryEachWidth();
      await figure.scrollTo();
      await drop(figure, save("the harbour on the last evening of our holiday.bmp", magenta()));
      await figure.says(".live-file", /holiday/);
      await tryEachWidth();
      assert.deepEqual(found, []);
    };
    inBrowser(`${example}: the hint for a ${reader} is whole, with a file or without`, check, viewport);
  }
}
