// Starts a game against bots, or a playtest.

import { button, explanation, fill, h, labelled, select } from "./dom.js";
import { gameTable } from "./game.js";
import { fileAddress, get, post } from "./server.js";
import { at, store } from "./store.js";
import { language, languageOptions, nearestLanguage, t } from "./words.js";

export function playScreen() {
  const element = h(".play");
  const memory = `game ${store.key}`;
  let table = null;

  function sit({ game, lang }, picture) {
    sessionStorage.setItem(memory, JSON.stringify({ game, lang }));
    table = gameTable(game, lang, picture, lobby);
    fill(element, table.element);
  }

  function lobby() {
    table?.leave();
    sessionStorage.removeItem(memory);
    if (!store.deck.ruleset)
      return fill(
        element,
        h(
          ".lobby",
          {},
          h(".panel", {}, h("h2", {}, t("play.no-rules")), h("p", {}, t("play.no-rules-help"))),
        ),
      );
    const { languages } = store.deck;
    const numbers = (values) => select(values.map((each) => [String(each), each.toLocaleString(language)]));
    const [players, testers, games] = [
      numbers([2, 3, 4, 5]),
      numbers([2, 3, 4, 5]),
      numbers([1000, 200, 5000]),
    ];
    const bot = select(["greedy", "search", "random"].map((name) => [name, t(`bot.${name}`)]));
    const lang = select(languageOptions(languages), nearestLanguage(store.deck));
    const report = h(".report", { role: "status" });

    async function start() {
      const picture = await post(at("/games"), {
        players: Number(players.value),
        bot: bot.value,
        lang: lang.value,
      });
      sit({ game: picture.game, lang: lang.value }, picture);
    }

    const test = button(".primary", t("playtest.go"), async () => {
      test.disabled = true;
      fill(report, h("p.note", {}, t("playtest.working")));
      const shown = ({ job, name }) =>
        h("iframe", { src: fileAddress(job, name), title: t("playtest.title"), sandbox: "" });
      fill(
        report,
        await post(at("/playtests"), { players: Number(testers.value), games: Number(games.value) }).then(
          shown,
          explanation,
        ),
      );
      test.disabled = false;
    });

    fill(
      element,
      h(
        ".lobby",
        {},
        h(
          ".panel",
          {},
          h("h2", {}, t("play.title")),
          h("p", {}, t("play.help")),
          h(
            ".pair",
            {},
            labelled(t("play.players"), players),
            labelled(t("play.bots"), bot),
            languages.length > 1 && labelled(t("field.language"), lang),
          ),
          button(".primary", t("play.go"), start),
        ),
        h(
          ".panel",
          {},
          h("h2", {}, t("playtest.title")),
          h("p", {}, t("playtest.help")),
          h(".pair", {}, labelled(t("play.players"), testers), labelled(t("playtest.games"), games)),
          test,
        ),
      ),
      report,
    );
  }

  const kept = JSON.parse(sessionStorage.getItem(memory));
  if (kept) get(`/games/${kept.game}`).then((picture) => sit(kept, picture), lobby);
  else lobby();
  return { element, leave: () => table?.leave() };
}
