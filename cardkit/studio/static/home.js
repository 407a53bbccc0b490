// The choice of decks, and the ways to start one.

import { ask, button, fill, h, labelled, problemList, select, tick } from "./dom.js";
import { get, post, query, send } from "./server.js";
import { language, languageOptions, nearestLanguage, t } from "./words.js";

export function homeScreen() {
  const element = h(".home");
  get("/decks").then(({ home, decks }) => {
    const own = decks.filter((deck) => !deck.is_bundled);
    const sheet = h(
      "article.deck.panel",
      {},
      h(
        ".fan.grid-art",
        { "aria-hidden": true },
        Array.from({ length: 20 }, () => h("i")),
      ),
      h("h3", {}, t("import.title")),
      h("p", {}, t("import.kinds")),
      h(".actions", {}, button(".primary", t("import.choose"), askForSheet)),
    );
    fill(
      element,
      h("h1", {}, t("home.title")),
      h("p.lead", {}, t("home.lead")),
      own.length > 0 && [h("h2", {}, t("home.own")), h(".decks", {}, own.map(tile))],
      h("h2", {}, t("home.start")),
      h(
        ".decks",
        {},
        decks
          .filter((deck) => deck.is_bundled)
          .sort((a, b) => b.total - a.total)
          .map(tile),
        sheet,
      ),
      h("p.note", {}, t("home.where", { folder: home })),
    );
  });
  return { element };
}

function tile(deck) {
  const lang = nearestLanguage(deck);
  const faces = deck.fan.map((card) =>
    h("img.face", {
      alt: "",
      src: `/api/decks/${deck.key}/face?${query({ card, lang, width: 240, v: deck.version })}`,
    }),
  );
  const href = `#/${deck.key}/cards`;
  return h(
    "article.deck.panel",
    {},
    h("a.fan", { href, tabIndex: -1, "aria-hidden": true }, faces),
    h("h3", {}, deck.title),
    h(
      "p",
      { title: deck.folder },
      t("cards", { count: deck.total }),
      !deck.is_bundled && ` · ${deck.folder.split(/[\\/]/).pop()}`,
    ),
    h(
      ".actions",
      {},
      deck.is_bundled && button(".primary", t("make-copy"), () => askForCopy(deck)),
      h(
        deck.is_bundled ? "a.button" : "a.button.primary",
        { href, "aria-label": `${t("open")}: ${deck.title}` },
        t("open"),
      ),
    ),
  );
}

const titleInput = () => h("input", { required: true, maxLength: 60, placeholder: t("copy.example") });

export function askForCopy(deck) {
  const title = titleInput();
  const languages = deck.is_starter
    ? [...new Set([language, "en", "es", "ca", "de", "fr", "it", "pt", "nl", "pl"])]
    : deck.languages;
  const lang = select(languageOptions(languages), deck.is_starter ? language : nearestLanguage(deck));
  const body = [labelled(t("copy.name"), title), languages.length > 1 && labelled(t("copy.language"), lang)];
  const act = async () => {
    const { key } = await post(`/decks/${deck.key}/copies`, { title: title.value, lang: lang.value });
    location.hash = `#/${key}/cards`;
  };
  ask({ title: t("make-copy"), body, yes: t("copy.go"), act });
}

export async function askForSheet() {
  const inputs = {
    title: titleInput(),
    header: h("input", { type: "number", min: 0 }),
    ...Object.fromEntries(["name", "text", "copies"].map((role) => [role, h("input")])),
  };
  const files = h("input", { type: "file", multiple: true, required: true });
  let skipHidden = false;
  const columns = h(
    "details",
    {},
    h("summary", {}, t("import.columns")),
    h("p.note", {}, t("import.columns-help")),
    h(
      ".pair",
      {},
      ["name", "text", "copies"].map((role) => labelled(t(`field.${role}`), inputs[role])),
      labelled(t("import.header"), inputs.header),
    ),
  );
  const act = () => {
    const form = new FormData();
    for (const file of files.files) form.append("files", file);
    for (const [name, input] of Object.entries(inputs)) form.append(name, input.value);
    form.append("skip_hidden", skipHidden);
    return send("/imports", form).catch((failure) => {
      columns.open = true;
      throw failure;
    });
  };
  const body = [
    labelled(t("copy.name"), inputs.title),
    labelled(t("import.files"), files),
    h("p.note", {}, t("import.files-help")),
    tick(t("import.skip-hidden"), skipHidden, (isTicked) => (skipHidden = isTicked)),
    columns,
  ];
  const made = await ask({ title: t("import.title"), body, yes: t("import.go"), act });
  if (!made) return;
  location.hash = `#/${made.key}/cards`;
  const report = [
    h(
      "ul.assumed",
      {},
      made.assumed.map((line) => h("li", {}, line)),
    ),
    problemList(made.problems),
  ];
  ask({ title: t("import.done", { ...made, count: made.total }), body: report, yes: t("ok"), no: null });
}
