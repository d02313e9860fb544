// What a page does under `cargo xtask serve`, with a stand-in for the server's socket.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Figure } from "./figure.js";
import { frames, host, inBrowser, site } from "./harness.js";

const RELOAD = readFileSync(new URL("../../book/theme/reload.js", import.meta.url));

function pretendSocket() {
  window.WebSocket = class extends EventTarget {
    static OPEN = 1;
    readyState = 1;
    send = (text) => (window.wanted = text);
    constructor() {
      super();
      window.tell = (news) => {
        const data = JSON.stringify({ edition: "7", notice: "", failed: false, broken: [], ...news });
        this.dispatchEvent(new MessageEvent("message", { data }));
      };
    }
  };
}

inBrowser("a figure that is not compiled yet says so, starts when it is, and follows an edit", async (page) => {
  let visits = 0;
  host.meddle = ({ path }, reply, next) => {
    if (path === "/reload.js") return reply.type("js").send(RELOAD);
    if (path !== "/sphere.html") return next();
    visits++;
    const html = readFileSync(site + path, "utf8").replace(/<script data-stem.*?<\/script>/s, "");
    reply.type("html").send(`${html}<script src="reload.js?7"></script>`);
  };
  await page.evaluateOnNewDocument(pretendSocket);
  await page.visit("sphere.html");
  const figure = new Figure(page, await page.$eval("figure.live", (it) => it.dataset.preset));
  await figure.scrollTo();
  await figure.says(".live-message", /being compiled/);
  assert.match(await page.evaluate(() => window.wanted), /^play\/sphere/);
  await page.evaluate(() => window.tell({ built: { "play/fog": "1" } }));
  await frames(page);
  assert.equal(await figure.state(), "loading");
  const fail = (folder) => window.tell({ built: {}, failed: true, broken: [folder] });
  await page.evaluate(fail, "play/sphere");
  assert.match(await figure.text(".live-message"), /does not compile/);
  await page.evaluate(fail, "play/fog");
  assert.match(await figure.text(".live-message"), /being compiled/);

  await page.evaluate(() => window.tell({ built: { "play/sphere": "1" } }));
  await figure.reach("running");
  assert.equal(await figure.text(".live-message"), "");
  await page.evaluate(() => window.tell({ built: {}, failed: true, notice: "<b>no</b>" }));
  assert.equal(await page.$eval("body > pre", (it) => it.textContent), "The build failed.\n<b>no</b>");
  assert.equal(visits, 1);
  // Chromium may hang if it is closed part way through loading a page.
  const reloaded = page.waitForNavigation();
  await page.evaluate(() => void setTimeout(window.tell, 0, { built: { "play/sphere": "2" } }));
  await reloaded;
  assert.equal(visits, 2);
});
