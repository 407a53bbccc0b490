// Undoes and redoes what this tab did, the latest first.

import { allDrafts, draftOf } from "../data/draft.js";
import { deliver, savingInTurn } from "../data/queue.js";
import { asFailure } from "../data/server.js";
import { reload, store } from "../data/store.js";
import { alterStacks, undoStacks } from "../data/undo-stack.js";
import { explanation, toast } from "../dom.js";
import { t } from "../words.js";

/** @typedef {import("../data/draft.js").Draft} Draft */

/** Returns the draft on screen whose typing is not saved, which is then the last thing that was done. */
function unsavedDraft() {
  return allDrafts().findLast((draft) => draft.isOpen && !draft.isSaved);
}

/** Tells whether there is anything to undo. */
export function canUndo() {
  return undoStacks(store.key).undo.length > 0 || Boolean(unsavedDraft());
}

/** Tells whether there is anything to redo. */
export function canRedo() {
  return undoStacks(store.key).redo.length > 0;
}

/**
 * Throws away a draft's unsaved typing, in a way that Redo takes back.
 * @param {Draft} draft
 */
export function discardTyping(draft) {
  const typing = draft.discard();
  alterStacks(draft.deck, (stacks) => stacks.redo.push({ typing }));
  toast(t("unsaved.discarded"));
}

/** Takes back the last change. */
export async function undo() {
  await saveOpenDrafts();
  const refused = unsavedDraft();
  if (refused) discardTyping(refused);
  else await takeStep("undo", "redo");
}

/** Makes again the last change that was taken back. */
export async function redo() {
  await saveOpenDrafts();
  await takeStep("redo", "undo");
}

function saveOpenDrafts() {
  const waiting = allDrafts().filter((draft) => draft.isOpen && !draft.refusal);
  return Promise.all(waiting.map((draft) => draft.save()));
}

/**
 * @param {"undo" | "redo"} from
 * @param {"undo" | "redo"} to
 */
function takeStep(from, to) {
  const deck = store.key;
  return savingInTurn(async () => {
    const step = undoStacks(deck)[from].at(-1);
    if (!step) return;
    if ("typing" in step) {
      alterStacks(deck, (stacks) => stacks[from].pop());
      draftOf(step.typing).restore(step.typing);
      return;
    }
    try {
      const reply = await deliver(`/decks/${deck}/undo`, { ticket: step.ticket });
      alterStacks(deck, (stacks) => {
        stacks[from].pop();
        if (reply.ticket) stacks[to].push({ ticket: reply.ticket });
      });
      toast(reply.message);
    } catch (caught) {
      const failure = asFailure(caught);
      // A step that can never be taken must not block those before it.
      if (failure.status < 500) alterStacks(deck, (stacks) => stacks[from].pop());
      toast(explanation(failure));
    }
    await reload();
  });
}
