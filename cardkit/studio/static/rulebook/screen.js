// The Rulebook screen: the rulebook's parts beside its pages, which follow the typing.

import { Draft } from "../data/draft.js";
import { inTurn } from "../data/queue.js";
import { asFailure, get, post } from "../data/server.js";
import { at, store } from "../data/store.js";
import { RETRY_AFTER_ERROR_MS, RETRY_MS } from "../data/waiting.js";
import { button, choices, conflictBox, explanation, fill, h, keepingFocus, latest, update } from "../dom.js";
import { draftStatus } from "../page/draft-status.js";
import { t } from "../words.js";
import { Editor } from "./editor.js";
import { Gift } from "./gift.js";
import { startRulebook } from "./menus.js";
import { OldNames } from "./old-names.js";
import { Pages } from "./pages.js";
import { Parts } from "./parts.js";
import { Toolbar } from "./toolbar.js";

/** @typedef {import("./parts.js").Part} Part */
/** @typedef {import("../data/values.js").Values} Values */
/** @typedef {import("./parts.js").Offers & {parts: Values, labels: Values}} Stored */

const VIEWS = ["text", "pages", "box"];
const PREVIEW_PAUSE_MS = 200;

/** Returns the Rulebook screen. */
export function rulebookScreen() {
  return new RulebookScreen();
}

class RulebookScreen {
  #column = h(".writing");
  #status = h(".standing");
  #trouble = h(".trouble");
  #views = h(".views");
  #pages = new Pages(() => this.#preview());
  #gift = new Gift(() => this.#showStatus());
  #start = h(".panel.start");
  /** @type {{editor: Editor, toolbar: Toolbar, oldNames: OldNames} | null} Once the rulebook has come. */
  #controls = null;
  #loadedVersion = "";
  /** What the last preview was asked for. */
  #previewed = "";
  #timer = 0;
  #isLeft = false;
  /** The key of a text to go to, once the preview has told which part has it. */
  #wantedKey = "";
  /** @type {HTMLElement} */
  element = h(".screen.rulebook", {}, this.#views, this.#column, this.#pages.element);

  constructor() {
    this.#setView("text");
    this.#column.append(this.#trouble);
    for (const type of ["focusin", "pointerdown", "drop"]) {
      this.#gift.element.addEventListener(type, (event) => this.#followGift(event), { capture: true });
    }
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      if (!event.defaultPrevented) this.#controls?.editor.drop(event);
    });
    this.refresh();
  }

  refresh() {
    this.#gift.draft.adopt(store.deck.settings);
    if (store.deck.version !== this.#loadedVersion) this.#load();
  }

  /** @param {string | undefined} key That of a text, such as rulebook.your-turn. */
  visit(key) {
    this.#wantedKey = key ?? "";
    this.#goToWantedText();
  }

  leave() {
    this.#isLeft = true;
  }

  #load = latest(async () => {
    try {
      await inTurn(async () => {
        if (this.#isLeft || store.deck.version === this.#loadedVersion) return;
        const { version } = store.deck;
        const stored = await get(at("/rulebook"));
        this.#loadedVersion = version;
        if (!this.#isLeft) this.#adopt(stored);
      });
    } catch (caught) {
      this.#showFailure(asFailure(caught), () => this.#load());
    }
  });

  /** @param {Stored} stored */
  #adopt(stored) {
    if (this.#controls) {
      const { editor } = this.#controls;
      editor.offers = stored;
      editor.parts.draft.adopt(stored.parts);
      editor.labels.adopt(stored.labels);
    } else {
      this.#makeControls(stored);
    }
    this.#show();
  }

  /** @param {Stored} stored */
  #makeControls(stored) {
    const common = { label: t("tab.rulebook"), onchange: () => this.#show() };
    const parts = new Parts(Draft.open({ ...common, path: at("/rulebook/edits"), stored: stored.parts }));
    const labels = Draft.open({ ...common, path: at("/edits"), steps: ["labels"], stored: stored.labels });
    const editor = new Editor(parts, labels, stored, () => this.#followActivePart());
    const toolbar = new Toolbar(editor);
    const oldNames = new OldNames(editor);
    this.#controls = { editor, toolbar, oldNames };

    const isOwn = !store.deck.is_bundled;
    fill(
      this.#start,
      h("h2", {}, t("rulebook.none")),
      h("p", {}, t("rulebook.none.why")),
      isOwn && button(".primary", t("rulebook.start"), () => startRulebook(editor)),
    );
    fill(
      this.#column,
      isOwn && h(".top", {}, toolbar.element, this.#status),
      this.#trouble,
      oldNames.element,
      this.#gift.element,
      this.#start,
      editor.element,
      isOwn && h("p.note.drop-hint", {}, t("rulebook.picture.drop")),
    );
  }

  #show() {
    if (!this.#controls) return;
    const { editor, toolbar } = this.#controls;
    editor.show();
    toolbar.show();
    this.element.classList.toggle("is-empty", editor.parts.ids().length === 0);
    this.#showStatus();
    if (this.#previewed === this.#whatToPreview()) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#preview(), PREVIEW_PAUSE_MS);
  }

  #whatToPreview() {
    return JSON.stringify([this.#loadedVersion, this.#controls?.editor.parts.draft.values]);
  }

  /** The bar says when all is saved, so only what needs the user is shown here. */
  #showStatus() {
    if (!this.#controls) return;
    const { parts, labels, preview } = this.#controls.editor;
    const drafts = [parts.draft, labels, this.#gift.draft];
    const troubled = drafts.find((draft) => draft.conflicts.length > 0 || draft.needsMending);
    let content = troubled && [
      draftStatus(troubled),
      troubled.refusal?.problems.length && explanation(troubled.refusal),
    ];
    if (parts.draft.conflicts.length > 0) content = [partConflicts(parts.draft)];
    keepingFocus(this.#status, () => update(this.#status, content?.filter(Boolean)));
    this.#gift.showProblems(preview?.problems ?? []);
  }

  #preview = latest(async () => {
    if (!this.#controls || this.#isLeft) return;
    const { editor, oldNames } = this.#controls;
    this.#previewed = this.#whatToPreview();
    let preview;
    try {
      preview = await post(at("/rulebook/preview"), { edits: editor.parts.draft.edits });
    } catch (caught) {
      this.#showFailure(asFailure(caught), () => this.#preview());
      return;
    }
    if (this.#isLeft) return;
    const spotBefore = JSON.stringify(editor.preview?.parts[editor.activeId]?.spot);
    editor.preview = preview;
    fill(this.#trouble);
    this.#pages.show(preview);
    oldNames.show(preview.old_names);
    this.#show();
    if (spotBefore !== JSON.stringify(preview.parts[editor.activeId]?.spot)) this.#revealActivePart();
    this.#goToWantedText();
  });

  /**
   * @param {import("../data/server.js").Failure} failure
   * @param {() => unknown} retry
   */
  #showFailure(failure, retry) {
    if (failure.isUnreachable) setTimeout(retry, RETRY_MS);
    else fill(this.#trouble, explanation(failure));
    if (failure.status >= 500) setTimeout(retry, RETRY_AFTER_ERROR_MS);
  }

  #goToWantedText() {
    const key = this.#wantedKey;
    if (!key || !this.#controls?.editor.preview) return;
    this.#wantedKey = "";
    this.#setView("text");
    if (key === "dedication" || key === "box_picture") {
      this.#gift.element.open = true;
      this.#gift.element.querySelector("textarea")?.focus();
    } else if (!this.#controls.editor.visit(key)) {
      this.#controls.oldNames.open(key);
    }
  }

  #followActivePart() {
    if (this.element.dataset.view === "box") this.#setView("text");
    this.#controls?.toolbar.show();
    this.#revealActivePart();
  }

  #revealActivePart() {
    const editor = this.#controls?.editor;
    const spot = editor?.preview?.parts[editor.activeId]?.spot;
    if (spot) this.#pages.reveal(spot);
  }

  /** @param {Event} event */
  #followGift({ target }) {
    if (target instanceof HTMLTextAreaElement) this.#pages.reveal({ page: 0, down: 0.3 });
    const isOnPhoto = target instanceof Element && target.closest(".drop");
    const isBesideText = this.#pages.element.offsetParent !== null;
    if (isOnPhoto && isBesideText) this.#setView("box");
  }

  /**
   * A phone shows one of the three. A wider screen always shows the text, beside the pages or the box.
   * @param {string} view
   */
  #setView(view) {
    this.element.dataset.view = view;
    const options = VIEWS.map((each) => [each, t(`rulebook.view.${each}`)]);
    const onchange = (/** @type {string} */ chosen) => {
      this.element.dataset.view = chosen;
      this.#revealActivePart();
    };
    fill(this.#views, choices(t("rulebook.view"), options, view, onchange));
  }
}

/** @param {Draft} draft */
function partConflicts(draft) {
  const theirs = draft.conflicts.map((conflict) => {
    const [part] = /** @type {Part[]} */ (conflict.theirs ?? []);
    return `"${part?.text || part?.rows.flat().join(", ") || ""}"`;
  });
  return conflictBox(
    theirs.join(", "),
    () => draft.resolve("theirs"),
    () => draft.resolve("mine"),
  );
}
