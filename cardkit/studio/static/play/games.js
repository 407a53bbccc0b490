// Starts and ends games, and words how they stand: what the lobby and the table both do.

import { change } from "../data/queue.js";
import { at, go } from "../data/store.js";
import { ask, h } from "../dom.js";
import { language, t } from "../words.js";

/** The topic under which the choices for a new game, and the bots' pace, are remembered. */
export const CHOICES = "play";

const ID_BYTES = 8;

/**
 * Deals a new game, and goes to its table.
 * @param {{players: number, bot: string, name: string, lang: string | null}} choices
 */
export async function deal(choices) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(ID_BYTES))];
  const game = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const address = location.hash;
  await change(at("/games"), { game, ...choices });
  if (location.hash === address) go("play", game);
}

/**
 * Asks whether to give a game up, and does so if the answer is yes.
 * @param {string} game
 */
export function askToGiveUp(game) {
  return ask({
    title: t("game.give-up-title"),
    body: h("p", {}, t("game.give-up-help")),
    yes: t("game.give-up"),
    act: () => change(at(`/games/${game}/give-up`)),
  });
}

/**
 * Says how a finished game ended.
 * @param {import("./types.js").Standing} standing
 */
export function outcome(standing) {
  const { status, names, winners } = standing;
  if (status !== "lost" || winners.length < 2) return t(`game.${status}`, { name: standing.winner });
  const all = new Intl.ListFormat(language).format(winners.map((seat) => names[seat]));
  return t("game.rivals-tied", { names: all });
}

/**
 * Returns the players of a game that ended with scores, from the best down.
 * @param {import("./types.js").Standing} standing
 */
export function ranking({ names, winners, scores }) {
  const isLowestBest = scores[winners[0]] < Math.max(...scores);
  const direction = isLowestBest ? 1 : -1;
  const players = scores.map((score, seat) => ({
    name: names[seat],
    score,
    shown: score.toLocaleString(language, { maximumFractionDigits: 2 }),
    hasWon: winners.includes(seat),
  }));
  return players.sort(
    (one, other) => Number(other.hasWon) - Number(one.hasWon) || direction * (one.score - other.score),
  );
}
