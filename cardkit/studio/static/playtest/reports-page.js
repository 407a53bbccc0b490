// The Playtest screen's main page: bots play the deck, alone or against another, and each report is kept.

import { inTurn } from "../data/queue.js";
import { asFailure, get } from "../data/server.js";
import { at, go } from "../data/store.js";
import { untilAnswered } from "../data/waiting.js";
import { button, explanation, h, keepingFocus, latest, update } from "../dom.js";
import { LongTask } from "../page/progress.js";
import { t } from "../words.js";
import { reportLink, ReportView } from "./reports.js";
import { chosen, setupControls } from "./setup.js";

export class ReportsPage {
  /** @type {import("./types.js").Playtests | null} */
  #playtests = null;
  /** @type {string | undefined} The report that the address names. */
  #wanted;
  #isRunning = false;

  #controls = h(".playtest-controls");
  #past = h(".playtest-past");
  #view = new ReportView();
  #task = new LongTask({
    name: "playtest",
    path: "/playtests",
    label: () => t("playtest.working"),
    onRunning: (isRunning) => {
      this.#isRunning = isRunning;
      this.#draw();
    },
    onDone: async (result, isStartedHere) => {
      await this.#load();
      if (isStartedHere) go("playtest", result.report);
    },
  });

  #introduction = [h("h2", {}, t("tab.playtest")), h("p.note", {}, t("playtest.help"))];
  #setup = h("section.panel.playtest-setup", {}, this.#introduction, this.#controls, this.#task.element);
  element = h(".playtest", {}, this.#setup, this.#past, this.#view.element);

  #load = latest(async () => {
    const path = at("/playtests");
    try {
      this.#playtests = await untilAnswered(() => inTurn(() => get(path)));
      this.#draw();
    } catch (caught) {
      update(this.#controls, explanation(asFailure(caught)));
    }
  });

  constructor() {
    this.#load();
  }

  refresh() {
    this.#load();
    this.#task.refresh();
  }

  /** @param {string | undefined} report */
  visit(report) {
    this.#wanted = report;
    this.#draw();
    if (report && this.#playtests) this.#view.element.scrollIntoView({ block: "start" });
  }

  leave() {
    this.#task.leave();
  }

  #draw() {
    if (!this.#playtests || !this.element.isConnected) return;
    const { baselines, reports, version } = this.#playtests;
    const label = t(chosen(baselines).against ? "playtest.compare" : "playtest.go");
    const start = button(".primary", label, () => this.#start(), {
      disabled: this.#isRunning,
      "data-focus": "go",
    });
    const controls = setupControls(baselines, () => this.#draw());
    keepingFocus(this.#controls, () => update(this.#controls, controls, start));

    const shown = reports.find((report) => report.id === this.#wanted) ?? reports[0];
    const links = reports.map((report) => reportLink(report, report === shown));
    const heading = reports.length > 0 && h("h2", {}, t("playtest.past"));
    keepingFocus(this.#past, () => update(this.#past, heading, h(".playtest-links", {}, links)));
    this.#view.show(shown, version);
  }

  #start() {
    this.#task.start(chosen(this.#playtests?.baselines ?? []));
  }
}
