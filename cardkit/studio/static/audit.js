// What the deck is made of, and a count of a real box against it.

import { button, explanation, fill, h, keepingFocus, problemList, select } from "./dom.js";
import { printOnly } from "./print.js";
import { get } from "./server.js";
import { at, cardNamed, face, store, titled } from "./store.js";
import { languageOptions, nearestLanguage, t } from "./words.js";

export function auditScreen() {
  const element = h(".audit");
  const memory = `counted ${store.key}`; // a count takes a while, and must survive a reload
  const counted = new Map(Object.entries(JSON.parse(localStorage.getItem(memory) ?? "{}")));
  let [loaded, lang] = [null, nearestLanguage(store.deck)];

  async function refresh() {
    if (loaded === store.deck.version) return;
    loaded = store.deck.version;
    try {
      const audit = await get(at("/audit"));
      fill(
        element,
        composition(audit),
        counting(store.deck.cards.filter((card) => card.copies).map((card) => [card.id, card.copies])),
      );
    } catch (failure) {
      fill(element, explanation(failure));
    }
  }

  function counting(box) {
    const summary = h(".toolbar.tally");
    const have = (id) => counted.get(id) ?? 0;
    const updates = [];

    function update(changes) {
      for (const [id, count] of changes) counted.set(id, Math.max(0, count));
      localStorage.setItem(memory, JSON.stringify(Object.fromEntries(counted)));
      updates.forEach((each) => each());
      const missing = box.map(([id, copies]) => [id, copies - have(id)]).filter(([, count]) => count > 0);
      const sum = (pairs) => pairs.reduce((total, [, count]) => total + count, 0);
      const surplus = sum(box.map(([id, copies]) => [id, Math.max(0, have(id) - copies)]));
      const isBegun = box.some(([id]) => have(id));
      const words = [
        t(!isBegun ? "audit.unbegun" : missing.length ? "audit.missing" : "audit.complete", {
          count: sum(missing),
        }),
        surplus > 0 && t("audit.surplus", { count: surplus }),
      ];
      keepingFocus(summary, () =>
        fill(
          summary,
          h("b", { role: "status" }, words.filter(Boolean).join(" · ")),
          h("span.count"),
          button("", t("audit.none"), () => update(box.map(([id]) => [id, 0])), { "data-focus": "none" }),
          button("", t("audit.all"), () => update(box), { "data-focus": "all" }),
          button(".primary", t("audit.print"), () => printOnly(Object.fromEntries(missing), lang), {
            disabled: !missing.length || !isBegun,
          }),
        ),
      );
    }

    function tile([id, copies]) {
      const name = titled(cardNamed(id));
      const number = h("output");
      const toggle = button(
        ".bare",
        face(id, { lang }),
        () => update([[id, have(id) >= copies ? 0 : copies]]),
        { "aria-label": name, title: name },
      );
      const step = (sign, by, label) =>
        button("", sign, () => update([[id, have(id) + by]]), { "aria-label": `${label}: ${name}` });
      updates.push(() => {
        number.value = `${have(id)} / ${copies}`;
        toggle.setAttribute("aria-pressed", have(id) >= copies);
      });
      return h(
        ".counted",
        {},
        toggle,
        h(".stepper", {}, step("−", -1, t("audit.fewer")), number, step("+", 1, t("audit.more"))),
      );
    }

    const choose = (code) => (([lang, loaded] = [code, null]), refresh());
    const languages =
      store.deck.languages.length > 1 &&
      h("label.row", {}, t("audit.language"), select(languageOptions(store.deck.languages), lang, choose));
    const tiles = box.map(tile);
    update([]);
    return h(
      "section",
      {},
      h("h2", {}, t("audit.count")),
      h(".toolbar", {}, h("span.note", {}, t("audit.count-help")), languages),
      summary,
      h(".gallery.small", {}, tiles),
    );
  }

  refresh();
  return { element, refresh };
}

function composition(audit) {
  const { kinds, colours, cards } = store.deck;
  const copies = (test) => cards.filter(test).reduce((sum, card) => sum + card.copies, 0);
  const byKind = Object.entries(audit.by_kind).map(([id, count]) => [
    kinds[id] ?? t("audit.no-kind"),
    count,
    "var(--blue)",
  ]);
  const byColour = Object.entries(colours).map(([id, colour]) => [
    colour.name,
    copies((card) => card.colours.includes(id)),
    colour.ink,
  ]);
  const verdict = !audit.compared ? "uncompared" : audit.ok ? "matches" : "differs";
  return h(
    "section.composition",
    {},
    h(
      ".panel.verdict",
      {},
      h("b.figure", {}, audit.total),
      h("p", {}, t("audit.distinct", { distinct: audit.distinct })),
      h(`p.status.${verdict}`, {}, t(`audit.${verdict}`)),
      !audit.ok &&
        h(
          "details",
          {},
          h("summary", {}, t("audit.differences")),
          problemList(
            audit.diagnostics.map((each) => ({ ...each, severity: "warning" })),
            { placed: false },
          ),
        ),
    ),
    chart(t("audit.by-kind"), byKind),
    byColour.length > 0 && chart(t("audit.by-colour"), byColour),
  );
}

function chart(title, bars) {
  const most = Math.max(1, ...bars.map(([, count]) => count));
  const row = ([name, count, ink]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, h("i", { css: { width: `${(88 * count) / most}%`, background: ink } }), count),
    );
  return h(".panel", {}, h("h2", {}, title), h("table.chart", {}, bars.map(row)));
}
