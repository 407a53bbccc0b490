// The Design screen: things to add and the layers, the card, the hardest cards, and the selection's settings.

import { addressOf, cardNamed, go, pauseProblems, store, titled } from "../data/store.js";
import { button, choices, explanation, fill, h, keepingFocus, select, tick } from "../dom.js";
import { t } from "../words.js";
import { Adding } from "./adding.js";
import { Canvas } from "./canvas.js";
import { runKey } from "./commands.js";
import { Gestures } from "./gestures.js";
import { LayerList } from "./layer-list.js";
import { Notices } from "./notices.js";
import { Properties } from "./properties.js";
import { Session } from "./session.js";
import { askHowToStart } from "./starting.js";
import { Strip } from "./strip.js";

/** @typedef {import("./types.js").SideName} SideName */

const BACK = "back:"; // before a card's id, in the page's address
const ZOOMS = [1, 1.5, 2, 3, 4];

/** @returns {import("../page/screens.js").Screen} */
export function designScreen() {
  return new DesignScreen();
}

class DesignScreen {
  #session = new Session(() => this.#draw());
  #canvas = new Canvas(this.#session);
  #gestures = new Gestures(this.#session, this.#canvas);
  #adding = new Adding(this.#session, this.#canvas, this.#gestures);
  #layers = new LayerList(this.#session);
  #properties = new Properties(this.#session);
  #notices = new Notices(this.#session);
  #strip = new Strip(this.#session, show);
  /** @type {HTMLElement} */
  #toolbar = h(".design-toolbar");
  /** @type {HTMLElement} */
  #failure = h(".design-failure", {}, t("loading"));
  #resizing = new ResizeObserver(() => this.#canvas.draw());
  #drawnToolbar = "";
  #isLeft = false;

  /** @type {HTMLElement} */
  element = h(
    ".design",
    {},
    h(".design-side", {}, this.#adding.element, this.#layers.element),
    this.#toolbar,
    h(".design-stage", {}, this.#canvas.element, this.#failure),
    this.#strip.element,
    h(".design-settings", {}, this.#properties.element, this.#notices.element),
  );

  constructor() {
    pauseProblems(true);
    this.#adding.onNewWords = () => this.#properties.startTyping();
    this.#canvas.element.ondblclick = () => this.#properties.startTyping();
    this.#resizing.observe(this.#canvas.element);
    this.#canvas.element.onkeydown = (event) => this.#onKey(event);
    this.#layers.element.onkeydown = (event) => this.#onKey(event);
    this.#canvas.element.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
  }

  /** @param {string | undefined} detail */
  async visit(detail = "") {
    const isBack = detail.startsWith(BACK);
    const card = cardNamed(isBack ? detail.slice(BACK.length) : detail) ?? firstCard();
    if (!card) {
      fill(
        this.#failure,
        h("p", {}, t("design.no-cards")),
        h("a", { href: addressOf("cards") }, t("tab.cards")),
      );
      return;
    }
    if (isBack !== this.#session.side.isBack) this.#session.select([]);
    await this.#session.load({ card: card.id, isBack });
    this.#sharpen();
    this.#strip.check();
  }

  async refresh() {
    if (!cardNamed(this.#session.side.card)) return this.visit();
    await this.#session.refresh();
    if (!this.#isLeft) this.#strip.check();
  }

  leave() {
    this.#isLeft = true;
    this.#session.finish();
    this.#resizing.disconnect();
    pauseProblems(false);
  }

  #draw() {
    if (this.#isLeft) return;
    const { failure, view, isDragging } = this.#session;
    this.#canvas.draw();
    this.#notices.draw();
    if (isDragging) return;
    if (failure || view) fill(this.#failure, failure && explanation(failure));
    this.#drawToolbar();
    this.#adding.draw();
    this.#layers.draw();
    this.#strip.draw();
    this.#properties.draw();
  }

  #drawToolbar() {
    const { side, isEditable, view } = this.#session;
    const cards = store.deck.cards.map((card) => [card.id, titled(card), card.kind]);
    const drawn = JSON.stringify([side, cards, this.#canvas.zoom, Boolean(view)]);
    if (drawn === this.#drawnToolbar) return;
    this.#drawnToolbar = drawn;
    const sides = [
      ["face", t("design.face")],
      ["back", t("field.back")],
    ];
    /** @param {string} name */
    const turn = (name) => show({ ...side, isBack: name === "back" });
    /** @param {boolean} showsLines */
    const showLines = (showsLines) => {
      this.#canvas.showsLines = showsLines;
      this.#canvas.draw();
    };
    /** @param {boolean} isSnapping */
    const snap = (isSnapping) => (this.#gestures.isSnapping = isSnapping);
    const start = () => askHowToStart(this.#session);
    keepingFocus(this.#toolbar, () =>
      fill(
        this.#toolbar,
        button(".primary", t("design.start"), start, {
          disabled: !isEditable || !view,
          "data-focus": "start",
        }),
        choices(t("design.side"), sides, side.isBack ? "back" : "face", turn),
        cardMenu(side),
        tick(t("design.lines"), this.#canvas.showsLines, showLines),
        tick(t("design.snap"), this.#gestures.isSnapping, snap),
        h(
          ".zoom",
          {},
          this.#zoomButton(-1, "−", t("design.zoom-out")),
          this.#zoomButton(1, "+", t("design.zoom-in")),
        ),
      ),
    );
  }

  /**
   * @param {number} step
   * @param {string} mark
   * @param {string} label
   */
  #zoomButton(step, mark, label) {
    const disabled = !ZOOMS[ZOOMS.indexOf(this.#canvas.zoom) + step];
    return button("", mark, () => this.#zoom(step), {
      title: label,
      "aria-label": label,
      "data-focus": label,
      disabled,
    });
  }

  /** @param {number} step */
  #zoom(step) {
    const canvas = this.#canvas;
    canvas.zoom = ZOOMS[ZOOMS.indexOf(canvas.zoom) + step] ?? canvas.zoom;
    this.#draw();
    canvas.scrollToSelection();
    this.#sharpen();
  }

  /** Asks for a picture with as many pixels as the canvas shows, if the present one has fewer or far more. */
  #sharpen() {
    const wanted = this.#canvas.sharpWidth;
    const present = this.#session.pictureWidth;
    if (!this.#session.view || (wanted <= present && wanted > present / 2)) return;
    this.#session.pictureWidth = wanted;
    this.#session.load();
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.#zoom(event.deltaY < 0 ? 1 : -1);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape" && !this.#gestures.cancel()) this.#session.select([]);
    else if (runKey(this.#session, event)) event.preventDefault();
  }
}

/** @param {SideName} side */
function show({ card, isBack }) {
  go("design", isBack ? BACK + card : card);
}

/** Returns the card that shows most of a design. */
function firstCard() {
  /** @param {import("../data/deck.js").Card} card */
  const fullness = (card) => (card.copies > 0 ? Object.keys(card.values).length : 0);
  return store.deck.cards.toSorted((one, other) => fullness(other) - fullness(one)).at(0);
}

/**
 * Returns a menu of all the cards, by their kinds.
 * @param {SideName} side
 */
function cardMenu(side) {
  const marks = { "aria-label": t("design.card"), "data-focus": "card" };
  const menu = select([], "", (/** @type {string} */ card) => show({ ...side, card }), marks);
  for (const [kind, cards] of Map.groupBy(store.deck.cards, (card) => card.kind)) {
    const options = cards.map((card) => h("option", { value: card.id }, titled(card)));
    if (kind) menu.append(h("optgroup", { label: store.deck.kinds[kind] ?? kind }, options));
    else menu.append(...options);
  }
  menu.value = side.card;
  return menu;
}
