// Sizes the cards of a row of seats, so that all that lies in them can be seen at once.

import { SIDE_BY_SIDE } from "./rows.js";

const CARD_WIDTHS = [120, 104, 92, 82, 74, 66, 60, 54, 48, 42, 36, 31, 27];
const NARROWEST_WITH_NAMES = 54;
const NARROWEST_TO_CHOOSE_FROM = 48; // in a scripted game, which may offer any number; the rest are scrolled to
const FEWEST_CARDS_ACROSS = 5;

/** How far apart the cards of a scripted game may lie at a seat, in widths of a card, from the widest down. */
const ROOMY_STEPS = [SIDE_BY_SIDE, 0.9, 0.75, 0.6, 0.45, 0.3, 0.2];

/** The looks that a rival's sets fall back on, with no cards drawn, from the roomiest down. */
const CHIP_LOOKS = ["named", "nameless", "small", "tiny"];

/**
 * Gives each of a row's seats the largest cards that fit it. A rival with room for none gets chips instead.
 * @param {HTMLElement} row
 */
export function fitSeats(row) {
  const seats = [.../** @type {NodeListOf<HTMLElement>} */ (row.querySelectorAll(".seat"))];
  const narrowest = Math.min(...CARD_WIDTHS);
  for (const seat of seats) {
    delete seat.dataset.chips;
    seat.style.removeProperty("--roomy-step");
    setCardWidth(seat, narrowest);
  }
  const needsCards = row.matches(".own, .board, :has(.spread)");
  const least = row.matches(".scripted :has(.spread)") ? NARROWEST_TO_CHOOSE_FROM : narrowest;
  const most = Math.max(least, row.clientWidth / FEWEST_CARDS_ACROSS);
  const widths = CARD_WIDTHS.filter((each) => least <= each && each <= most);
  for (const seat of seats) {
    if (needsCards || fits(seat)) fitCards(seat, widths);
    else fitChips(seat);
    if (row.matches(".scripted :is(.rivals, .own)")) moveCardsApart(seat);
  }
  hideCutNames(row);
}

/**
 * @param {HTMLElement} seat
 * @param {number[]} widths From the widest down.
 */
function fitCards(seat, widths) {
  for (const width of widths) {
    setCardWidth(seat, width);
    if (fits(seat)) return;
  }
}

/**
 * @param {HTMLElement} seat
 * @param {number} width
 */
function setCardWidth(seat, width) {
  seat.style.setProperty("--card", `${width}px`);
  seat.classList.toggle("tight", width < NARROWEST_WITH_NAMES);
}

/**
 * Uses the room that is left at a seat to uncover its cards, which keep their size.
 * @param {HTMLElement} seat
 */
function moveCardsApart(seat) {
  for (const step of ROOMY_STEPS) {
    seat.style.setProperty("--roomy-step", String(step));
    if (fits(seat) && !hasOverflowingRow(seat)) return;
  }
  seat.style.removeProperty("--roomy-step");
}

/**
 * A zone grows no wider than its seat, and its cards then stick out of it.
 * @param {HTMLElement} seat
 */
function hasOverflowingRow(seat) {
  return [...seat.querySelectorAll(".in-a-row .lying")].some((row) => row.scrollWidth > row.clientWidth);
}

/** @param {HTMLElement} seat */
function fitChips(seat) {
  seat.classList.remove("tight");
  for (const look of CHIP_LOOKS) {
    seat.dataset.chips = look;
    if (fits(seat)) return;
  }
}

/** @param {HTMLElement} seat */
function fits(seat) {
  const zones = /** @type {HTMLElement} */ (seat.querySelector(".zones"));
  return zones.scrollHeight <= zones.clientHeight && zones.scrollWidth <= zones.clientWidth;
}

/**
 * Half of a colour's name says less than its ink does.
 * @param {HTMLElement} row
 */
function hideCutNames(row) {
  const labels = [...row.querySelectorAll(".zone-label")];
  const cut = labels.filter((label) => label.scrollWidth > label.clientWidth);
  for (const label of labels) label.classList.toggle("cut", cut.includes(label));
}
