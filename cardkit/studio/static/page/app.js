// Starts the page, and keeps it in step with the server.

import { allDrafts } from "../data/draft.js";
import { listen } from "../data/events.js";
import { sendMemoryOnClosing } from "../data/memory.js";
import { reloadFailedPictures } from "../data/pictures.js";
import { noteTrouble } from "../data/queue.js";
import { Failure } from "../data/server.js";
import { poll, store } from "../data/store.js";
import { pause } from "../data/waiting.js";
import { explanation, toast } from "../dom.js";
import { t } from "../words.js";
import { watchComposing } from "../writing/composing.js";
import { closeMenu, drawBar, isSaving } from "./bar.js";
import { loadLanguage } from "./language.js";
import { drawNotices } from "./notices.js";
import { refreshScreen, route, screensHistory } from "./router.js";
import { redo, undo } from "./undo.js";

const POLL_MS = 600;
const TYPED_IN =
  "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=color])";

let isFramePlanned = false;

/** Draws the bar and the notices, once for all the changes of a moment. */
function drawFrame() {
  if (isFramePlanned) return;
  isFramePlanned = true;
  queueMicrotask(() => {
    isFramePlanned = false;
    drawBar();
    drawNotices();
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Escape") closeMenu(event);
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !store.key) return;
  const isTyping = event.target instanceof Element && event.target.matches(TYPED_IN);
  if (isTyping || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  const history = screensHistory() ?? { undo, redo };
  if (event.shiftKey || key === "y") history.redo();
  else history.undo();
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  if (!isSaving()) return;
  for (const draft of allDrafts()) draft.save();
  event.preventDefault();
}

/** A request that fails where no screen expected it is still explained. @param {PromiseRejectionEvent} event */
function explainFailure(event) {
  if (!(event.reason instanceof Failure)) return;
  event.preventDefault();
  if (event.reason.isUnreachable) noteTrouble(event.reason);
  else toast(explanation(event.reason));
}

async function keepInStep() {
  for (;;) {
    const wasChanged = !document.hidden && (await poll());
    if (wasChanged && !store.deck.broken) toast(t("changed-outside"));
    await pause(POLL_MS);
  }
}

await loadLanguage();

watchComposing();
listen("deck", refreshScreen);
listen("deck", drawFrame);
listen("saving", drawFrame);
listen("fonts", () => toast(t("fonts-download.done")));
listen("fonts", refreshScreen);
listen("reconnected", reloadFailedPictures);
addEventListener("hashchange", route);
addEventListener("hashchange", closeMenu);
addEventListener("click", closeMenu);
addEventListener("keydown", onKey);
addEventListener("beforeunload", askBeforeLeaving);
addEventListener("pagehide", sendMemoryOnClosing);
addEventListener("unhandledrejection", explainFailure);
// A file that misses its place must not replace the page.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => event.preventDefault());

drawFrame();
route();
keepInStep();
