// The fields for the dedication and the box's photo, which are settings of the deck.

import { Draft } from "../data/draft.js";
import { at, store } from "../data/store.js";
import { fill, h, keepingFocus } from "../dom.js";
import { fields } from "../forms/fields.js";
import { showProblems } from "../forms/problems.js";
import { t } from "../words.js";

const KEYS = ["dedication", "box_picture"];

export class Gift {
  #body = h("fieldset.form", { disabled: store.deck.is_bundled });
  #otherProblems = h(".rest");
  /** @type {HTMLDetailsElement} */
  element = h("details.gift", {}, h("summary", {}, t("rulebook.gift")), this.#body, this.#otherProblems);

  /** @param {() => void} onchange */
  constructor(onchange) {
    this.draft = Draft.open({
      path: at("/edits"),
      stored: store.deck.settings,
      label: t("rulebook.gift"),
      onchange: (isReplaced) => {
        if (isReplaced) this.redraw();
        onchange();
      },
    });
    this.redraw();
  }

  redraw() {
    keepingFocus(this.#body, () => fill(this.#body, fields(this, store.deck.schemas.settings, [], KEYS)));
  }

  /** @param {import("../data/server.js").Problem[]} problems Those of the last preview. */
  showProblems(problems) {
    showProblems(this.#body, this.#otherProblems, this.draft.refusal?.problems ?? problems);
  }
}
