// The pictures of the rulebook's pages and of the box, as they will print.

import { addressOf, at } from "../data/store.js";
import { RETRY_AFTER_ERROR_MS } from "../data/waiting.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const PAGE_WIDTH = 1100;
const BOX_WIDTH = 600;
const ROOM_ABOVE = 90; // pixels, over the part that is being edited

export class Pages {
  #pages = h(".sheets", {}, h("p.note", {}, t("rulebook.drawing")));
  #box = h(".walls");
  #onmissing;
  /** @type {HTMLElement} */
  element = h(
    ".printed",
    { tabIndex: 0, role: "region", "aria-label": t("rulebook.view.pages") },
    this.#pages,
    h(".box", {}, this.#box, h("a.button", { href: addressOf("print", "box") }, t("rulebook.box.print"))),
  );

  /** @param {() => void} onmissing Is called when the studio no longer has a picture, as after a restart. */
  constructor(onmissing) {
    this.#onmissing = onmissing;
  }

  /** @param {import("./parts.js").Preview} preview */
  show({ pages, box }) {
    this.#pages.querySelector(".note")?.remove();
    const titles = pages.map((_, index) => t("rulebook.page", { number: index + 1, pages: pages.length }));
    this.#showPictures(this.#pages, pages, titles, PAGE_WIDTH);
    this.#showPictures(this.#box, box, [t("rulebook.box.front"), t("rulebook.box.back")], BOX_WIDTH);
  }

  /**
   * Scrolls to a spot on a page, unless it is in view already.
   * @param {{page: number, down: number}} spot
   */
  reveal({ page, down }) {
    const image = this.#pages.children[page];
    if (!image) return;
    const top = image.offsetTop + down * image.offsetHeight;
    const { scrollTop, clientHeight } = this.element;
    const isInView = top >= scrollTop && top <= scrollTop + clientHeight * 0.7;
    if (!isInView) this.element.scrollTop = top - ROOM_ABOVE;
  }

  /**
   * Each picture keeps its element, which shows the old page until the new one has come.
   * @param {HTMLElement} holder
   * @param {string[]} names
   * @param {string[]} titles
   * @param {number} width
   */
  #showPictures(holder, names, titles, width) {
    while (holder.children.length > names.length) holder.lastElementChild?.remove();
    while (holder.children.length < names.length) holder.append(this.#newPicture());
    for (const [index, image] of [...holder.querySelectorAll("img")].entries()) {
      image.alt = titles[index];
      if (image.dataset.name === names[index]) continue;
      image.dataset.name = names[index];
      image.src = `/api${at("/rulebook/pages/")}${names[index]}?width=${width}`;
    }
  }

  #newPicture() {
    const image = h("img", { loading: "lazy", draggable: false });
    image.onerror = () => {
      delete image.dataset.name;
      setTimeout(this.#onmissing, RETRY_AFTER_ERROR_MS);
    };
    return image;
  }
}
