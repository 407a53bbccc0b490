// The gallery, which shows the user's own cards in each look, and the line from which it is opened.

import { markedIfAbsent } from "../data/pictures.js";
import { query } from "../data/server.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";
import { openLooksDialog } from "./dialog.js";

/**
 * As services/looks.py describes it.
 * @typedef {object} Looks
 * @property {string[]} names
 * @property {string} chosen It may be a template that is none of them.
 * @property {string[]} cards The ids of those to show.
 */
/**
 * @typedef {object} Offer
 * @property {Looks} looks
 * @property {string} path The server's address for the deck, or for the import.
 * @property {string} version
 * @property {(look: string) => Promise<unknown>} choose
 */

const PICTURE_WIDTH = 300;

/**
 * Returns the name of the present look, with the button that opens the gallery.
 * @param {Offer} offer
 */
export function lookChooser(offer) {
  const { chosen } = offer.looks;
  const name = h("b", {}, t(`look.${chosen}`, {}, t("looks.own")));
  const help = h("span.note", {}, t(`look-help.${chosen}`, {}, ""));
  const open = button("", t("looks.open"), () => openGallery(offer), { "data-focus": "looks" });
  return h(".look-chooser", {}, h("p", {}, name, help), open);
}

/** @param {Offer} offer */
function openGallery(offer) {
  /** @param {string} look */
  const choose = async (look) => {
    if (look !== offer.looks.chosen) await offer.choose(look);
  };
  openLooksDialog({ title: t("looks.title") }, (run) => {
    const tiles = offer.looks.names.map((look) => lookTile(offer, look, () => run(() => choose(look))));
    return h(".look-tiles", {}, tiles);
  });
}

/**
 * Returns a button that shows some cards and their back in a look.
 * @param {Omit<Offer, "choose">} offer
 * @param {string} look
 * @param {() => void} choose
 */
export function lookTile({ looks, path, version }, look, choose) {
  /** @param {{card: string, back?: number}} side */
  const picture = (side) => {
    const address = `/api${path}/looks/${look}?${query({ ...side, width: PICTURE_WIDTH, v: version })}`;
    return markedIfAbsent(h("img.face", { loading: "lazy", alt: "", draggable: false, src: address }));
  };
  const sides = [...looks.cards.map((card) => ({ card })), { card: looks.cards[0], back: 1 }];
  const isChosen = look === looks.chosen;
  return h(
    "button.look-tile",
    { type: "button", onclick: choose, autofocus: isChosen, "aria-current": isChosen, "data-look": look },
    h("span.look-cards", {}, sides.map(picture)),
    h("b", {}, t(`look.${look}`), isChosen && h("small", {}, t("looks.present"))),
    h("span.note", {}, t(`look-help.${look}`)),
  );
}
