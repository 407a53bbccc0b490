// Each text beside its translation, and the card that shows it.

import {
  ask,
  button,
  choices,
  conflictBox,
  explanation,
  fill,
  folded,
  h,
  keepingFocus,
  labelled,
  latest,
  problemList,
  select,
  update,
} from "./dom.js";
import { get, post } from "./server.js";
import { at, cardNamed, face, go, inTurn, reload, saved, store } from "./store.js";
import { languageName, languageOptions, t } from "./words.js";

const FILTERS = {
  all: null,
  missing: ["missing"],
  stale: ["stale"],
  "too-long": ["too-long"],
  other: ["same", "number", "placeholder", "glyph", "script", "broken"],
};
const APPROVABLE = ["stale", "same", "number", "placeholder"];
const SUGGESTED = "en es ca eu gl fr de it pt pt-BR nl sv da nb fi pl cs hu ro el ru uk tr ja zh ko".split(
  " ",
);
const AT_A_TIME = 60;

let lastLanguage = null;

export function translateScreen() {
  const [toolbar, list, stage, trouble] = [h(".toolbar"), h(".texts"), h(".samples"), h(".rest")];
  const element = h(".translate", {}, h("section", {}, toolbar, trouble, list), h("aside.stage", {}, stage));
  const rows = new Map();
  let [lang, loaded, filter, words, most] = [null, null, "all", "", AT_A_TIME];

  const matches = (row, name) =>
    !FILTERS[name] || row.text.findings.some((each) => FILTERS[name].includes(each.state));

  function drawToolbar() {
    const others = store.deck.languages.slice(1);
    const counted = Object.keys(FILTERS).map((name) => [
      name,
      [t(`filter.${name}`), " ", h("b", {}, [...rows.values()].filter((row) => matches(row, name)).length)],
    ]);
    const search = (event) => ((words = event.target.value), drawList());
    keepingFocus(toolbar, () =>
      update(
        toolbar,
        lang &&
          select(languageOptions(others), lang, (code) => go("translate", code), {
            "aria-label": t("field.language"),
            "data-focus": "lang",
          }),
        !store.deck.is_bundled &&
          button(lang ? "" : ".primary", t("add-language"), addLanguage, { "data-focus": "add" }),
        lang &&
          h("input", {
            type: "search",
            value: words,
            placeholder: t("search"),
            "aria-label": t("search"),
            "data-focus": "search",
            oninput: search,
          }),
        lang && choices(t("filter"), counted, filter, (name) => ((filter = name), drawList())),
      ),
    );
  }

  // Only when asked: a row must not vanish from a filter as soon as it is mended.
  function drawList() {
    const found = [...rows.values()].filter(
      (row) =>
        matches(row, filter) &&
        folded(`${row.text.source} ${row.text.text} ${row.text.key}`).includes(folded(words)),
    );
    const heads = h(
      ".text.heads",
      {},
      h("span", {}, languageName(store.deck.languages[0])),
      h("span", {}, languageName(lang)),
    );
    const more = () => {
      const next = found[most];
      most += 4 * AT_A_TIME;
      drawList();
      next.input.focus();
    };
    fill(
      list,
      heads,
      found.slice(0, most).map((row) => row.element),
      found.length > most && button(".more", t("show-more", { count: found.length - most }), more),
      !found.length && h("p.note", {}, t("no-texts")),
    );
    show(found.slice(0, most).find((row) => row.text.card)?.text);
  }

  function show(text) {
    const shown = (code) =>
      h(
        "figure",
        {},
        face(text.card, { width: 520, lang: code === lang && lang }),
        h("figcaption", {}, languageName(code)),
      );
    fill(
      stage,
      text?.card ? [shown(lang), shown(store.deck.languages[0])] : h("p.note", {}, t("no-card-for-text")),
    );
  }

  const preview = latest(async (row) => {
    const shown = await post(at(`/texts/${lang}/preview?width=520`), {
      key: row.text.key,
      new: row.input.value,
    }).catch(() => null);
    if (!shown?.image || document.activeElement !== row.input) return;
    stage.querySelector("img").src = shown.image;
    if (row.isDirty()) fill(row.notes, problemList(shown.problems, { placed: false }));
  });

  function textRow(first) {
    const input = h("textarea", {
      rows: 1,
      lang,
      readOnly: store.deck.is_bundled,
      "aria-label": first.source,
      value: first.text,
    });
    const [source, notes] = [h("p"), h(".notes")];
    const row = {
      text: first,
      base: first.text,
      input,
      notes,
      isDirty: () => input.value.trim() !== row.base.trim(),
    };

    row.save = (approve = false) =>
      inTurn(async () => {
        if (!row.isDirty() && !approve) return true;
        const typed = input.value;
        try {
          const result = await post(at(`/texts/${input.lang}`), {
            key: first.key,
            old: row.base,
            new: typed,
            approve,
          });
          row.base = typed;
          await saved(result);
          return true;
        } catch (failure) {
          fill(notes, explanation(failure));
          if (failure.error === "conflict") await reload();
          return false;
        }
      });

    row.adopt = (text) => {
      if (!row.isDirty() && input.value.trim() !== text.text.trim()) input.value = text.text;
      if (input.value.trim() === text.text.trim()) row.base = text.text;
      row.text = text;
      fill(source, text.source);
      if (row.base.trim() !== text.text.trim()) {
        const settle = (value) => () => (
          (row.base = text.text),
          (input.value = value ?? input.value),
          row.adopt(text),
          row.save()
        );
        fill(notes, conflictBox(JSON.stringify(text.text), settle(text.text), settle()));
      } else if (!row.isDirty()) {
        const canApprove =
          text.findings.length > 0 &&
          text.findings.every((each) => APPROVABLE.includes(each.state)) &&
          !store.deck.is_bundled;
        const details = text.findings.filter((each) => !["missing", "stale", "same"].includes(each.state));
        update(
          notes,
          text.findings.map((each) =>
            h(`span.chip.is-${each.state}`, { title: each.message }, t(`state.${each.state}`)),
          ),
          canApprove && button(".quiet", t("approve"), () => (input.focus(), row.save(true))),
          details.map((each) => h("small", {}, each.message)),
        );
      }
    };

    input.onfocus = () => show(row.text);
    input.oninput = () => preview(row);
    input.onchange = () => row.save();
    row.element = h(
      ".text",
      {},
      h("div", {}, h("small", {}, whereabouts(first)), source),
      h("div", {}, input, notes),
    );
    return row;
  }

  const load = latest(async () => {
    const [asked, version] = [lang, store.deck.version];
    const texts = await get(at(`/texts/${asked}`)).catch(
      (failure) => void fill(trouble, explanation(failure)),
    );
    if (!texts || asked !== lang || version !== store.deck.version) return;
    fill(trouble);
    const isNew = texts.map((text) => text.key).join() !== [...rows.keys()].join();
    const known = new Map(rows);
    rows.clear();
    for (const text of texts)
      rows
        .set(text.key, known.get(text.key) ?? textRow(text))
        .get(text.key)
        .adopt(text);
    drawToolbar();
    if (isNew) drawList();
    if (isNew && document.activeElement === document.body) toolbar.querySelector("select").focus();
  });

  function refresh() {
    if (lang && loaded !== store.deck.version) load();
    loaded = store.deck.version;
  }

  function visit(code) {
    const others = store.deck.languages.slice(1);
    [lang, loaded, filter] = [
      [code, lastLanguage].find((each) => others.includes(each)) ?? others[0],
      null,
      "all",
    ];
    lastLanguage = lang;
    rows.clear();
    fill(stage);
    fill(toolbar);
    fill(list, h("p.note", {}, t(lang ? "loading" : "no-translations")));
    drawToolbar();
    refresh();
  }

  function addLanguage() {
    const other = h("input", { placeholder: "pt-BR", pattern: "[A-Za-z]{2,3}([\\-_][A-Za-z0-9]+)*" });
    const listed = select(
      languageOptions(SUGGESTED.filter((code) => !store.deck.languages.includes(code))).sort((a, b) =>
        a[1].localeCompare(b[1]),
      ),
    );
    const act = () =>
      inTurn(async () => {
        const made = await post(at("/languages"), { lang: other.value || listed.value });
        await reload();
        go("translate", made.lang);
      });
    ask({
      title: t("add-language"),
      body: [labelled(t("field.language"), listed), labelled(t("other-language"), other)],
      yes: t("add"),
      act,
    });
  }

  const dirty = () => [...rows.values()].filter((row) => row.isDirty());
  const settle = async () => (await Promise.all(dirty().map((row) => row.save()))).every(Boolean);
  return { element, visit, refresh, settle, isDirty: () => dirty().length };
}

function whereabouts({ key }) {
  const [section, id, ...rest] = key.split(".");
  if (section === "cards") return `${cardNamed(id)?.name ?? id} · ${t(`field.${rest[0]}`, {}, rest[0])}`;
  return id ? `${t(`section.${section}`)}${section === "labels" ? ` · ${id}` : ""}` : t(`field.${section}`);
}
