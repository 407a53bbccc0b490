// The panel that exports the chosen cards for a shop, a virtual table or a spreadsheet, or makes their box.

import { addressOf, store } from "../data/store.js";
import { button, fill, h } from "../dom.js";
import { linkedProblems } from "../page/problems.js";
import { LongTask } from "../page/progress.js";
import { t } from "../words.js";
import { cardsRequest, chosenCopies, chosenOptions } from "./choices.js";
import { fileLink } from "./jobs.js";
import { numbersRequest } from "./numbers.js";

/** @typedef {import("./choices.js").Options} Options */
/** @typedef {{job: import("./jobs.js").Job, problems: import("../data/server.js").Problem[]}} Exported */

const FORMATS = ["singles", "png", "tuckbox", "gamecrafter", "mpc", "tts", "xlsx", "csv"];
const SPREADSHEETS = ["xlsx", "csv"];

/** @type {Record<string, string[]>} */
const NUMBERS_OF_FORMAT = { png: ["dpi"], tuckbox: ["thickness", "cards"] };

/**
 * Returns the panel, its button, and the task that it follows.
 * @param {import("./option-fields.js").OptionFields} fields
 */
export function exportPanel(fields) {
  const outcome = h(".print-exported", { role: "status" });
  const start = button("", t("export.start"), startExport);
  const task = new LongTask({
    name: "export",
    path: "/exports",
    label: () => t("export.working"),
    onDone: showExported,
    onRunning: (isRunning) => {
      start.disabled = isRunning;
      if (isRunning) fill(outcome);
    },
  });

  function startExport() {
    const { request, fault } = exportRequest();
    if (fault) fill(outcome, h("p.note.error", {}, fault));
    else task.start(request);
  }

  /**
   * One that was started elsewhere, or before a reload, is found among the recent downloads.
   * @param {Exported} exported
   * @param {boolean} isStartedHere
   */
  function showExported({ job, problems }, isStartedHere) {
    fill(
      outcome,
      h("p.note", {}, t("export.ready", { name: t(`export.${job.to}`) })),
      linkedProblems(problems),
    );
    if (isStartedHere) fileLink(job, job.files[0], "").click();
  }

  const element = h(
    "section.panel.print-fields.print-export",
    {},
    h("h2", {}, t("export.title")),
    fields.menu("to", () => FORMATS.map((format) => [format, t(`export.${format}`)])),
    fields.help(({ to }) => t(`export.${to}.help`)),
    fields.onlyIf(({ to }) => to === "png", fields.number("dpi")),
    fields.onlyIf(({ to }) => to === "tuckbox", fields.number("thickness"), fields.number("cards")),
    fields.onlyIf(
      ({ to }) => to === "tts",
      fields.address("base_url"),
      h("small", {}, t("print.base_url.help")),
    ),
    fields.help(whichCards),
    start,
    task.element,
    fields.onlyIf(
      ({ to }) => SPREADSHEETS.includes(to) && !store.deck.is_bundled,
      h("a", { href: addressOf("import") }, t("import.update")),
    ),
    outcome,
  );
  return { element, start, task };
}

/**
 * Says which cards the export will hold.
 * @param {Options} options
 */
function whichCards({ to, which }) {
  if (which === "all") return "";
  if (to === "tuckbox") return t("export.whole-box");
  if (SPREADSHEETS.includes(to)) return t("export.whole-sheet");
  if (which === "changed") return t("export.only-changed");
  const count = [...chosenCopies().values()].reduce((sum, copies) => sum + copies, 0);
  return count > 0 ? t("export.only-some", { count }) : t("print.pick");
}

function exportRequest() {
  const { to, paper, backs, draft, base_url } = chosenOptions();
  const numbers = numbersRequest(NUMBERS_OF_FORMAT[to] ?? []);
  const address = to === "tts" ? { base_url } : {};
  const request = { to, paper, backs, draft, ...cardsRequest(), ...numbers.values, ...address };
  return { request, fault: numbers.fault };
}
