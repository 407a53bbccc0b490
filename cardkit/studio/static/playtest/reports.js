// The list of past reports, and the one that is shown.

import { addressOf, at, store } from "../data/store.js";
import { fill, h, update } from "../dom.js";
import { dayAndTime } from "../page/times.js";
import { language, t } from "../words.js";
import { changeList } from "./changes.js";

/** @typedef {import("./types.js").Report} Report */

const MOST_CHANGES = 3;

/** @param {number} turns */
function worded(turns) {
  return turns.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/**
 * Returns a link to a report, which says what it found and by which rules.
 * @param {Report} report
 * @param {boolean} isShown
 */
export function reportLink(report, isShown) {
  const turns = worded(report.mean_turns);
  let finding = t("playtest.turns", { turns });
  let unchanged = store.deck.is_scripted ? [] : [t("playtest.original-rules")];
  if (report.old_mean_turns !== null) {
    finding = t("playtest.compared", { turns, old: worded(report.old_mean_turns) });
    unchanged = [t("playtest.no-change")];
  }
  if (report.sweep) finding = report.sweep;
  const games = report.games.toLocaleString(language);
  const setup = t("playtest.setup", { time: dayAndTime(report.made), players: report.players, games });
  return h(
    "a.playtest-link",
    { href: addressOf("playtest", report.id), "aria-current": isShown, "data-focus": report.id },
    h("b", {}, finding),
    changeList(report.changes.length > 0 ? report.changes : unchanged, MOST_CHANGES),
    h("small", {}, setup),
  );
}

/** Shows one report. Its frame is as high as its content, so that only the page scrolls. */
export class ReportView {
  #toolbar = h(".playtest-toolbar");
  #page = h(".playtest-page");
  #shown = "";
  element = h("section.playtest-report", {}, this.#toolbar, this.#page);

  /**
   * @param {Report | undefined} report
   * @param {string} presentVersion
   */
  show(report, presentVersion) {
    if (!report) {
      update(this.#page, h("p.playtest-empty", {}, t("playtest.none")));
      return;
    }
    const warning = h("span.note", {}, report.version !== presentVersion && t("playtest.outdated"));
    update(this.#toolbar, warning, downloadLink(report.id));
    if (report.id !== this.#shown) fill(this.#page, reportFrame(report.id));
    this.#shown = report.id;
  }
}

/** @param {string} id */
function addressOfReport(id) {
  return `/api${at(`/playtests/${id}`)}`;
}

/**
 * Returns the button that saves a report.
 * @param {string} id
 */
export function downloadLink(id) {
  return h("a.button", { href: `${addressOfReport(id)}?download`, download: "" }, t("playtest.download"));
}

/**
 * Returns a frame that shows a report, and is as high as it.
 * @param {string} id
 */
export function reportFrame(id) {
  const address = addressOfReport(id);
  /** @type {HTMLIFrameElement} */
  const frame = h("iframe", { title: t("playtest.title"), sandbox: "allow-same-origin", src: address });
  frame.onload = () => {
    const content = frame.contentDocument?.documentElement;
    if (!content) return;
    lendFont(content.ownerDocument);
    const fit = () => frame.style.setProperty("height", `${content.offsetHeight + 1}px`);
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(content);
  };
  return frame;
}

/**
 * A report is one file with nothing to fetch, so it has the studio's font only while it is shown here.
 * @param {Document} report
 */
function lendFont(report) {
  const regular = new FontFace("Fira Sans", "url(/fonts/FiraSans-Regular.ttf)");
  const bold = new FontFace("Fira Sans", "url(/fonts/FiraSans-Bold.ttf)", { weight: "700" });
  // Chromium does not redraw a frame for a font of its parent's that arrives after it was added.
  for (const face of [regular, bold]) {
    face.load().then(
      () => report.fonts.add(face),
      () => {}, // the system's font will do
    );
  }
}
