// What is shown of a deck that does not open: why, the way back to a version that did, and its file to mend.

import { inTurn } from "../data/queue.js";
import { get } from "../data/server.js";
import { at, saveChange, store } from "../data/store.js";
import { untilAnswered } from "../data/waiting.js";
import { button, h, latest, toast, update } from "../dom.js";
import { linkedProblems } from "../page/problems.js";
import { dayAndTime } from "../page/times.js";
import { t } from "../words.js";
import { FileMender } from "./file-mender.js";

/**
 * The last version that opened, and the lines in which the present one differs.
 * @typedef {{time: number, lines: {text: string, is_new: boolean}[], more_lines: number}} WayBack
 */

/** @returns {import("../page/screens.js").Screen} */
export function brokenScreen() {
  const problems = h("div", { role: "alert" });
  const wayBack = h("div");
  const mender = new FileMender();
  const cause = h("section.panel.cause", {}, h("h1", {}, t("broken.title")), problems);
  let shownVersion = "";

  const refresh = latest(async () => {
    const { version, broken, folder } = store.deck;
    if (!broken || version === shownVersion) return;
    update(problems, linkedProblems(broken));
    const path = at("/mending");
    const ways = await untilAnswered(() => inTurn(() => get(path)));
    shownVersion = version;
    const hasNoWay = !ways.way_back && !ways.file;
    update(
      wayBack,
      ways.way_back && wayBackPanel(ways.way_back),
      hasNoWay && h("p.panel", {}, t("broken.no-way", { folder })),
    );
    mender.show(ways.file, broken);
  });
  refresh();
  return { element: h(".screen.broken", {}, h("div", {}, cause, wayBack), mender.element), refresh };
}

/** Returns the notice that a broken version was set aside, or false if none was. */
export function setAsideNotice() {
  if (!store.deck.set_aside) return false;
  /** @param {boolean} isWanted */
  const settle = (isWanted) => saveChange(at("/mending/set-aside"), { bring_back: isWanted });
  return h(
    ".conflict.set-aside",
    {},
    h("p", {}, t("broken.set-aside", { time: dayAndTime(store.deck.set_aside) })),
    h(
      ".actions",
      {},
      button("", t("broken.bring-back"), () => settle(true)),
      button("", t("broken.forget"), () => settle(false)),
    ),
  );
}

/** @param {WayBack} wayBack */
function wayBackPanel({ time, lines, more_lines: count }) {
  const changes = lines.map(({ text, is_new: isNew }) => h(isNew ? "del" : "ins", {}, text));
  return h(
    "section.panel",
    {},
    h("h2", {}, t("broken.way-back")),
    h("p", {}, t("broken.way-back.help", { time: dayAndTime(time) })),
    button(".primary", t("broken.go-back"), goBack),
    changes.length > 0 && [
      h("p.note.legend", {}, t("broken.changes")),
      h(".changed-lines", { tabIndex: 0 }, changes),
      count > 0 && h("p.note", {}, t("broken.more-lines", { count })),
    ],
  );
}

async function goBack() {
  await saveChange(at("/mending/going-back"));
  toast(t("broken.went-back"));
}
