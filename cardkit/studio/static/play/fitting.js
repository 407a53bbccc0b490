// Sizes the cards of some seats so that all that lies in them can be seen at once.

const CARD_WIDTHS = [120, 104, 92, 82, 74, 66, 60, 54, 48, 42, 36, 31, 27];
const NARROWEST_WITH_NAMES = 54;
const NARROWEST_RIVALS_CARD = 31;

/** The looks that a rival's sets fall back on, with no cards drawn, from the roomiest down. */
const CHIP_LOOKS = [["chips"], ["chips", "tight"], ["chips", "tight", "tiny"]];

/**
 * Gives a row of seats the largest cards that fit. If none do, the seats scroll.
 * @param {HTMLElement} row
 */
export function fitSeats(row) {
  const needsCards = row.matches(".own, :has(.spread)");
  row.classList.remove(...CHIP_LOOKS.flat());
  for (const width of CARD_WIDTHS) {
    if (!needsCards && width < NARROWEST_RIVALS_CARD) break;
    row.style.setProperty("--card", `${width}px`);
    row.classList.toggle("tight", width < NARROWEST_WITH_NAMES);
    if (fits(row)) return;
  }
  if (needsCards) return;
  row.classList.remove("tight");
  for (const look of CHIP_LOOKS) {
    row.classList.add(...look);
    if (fits(row)) return;
  }
}

/** @param {HTMLElement} row */
function fits(row) {
  return [...row.querySelectorAll(".zones")].every(
    (zones) => zones.scrollHeight <= zones.clientHeight && zones.scrollWidth <= zones.clientWidth,
  );
}
