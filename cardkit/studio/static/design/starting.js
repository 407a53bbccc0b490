// The dialog in which a design is started afresh: from blank, a frame, a bundled look or another deck.

import { fileInput, PHOTOS, takingDrops } from "../cards/files.js";
import { asFailure, get } from "../data/server.js";
import { at, saveChange, store } from "../data/store.js";
import { ask, button, h, select, sentence } from "../dom.js";
import { openLooksDialog } from "../looks/dialog.js";
import { lookTile } from "../looks/gallery.js";
import { t } from "../words.js";
import { uploadedName } from "./adding.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../looks/dialog.js").Run} Run */

/** @param {Session} session */
export function askHowToStart(session) {
  const { surroundings } = session;
  if (!surroundings) return;
  const words = { title: t("design.start.title"), help: t("design.start.help") };
  openLooksDialog(words, (run) => waysToStart(session, surroundings, run));
}

/**
 * @param {Session} session
 * @param {import("./types.js").Surroundings} surroundings
 * @param {Run} run
 */
function waysToStart(session, surroundings, run) {
  const { side } = session;
  /** @param {string} from @param {string} [name] */
  const startFrom = (from, name) => session.act({ do: "start", from, name });
  /** @param {File[]} files */
  const takeFrame = ([file]) => run(async () => startFrom("picture", await uploadedName(file)));
  const files = fileInput({ accept: PHOTOS }, takeFrame);

  const cards = [...new Set([side.card, ...surroundings.hardest.map(({ card }) => card)])].slice(0, 2);
  const gallery = {
    looks: { names: [], chosen: "", cards },
    path: at("/design"),
    version: store.deck.version,
  };
  const { looks } = surroundings;
  return [
    h(
      ".start-ways",
      {},
      way("blank", () => run(() => startFrom("blank"))),
      takingDrops(
        way("picture", () => files.click()),
        takeFrame,
      ),
      surroundings.can_go_back &&
        way(surroundings.is_kinds_own ? "shared" : "original", () => run(() => startFrom("original"))),
      otherDecks(run),
      files,
    ),
    h(
      ".look-tiles",
      {},
      looks.map((look) => lookTile(gallery, look, () => run(() => startFrom("look", look)))),
    ),
  ];
}

/**
 * @param {string} name
 * @param {() => unknown} start
 */
function way(name, start) {
  const help = h("span.note", {}, t(`design.start.${name}-help`));
  return button(".start-way", [h("b", {}, t(`design.start.${name}`)), help], start);
}

/** @param {Run} run */
function otherDecks(run) {
  const holder = h(".start-way", {}, h("b", {}, t("design.start.deck")));
  /** @param {{decks: {key: string, title: string, folder: string, is_bundled: boolean, broken: boolean}[]}} list */
  const offer = ({ decks }) => {
    const others = decks.filter(({ key, broken }) => key !== store.key && !broken);
    const options = others.map(({ key, title, folder, is_bundled }) => {
      const hasTwin = decks.some((deck) => deck.key !== key && deck.title === title);
      const place = is_bundled ? "cardkit" : folder.split(/[\\/]/).pop();
      return [key, hasTwin ? `${title} (${place})` : title];
    });
    const menu = select(options, "", undefined, { "aria-label": t("design.start.deck") });
    holder.append(
      h(
        ".row",
        {},
        menu,
        button("", t("design.start.copy"), () => run(() => copyLook(menu.value))),
      ),
    );
  };
  get("/decks").then(offer, asFailure);
  return holder;
}

/** @param {string} source The other deck's key. */
async function copyLook(source) {
  /** @type {{notes: string[]}} */
  const { notes } = await saveChange(at("/design/copy"), { source });
  if (notes.length === 0) return;
  const body = notes.map((note) => h("p", {}, sentence(note)));
  ask({ title: t("design.start.copied"), body, yes: t("ok"), no: null });
}
