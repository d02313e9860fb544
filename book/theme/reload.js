// Added to every page by `cargo xtask serve`, and never published. It has the page's figures
// compiled first, and says so while they wait. It reloads the page when the book has been
// rebuilt, and shows why when it could not be.
"use strict";

{
  /**
   * @typedef {object} News
   * @property {string} edition of the pages
   * @property {string} notice
   * @property {boolean} failed
   * @property {Record<string, string>} built the edition of each folder that has been compiled
   * @property {string[]} broken the folders that could not be
   */

  const WAITING = "This figure is being compiled. It will start by itself.";
  const BROKEN = "This figure's code does not compile. It will start when that is mended.";
  const edition = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src).search.slice(1);
  const banner = document.createElement("pre");
  banner.setAttribute("role", "status");
  banner.style.cssText = `position: fixed; inset: auto 1rem 1rem; z-index: 99; margin: 0;
    max-height: 50vh; overflow: auto; padding: 0.8rem 1rem; white-space: pre-wrap;
    font: 14px/1.5 monospace; color: #f4efe6; background: #0d2b33; border: 2px solid;
    border-radius: 6px`;

  /** @type {WebSocket} */
  let socket;
  /** @type {News["built"]} */
  let built = {};
  /** @type {News["broken"]} */
  let broken = [];
  /** @type {Map<string, string>} The edition of each folder that this page has fetched. */
  const fetched = new Map();
  /** @type {Map<string, (() => void)[]>} */
  const waiting = new Map();
  const step = document.documentElement.dataset.step;
  /** This page stands in for the API reference. */
  const awaitsApi = location.pathname.startsWith("/api/") && document.title === "Not found";

  /** @param {string} folder */
  const figuresOf = (folder) => document.querySelectorAll(`figure[data-example="${folder.replace("play/", "")}"]`);

  const ask = () => {
    const figures = [...document.querySelectorAll("figure[data-example]")];
    const shown = figures.map((figure) => `play/${figure.getAttribute("data-example")}`);
    const wanted = new Set([...waiting.keys(), ...fetched.keys(), ...shown, ...(awaitsApi ? ["api"] : [])]);
    if (socket.readyState === WebSocket.OPEN) socket.send([...wanted].join(" "));
  };

  /** Says why a folder's figures wait, or takes that back. @param {string} folder */
  const explain = (folder) => {
    const reason = built[folder] ? "" : broken.includes(folder) ? BROKEN : WAITING;
    const ofStep = folder === `world/${step}` ? document.querySelector("p[role=status]") : null;
    const inChapter = ofStep && frameElement?.parentElement?.querySelector(".step-message");
    if (inChapter && reason) inChapter.textContent = reason;
    for (const note of [ofStep, ...[...figuresOf(folder)].map((it) => it.querySelector(".live-message"))]) {
      if (note && ["", WAITING, BROKEN].includes(note.textContent ?? "")) note.textContent = reason;
    }
  };

  /** @param {string} address of something in a compiled folder */
  const whenBuilt = async (address) => {
    const folder = /(?:(?:play|world)\/[^/]+|decoders)(?=\/[^/]*$)/.exec(address)?.[0] ?? "";
    if (!built[folder]) {
      await new Promise((resolve) => {
        waiting.set(folder, [...(waiting.get(folder) ?? []), () => resolve(undefined)]);
        if (socket.readyState === WebSocket.OPEN) explain(folder);
        ask();
      });
    }
    fetched.set(folder, built[folder]);
  };

  /** @param {News} news */
  const hear = (news) => {
    ({ built, broken } = news);
    const isStale = [...fetched].some(([folder, was]) => built[folder] && built[folder] !== was);
    const hasNewPages = news.edition !== edition && news.edition !== "0";
    if (hasNewPages || isStale || (awaitsApi && built.api)) return location.reload();
    for (const [folder, resumers] of waiting) {
      explain(folder);
      if (!built[folder]) continue;
      waiting.delete(folder);
      resumers.forEach((resume) => resume());
    }
    const isOutdated = [...fetched.keys()].some((folder) => !built[folder]);
    const progress = awaitsApi ? "Writing the API reference…" : isOutdated ? "Compiling your change…" : "";
    const notice = news.notice || progress;
    banner.textContent = (news.failed ? "The build failed.\n" : "") + notice;
    banner.style.borderColor = news.failed ? "#ef6351" : "#c9973f";
    if (notice) document.body.append(banner);
    else banner.remove();
  };

  const listen = () => {
    socket = new WebSocket(`ws://${location.host}/__news`);
    socket.addEventListener("open", ask);
    socket.addEventListener("close", () => setTimeout(listen, 2000));
    socket.addEventListener("message", ({ data }) => hear(JSON.parse(data)));
  };

  Object.assign(globalThis, { smallworldsWhenBuilt: whenBuilt });
  // The page that the reader is looking at goes first.
  addEventListener("focus", ask);
  listen();
}
