// Choose paper, backs and cards; see the sheets; download.

import {
  button,
  choices,
  explanation,
  fill,
  h,
  keepingFocus,
  labelled,
  latest,
  problemList,
  select,
  tick,
} from "./dom.js";
import { fileAddress, post, query } from "./server.js";
import { at, go, store, titled } from "./store.js";
import { languageOptions, nearestLanguage, t } from "./words.js";

const EXPORTS = ["singles", "png", "tuckbox", "gamecrafter", "mpc", "tts", "xlsx"];
const MOST_PAGES = 60; // shown of one file

const paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
const options = { paper, backs: "none", low_ink: false, draft: false, blanks: false, gap: 0, offset: [0, 0] };
let chosen = {};

const title = () => store.deck.folder.split(/[\\/]/).pop();

export function printOnly(only, lang) {
  chosen = { ...ownChoices(), which: "some", only, lang };
  go("print");
}

// These belong to one deck, and the other options to the printer.
const ownChoices = () =>
  chosen.key === store.key
    ? chosen
    : { key: store.key, which: "all", only: {}, lang: nearestLanguage(store.deck) };

export function printScreen() {
  chosen = ownChoices();
  const [controls, result, exported] = [
    h(".controls"),
    h("section.result", { "aria-busy": true }),
    h(".rest", { role: "status" }),
  ];
  let built = store.deck.version;

  const build = latest(async () => {
    const only = Object.fromEntries(Object.entries(chosen.only).filter(([, copies]) => copies > 0));
    if (chosen.which === "some" && !Object.keys(only).length)
      return fill(result, h("p.note", {}, t("print.pick")));
    result.setAttribute("aria-busy", true);
    const asked = {
      ...options,
      lang: chosen.lang,
      changed: chosen.which === "changed",
      only: chosen.which === "some" ? only : null,
    };
    fill(result, await post(at("/builds"), asked).then(sheets, stopped));
    result.setAttribute("aria-busy", false);
  });

  const change = (holder, key) => (value) => {
    holder[key] = value;
    keepingFocus(controls, drawControls);
    build();
  };

  function stopped(failure) {
    if (chosen.which === "changed" && failure.problems?.some((each) => each.code === "no-last-build"))
      return h("p.note", {}, t("print.no-baseline"));
    if (!failure.problems?.length) return explanation(failure); // no draft would help
    const errors = failure.problems.filter((each) => each.severity === "error");
    return h(
      ".panel",
      {},
      h("h2", {}, t("print.stopped")),
      explanation({ ...failure, problems: errors }),
      !options.draft && button("", t("print.as-draft"), () => change(options, "draft")(true)),
    );
  }

  function drawControls() {
    const group = (key, holder, values) =>
      h(
        ".field",
        {},
        h("span.label", {}, t(`print.${key}`)),
        choices(
          t(`print.${key}`),
          values.map((value) => [value, t(`print.${key}.${value}`)]),
          holder[key],
          change(holder, key),
        ),
      );
    const flag = (key) => tick(t(`print.${key}`), options[key], change(options, key), { "data-focus": key });
    const number = (label, value, range, set) =>
      labelled(
        label,
        h("input", {
          type: "number",
          value,
          ...range,
          "data-focus": label,
          onchange: (event) => event.target.checkValidity() && set(Number(event.target.value)),
        }),
      );
    const shift = (axis) =>
      number(t(`print.offset-${"xy"[axis]}`), options.offset[axis], { min: -10, max: 10, step: 0.1 }, (mm) =>
        change(options, "offset")(options.offset.with(axis, mm)),
      );
    const copies = (card) =>
      h(
        "label.row",
        {},
        h("span", {}, `${card.name} `, h("small", {}, card.details)),
        h("input", {
          type: "number",
          min: 0,
          max: 1000,
          value: chosen.only[card.id] ?? 0,
          oninput: (event) => ((chosen.only[card.id] = Math.floor(event.target.value)), build()),
        }),
      );
    const picked = (card) => chosen.only[card.id] > 0;
    fill(
      controls,
      store.deck.languages.length > 1 &&
        labelled(
          t("field.language"),
          select(languageOptions(store.deck.languages), chosen.lang, change(chosen, "lang"), {
            "data-focus": "lang",
          }),
        ),
      group("paper", options, ["a4", "letter", "a3"]),
      group("backs", options, ["none", "duplex", "fold"]),
      h("small", {}, t(`print.backs.${options.backs}.help`)),
      group("which", chosen, ["all", "changed", "some"]),
      chosen.which === "some" &&
        h(".picks", {}, store.deck.cards.toSorted((a, b) => picked(b) - picked(a)).map(copies)),
      flag("low_ink"),
      h(
        "details",
        { open: controls.querySelector("details")?.open || options.draft },
        h("summary", {}, t("more-options")),
        flag("blanks"),
        flag("draft"),
        number(t("print.gap"), options.gap, { min: 0, max: 20 }, change(options, "gap")),
        options.backs === "duplex" && h(".pair", {}, shift(0), shift(1)),
      ),
    );
  }

  const about = h("small", {}, t(`export.${EXPORTS[0]}.help`));
  const format = select(
    EXPORTS.map((name) => [name, t(`export.${name}`)]),
    EXPORTS[0],
    (name) => fill(about, t(`export.${name}.help`)),
    { "aria-label": t("export.title") },
  );
  const make = button("", t("download"), async () => {
    make.disabled = true;
    fill(exported, h("p.note", {}, t("export.working")));
    try {
      const { job, name, problems } = await post(at("/exports"), {
        to: format.value,
        lang: chosen.lang,
        draft: options.draft,
        paper: options.paper,
      });
      fill(exported, problemList(problems));
      h("a", { href: fileAddress(job, name, title()), download: "" }).click();
    } catch (failure) {
      fill(exported, explanation(failure));
    }
    make.disabled = false;
  });

  function refresh() {
    if (built !== store.deck.version) build();
    built = store.deck.version;
  }

  drawControls();
  fill(result, h("p.note", {}, t("loading")));
  build();
  const side = h(
    "aside",
    {},
    h(".panel", {}, controls),
    h(".panel", {}, h("h2", {}, t("export.title")), h(".exports", {}, format, about, make), exported),
  );
  return { element: h(".print", {}, side, result), refresh };
}

function sheets({ job, total, files, take_out: takeOut, problems }) {
  const heading = (file) => t(`file.${file.name}`, {}, file.name);
  const page = (file, number) =>
    h("img", {
      loading: "lazy",
      alt: `${heading(file)} ${number + 1}`,
      src: `/api/jobs/${job}/pages/${number}?${query({ name: file.name, width: 520 })}`,
    });
  const download = (file, index) =>
    h(
      index ? "a.button" : "a.button.primary",
      { href: fileAddress(job, file.name, title()), download: "" },
      t(`download.${file.name}`),
    );
  return [
    h(
      ".toolbar",
      {},
      h(
        "b",
        {},
        files.length
          ? `${t("cards", { count: total })} · ${t("pages", { count: files[0].pages })}`
          : t("print.unchanged"),
      ),
      h(".actions", {}, files.map(download)),
    ),
    files.length > 0 && h("p.note", {}, t("print.actual-size")),
    problemList(problems),
    takeOut.length > 0 &&
      h(
        ".panel",
        {},
        h("h2", {}, t("print.take-out")),
        h(
          "ul",
          {},
          takeOut.map((card) => h("li", {}, `${card.copies} × ${titled(card)}`)),
        ),
      ),
    files.map((file) => [
      h("h2", {}, heading(file)),
      h(
        ".pages",
        {},
        Array.from({ length: Math.min(file.pages, MOST_PAGES) }, (_, number) => page(file, number)),
      ),
    ]),
  ];
}
