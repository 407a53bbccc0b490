// The notices below the bar: that the studio is away, that typing is not saved, that a deck is read-only.

import { allDrafts, draftOf } from "../data/draft.js";
import { downloadFontsAgain, fontsDownload } from "../data/fonts-download.js";
import { connection } from "../data/queue.js";
import { store } from "../data/store.js";
import { allUnsaved, nameOf } from "../data/unsaved.js";
import { button, h, keepingFocus, update } from "../dom.js";
import { t } from "../words.js";
import { askForCopy } from "./screens.js";
import { discardTyping } from "./undo.js";

const MOST_LISTED = 3;

const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));

let isFontsNoticeHidden = false;

/** Draws the notices as things now stand. */
export function drawNotices() {
  const away = connection.trouble && h(".notice.error", { role: "alert" }, t(`error.${connection.trouble}`));
  update(trouble, away || fontsNotice());
  keepingFocus(notices, () => update(notices, store.key && deckNotices()));
}

function fontsNotice() {
  const { state, command } = fontsDownload;
  if (state === "none" || state === "done") return null;
  const words = h("span", {}, t(`fonts-download.${state}`));
  if (state === "running") return h(".notice.fonts", { role: "status" }, words, h("progress"));
  if (isFontsNoticeHidden) return null;
  const hide = () => {
    isFontsNoticeHidden = true;
    drawNotices();
  };
  return h(
    ".notice.fonts",
    { role: "alert" },
    words,
    command ? h("code", {}, command) : button(".primary", t("fonts-download.again"), downloadFontsAgain),
    button(".quiet", t("fonts-download.hide"), hide),
  );
}

function deckNotices() {
  if (store.deck.is_bundled) {
    const copy = button(".primary", t("make-copy"), () => askForCopy(store.deck), { "data-focus": "copy" });
    return h(".notice.bundled", {}, h("span", {}, t("bundled")), copy);
  }
  const onScreen = allDrafts().filter((draft) => draft.isOpen);
  const names = onScreen.map((draft) => draft.name);
  const left = allUnsaved().filter((unsaved) => unsaved.isRefused && !names.includes(nameOf(unsaved)));
  return left.slice(0, MOST_LISTED).map(unsavedNotice);
}

/** @param {import("../data/unsaved.js").Unsaved} unsaved */
function unsavedNotice(unsaved) {
  const name = nameOf(unsaved);
  const discard = () => discardTyping(draftOf(unsaved));
  return h(
    ".notice.unsaved",
    { role: "alert", "data-name": name },
    h("span", {}, t("unsaved.notice", { label: unsaved.label })),
    h("a.button.primary", { href: unsaved.address }, t("unsaved.go")),
    button("", t("unsaved.discard"), discard),
  );
}
