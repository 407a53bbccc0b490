// A game at the table. A move is chosen step by step: the card, then what is done with it.

import { button, fill, h, tick } from "./dom.js";
import { get, post } from "./server.js";
import { face, store } from "./store.js";
import { t } from "./words.js";

const BOT_PAUSE_MS = 700;

export function gameTable(game, lang, first, quit) {
  const element = h(".table");
  let [picture, path, hint, timer, isBusy, hasLeft] = [first, [], null, null, false, false];
  let isQuick = localStorage.getItem("quick bots") === "true";
  let [pool, used] = [new Map(), new Map()];

  // Pictures are used again, so that the table does not flicker.
  function image(card, back) {
    const name = `${card.id} ${back}`;
    const found = pool.get(name)?.pop() ?? face(card.id, { lang, back, alt: back ? "" : card.label });
    used.set(name, [found, ...(used.get(name) ?? [])]);
    found.title = found.alt;
    return found;
  }

  async function act(route, body) {
    if (isBusy) return;
    isBusy = true;
    try {
      picture = await post(`/games/${game}/${route}`, { step: picture.step, ...body }).catch(() =>
        get(`/games/${game}`),
      );
    } finally {
      isBusy = false;
    }
    [path, hint] = [[], null];
    draw();
  }

  const optionAt = (steps) =>
    steps.reduce(({ options }, step) => options.find((each) => each.label === step), {
      options: picture.menu,
    });

  function choose(steps) {
    const { move } = optionAt(steps);
    if (move) return act("moves", { move });
    path = steps;
    draw();
  }

  async function askForHint() {
    const { steps } = await get(`/games/${game}/hint`);
    [hint, path] = [steps, []];
    draw();
  }

  const isHinted = (steps) => Boolean(hint) && steps.every((step, index) => hint[index] === step);

  function zone(each) {
    const look = `${each.complete ? ".complete" : ""}${each.cards.length ? "" : ".empty"}`;
    return h(
      `.zone${look}`,
      { css: { "--ink": each.ink ?? "#ffffff55" } },
      h(
        ".stack",
        {},
        each.cards.map((card) => image(card)),
      ),
      h("b", {}, each.label),
      h("small", {}, each.note),
    );
  }

  function seat(number) {
    const [hand, ...zones] = picture.view.zones.filter((each) => each.seat === number);
    const look = `${number === picture.view.turn_of ? ".active" : ""}${number === picture.view.seat ? ".own" : ""}`;
    return h(
      `section.seat${look}`,
      {},
      h("h2", {}, picture.names[number], " ", h("small", {}, hand.note)),
      h(".zones", {}, zones.map(zone)),
    );
  }

  function pile(each) {
    const top = each.cards.at(-1);
    const back =
      !top &&
      each.size > 0 &&
      image(
        store.deck.cards.find((card) => card.copies),
        1,
      );
    return h(
      `.zone${each.size ? "" : ".empty"}`,
      {},
      h(".stack", {}, top ? image(top) : back),
      h("b", {}, each.label),
      h("small", {}, each.note),
    );
  }

  function prompt() {
    if (picture.is_over) {
      const words =
        picture.winner === null
          ? t("game.drawn")
          : picture.winner === picture.view.seat
            ? t("game.won")
            : t("game.lost", { name: picture.names[picture.winner] });
      return h(
        ".prompt.over",
        {},
        h("h2", { role: "status" }, words),
        button(".primary", t("game.again"), quit),
      );
    }
    if (!picture.moves.length) return h(".prompt", {}, h("h2", {}, t("game.waiting")));
    const options = optionAt(path).options.filter((each) => !each.in_hand);
    const option = (label) =>
      button(`.option${isHinted([...path, label]) ? ".hinted" : ""}`, label, () => choose([...path, label]));
    return h(
      ".prompt",
      {},
      h("h2", { role: "status" }, path.join(" › ") || picture.view.question),
      h(
        ".options",
        {},
        options.map((each) => option(each.label)),
        path.length > 0 && button(".quiet", t("game.back"), () => ((path = path.slice(0, -1)), draw())),
      ),
    );
  }

  // The first step of the moves that play this card from the hand.
  const startOf = (card) => picture.menu.find((each) => each.in_hand && each.card.id === card.id)?.label;

  function held(card) {
    const start = startOf(card);
    const look = start && isHinted([start]) ? ".hinted" : "";
    return button(`.bare${look}`, image(card), () => choose([start]), {
      disabled: !start,
      "aria-pressed": Boolean(start) && path[0] === start,
    });
  }

  function draw() {
    if (hasLeft) return;
    const hadKeyboard = element.contains(document.activeElement) || document.activeElement === document.body;
    const { view, names, told } = picture;
    const hand = view.zones.find((each) => each.seat === view.seat);
    [pool, used] = [used, new Map()];
    const log = h(
      "ol.log",
      { tabIndex: 0, "aria-label": t("game.log") },
      told.map((line, index) => h(line.turn !== told[index - 1]?.turn ? "li.turn" : "li", {}, line.text)),
    );
    fill(
      element,
      h(
        ".felt",
        {},
        h(
          ".rivals",
          {},
          names.map((_, number) => number !== view.seat && seat(number)),
        ),
        seat(view.seat),
        prompt(),
        h(".hand", { role: "group", "aria-label": hand.label }, hand.cards.map(held)),
      ),
      h(
        "aside",
        {},
        h(".piles", {}, view.zones.filter((each) => each.seat === null).map(pile)),
        log,
        h(
          ".actions",
          {},
          button("", t("game.hint"), askForHint, { disabled: !picture.moves.length }),
          button("", t("undo"), () => act("undo"), { disabled: !picture.can_undo }),
          button("", t("game.leave"), quit),
        ),
        tick(t("game.quick"), isQuick, (on) => localStorage.setItem("quick bots", (isQuick = on))),
      ),
    );
    log.scrollTop = log.scrollHeight;
    const next = [".hinted", path.length && ".option", ".hand button:enabled", ".prompt button"]
      .filter(Boolean)
      .map((each) => element.querySelector(each))
      .find(Boolean);
    if (hadKeyboard) next?.focus({ preventScroll: true });
    clearTimeout(timer);
    if (!picture.is_over && !picture.moves.length)
      timer = setTimeout(() => act("moves"), isQuick ? 0 : BOT_PAUSE_MS);
  }

  queueMicrotask(draw);
  return { element, leave: () => (clearTimeout(timer), (hasLeft = true)) };
}
