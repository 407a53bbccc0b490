// The parts of the import screen that are about files: choosing them, and what was chosen.

import { change } from "../data/queue.js";
import { at, store } from "../data/store.js";
import { ask, button, h } from "../dom.js";
import { t } from "../words.js";

/** @typedef {import("./pending-import.js").PendingImport} PendingImport */
/** @typedef {import("./view.js").ImportView} ImportView */

/**
 * Returns the unseen control that opens the system's choice of files.
 * @param {PendingImport} pending
 * @returns {HTMLInputElement}
 */
export function fileChooser(pending) {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.onchange = () => {
    const files = [...input.files];
    input.value = ""; // so that the same file can be chosen again once it is mended
    if (files.length > 0) takeFiles(pending, files);
  };
  return input;
}

/**
 * Uploads files. They are read first, since a browser cannot send a file again once it has been saved anew.
 * @param {PendingImport} pending
 * @param {File[]} files
 */
export async function takeFiles(pending, files) {
  const reads = await Promise.allSettled(
    files.map(async (file) => new File([await file.arrayBuffer()], file.name)),
  );
  // A folder that was dropped cannot be read.
  const copies = reads.filter((read) => read.status === "fulfilled").map((read) => read.value);
  await pending.addFiles(copies);
}

/**
 * Returns the invitation to choose the first files.
 * @param {HTMLInputElement} chooser
 */
export function dropPanel(chooser) {
  return h(
    "section.import-drop",
    {},
    h("h2", {}, t("import.drop")),
    h("p.note", {}, t("import.drop-help")),
    button(".primary", t("import.choose"), () => chooser.click(), { "data-focus": "files" }),
  );
}

/** Returns the offer of the open deck as a spreadsheet. */
export function downloadPanel() {
  return h(
    "section.panel.import-download",
    {},
    h("h2", {}, t("import.download")),
    h("p.note", {}, t(store.deck.is_bundled ? "import.download-bundled" : "import.download-help")),
    h("a.button", { href: `/api${at("/cards.xlsx")}`, download: "" }, t("import.download-go")),
  );
}

/**
 * Returns the names of the chosen files, with the ways to change them.
 * @param {PendingImport} pending
 * @param {ImportView} view
 * @param {HTMLInputElement} chooser
 */
export function chosenFiles(pending, view, chooser) {
  const names = [view.list_name, view.pictures > 0 && t("import.pictures", { count: view.pictures })];
  const clear = async () => {
    const body = h("p", {}, t("import.clear-ask"));
    if (await ask({ title: t("import.clear"), body, yes: t("import.clear") })) pending.send("/clear");
  };
  return h(
    ".import-files",
    {},
    h("b", {}, names.filter(Boolean).join(" · ")),
    button("", t("import.add"), () => chooser.click(), {
      title: t("import.add-help"),
      "data-focus": "files",
    }),
    button(".quiet", t("import.clear"), clear, { "data-focus": "clear" }),
  );
}

/**
 * Returns the offer to update a deck that the file has made before, in place of making a second one.
 * @param {PendingImport} pending
 * @param {import("./view.js").KnownDeck[]} decks
 */
export function knownDecksOffer(pending, decks) {
  if (decks.length === 0) return null;
  const offers = decks.map((deck) => {
    const handOver = async () => {
      await change("/import/hand-over", { deck: deck.key });
      location.hash = `#/${deck.key}/import`;
    };
    const label = [t("import.known-go", deck), decks.length > 1 && h("small", {}, ` (${deck.folder_name})`)];
    return button(".primary", label, () => pending.work(handOver), { "data-focus": `known ${deck.key}` });
  });
  return h(
    "section.import-known",
    {},
    h("b", {}, t("import.known")),
    h(".actions", {}, offers),
    h("span.note", {}, t("import.known-else")),
  );
}
