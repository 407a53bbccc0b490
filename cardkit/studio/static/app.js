// The bar, the notices, and which screen is shown. A screen has an `element`, and may have `refresh`,
// `visit` (a place within it), `settle` (save, and say whether all is saved), `isDirty` and `leave`.

import { auditScreen } from "./audit.js";
import { cardsScreen } from "./cards.js";
import {
  button,
  explanation,
  fill,
  h,
  keepingFocus,
  latest,
  problemList,
  select,
  toast,
  update,
} from "./dom.js";
import { askToDiscard } from "./draft.js";
import { askForCopy, askForSheet, homeScreen } from "./home.js";
import { playScreen } from "./play.js";
import { printScreen } from "./print.js";
import { settingsScreen } from "./settings.js";
import { inTurn, openDeck, poll, reload, store, undo } from "./store.js";
import { translateScreen } from "./translate.js";
import { language, languages, t, useLanguage } from "./words.js";

const SCREENS = {
  cards: cardsScreen,
  deck: settingsScreen,
  translate: translateScreen,
  audit: auditScreen,
  print: printScreen,
  play: playScreen,
};
const POLL_MS = 600;

const [bar, notices, main] = ["bar", "notices", "screen"].map((id) => document.getElementById(id));
let [screen, tab, shownHash] = [null, null, location.hash];

function drawBar() {
  const { deck, key } = store;
  const link = (name) =>
    h(
      "a",
      { href: `#/${key}/${name}`, "data-focus": name, "aria-current": name === tab ? "page" : null },
      t(`tab.${name}`),
    );
  const step = (name, stack, sign) =>
    button(".quiet", h("span", { "aria-hidden": true }, sign), () => takeBack(name === "redo"), {
      disabled: !stack.length,
      title: t(name),
      "aria-label": t(name),
      "data-focus": name,
    });
  update(
    bar,
    h(
      "a.brand",
      { href: "#/", title: t("all-decks") },
      h("img", { src: "/static/logo.svg", alt: t("all-decks") }),
      h("span", {}, deck?.title ?? "cardkit"),
    ),
    deck && h("nav", {}, Object.keys(SCREENS).map(link)),
    h(
      ".tools",
      {},
      deck && !deck.is_bundled && [step("undo", store.undos, "↶"), step("redo", store.redos, "↷")],
      select(languages, language, changeLanguage, {
        "aria-label": t("studio-language"),
        "data-focus": "language",
      }),
    ),
  );
  document.title = deck ? `${deck.title} · cardkit` : "cardkit";
}

function drawNotices() {
  const { deck } = store;
  update(
    notices,
    store.isOffline && h(".notice.error", { role: "alert" }, t("error.offline")),
    deck?.is_bundled &&
      h(
        ".notice",
        {},
        h("span", {}, t("bundled")),
        button(".primary", t("make-copy"), () => askForCopy(store.deck), { "data-focus": "copy" }),
        button("", t("import.title"), askForSheet, { "data-focus": "sheet" }),
      ),
    deck?.broken &&
      h(
        "section.broken.panel",
        { role: "alert" },
        h("h1", {}, t("broken.title")),
        h("p", {}, t("broken.help", { folder: deck.folder })),
        problemList(deck.broken),
      ),
  );
  main.hidden = Boolean(deck?.broken);
}

store.onchange = () => {
  keepingFocus(bar, drawBar);
  keepingFocus(notices, drawNotices);
  if (store.deck && !store.deck.broken) screen ? screen.refresh?.() : route();
};

async function mayLeave() {
  main.inert = true; // nothing more may be typed into a screen that is going
  const isSaved = (await screen?.settle?.()) ?? true;
  main.inert = false;
  return isSaved || askToDiscard();
}

const route = latest(async (afresh = false) => {
  const hash = location.hash;
  const [key = null, name = "cards", detail] = hash
    .split("/")
    .slice(1)
    .filter(Boolean)
    .map(decodeURIComponent);
  const isSame = screen && key && key === store.key && name === tab && !afresh;
  if (!(isSame && screen.settlesItself) && !(await mayLeave()))
    return history.replaceState(null, "", shownHash);
  shownHash = hash;
  if (!isSame) {
    screen?.leave?.();
    screen = null;
    fill(main);
    try {
      await openDeck(key);
    } catch (failure) {
      toast(explanation(failure));
      return (location.hash = "#/");
    }
    tab = name in SCREENS ? name : "cards";
    screen = store.deck?.broken ? null : key ? SCREENS[tab]() : homeScreen();
    fill(main, screen?.element);
    scrollTo(0, 0);
    keepingFocus(bar, drawBar);
    drawNotices();
  }
  screen?.visit?.(detail);
});

async function changeLanguage(code) {
  await useLanguage(code);
  if (store.deck) await inTurn(reload); // its problems were worded in the old language
  route(true);
}

async function takeBack(isRedo) {
  await screen?.settle?.();
  undo(isRedo);
}

addEventListener("hashchange", () => route());
addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])");
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && ["z", "y"].includes(key) && !isTyping && store.deck) {
    event.preventDefault();
    takeBack(event.shiftKey || key === "y");
  }
});
addEventListener("beforeunload", (event) => {
  if (screen?.isDirty?.()) {
    screen.settle();
    event.preventDefault();
  }
});
// A file that misses its place must not replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
addEventListener(
  "unhandledrejection",
  (event) => event.reason?.problems && (event.preventDefault(), toast(explanation(event.reason))),
);

await useLanguage();
await route();
for (;;) {
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  if (!document.hidden) await poll().catch(() => {});
}
