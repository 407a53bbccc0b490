// Starts one of the server's long tasks, and shows how far it has come. After a reload it finds it again.

import { change, inTurn } from "../data/queue.js";
import { asFailure, Failure, get } from "../data/server.js";
import { at } from "../data/store.js";
import { pause, untilAnswered } from "../data/waiting.js";
import { button, explanation, fill, h } from "../dom.js";
import { language, t } from "../words.js";
import { linkedProblems } from "./problems.js";

const POLL_MS = 300;

/**
 * @typedef {object} TaskStatus
 * @property {"none" | "running" | "done" | "failed" | "interrupted"} state
 * @property {object | null} about The request that started it.
 * @property {number} done
 * @property {number} total Is 0 until the task knows it.
 * @property {unknown} result
 * @property {ConstructorParameters<typeof Failure>[1] | null} failure
 */

/**
 * @typedef {object} TaskOptions
 * @property {string} name The server's name for the task.
 * @property {string} path The route, within the open deck, that starts it.
 * @property {(done: number, total: number) => string} label Says what is being done.
 * @property {(result: any, isStartedHere: boolean) => unknown} onDone Is also called for a result from before a reload.
 * @property {(isRunning: boolean) => unknown} [onRunning]
 */

/** One long task of the open deck. Its screen shows `element`, and passes on `refresh` and `leave`. */
export class LongTask {
  element = h(".task", { role: "status" });

  #options;
  #startPath;
  #statusPath;
  #label = h("span");
  #bar = h("progress");
  #running = h(
    ".task-running",
    {},
    this.#label,
    button(".quiet", t("task.stop"), () => this.stop()),
    this.#bar,
  );
  /** @type {TaskStatus | null} */
  #status = null;
  #isStartedHere = false;
  /** While a start is being sent, or was refused, what the server tells is of an earlier task. */
  #isUnsent = false;
  #isFollowing = false;
  #isLeft = false;

  /** @param {TaskOptions} options */
  constructor(options) {
    this.#options = options;
    this.#startPath = at(options.path);
    this.#statusPath = at(`/tasks/${options.name}`);
    this.refresh();
  }

  /**
   * Starts the task, in the place of any that is running.
   * @param {object} request
   */
  async start(request) {
    this.#isStartedHere = true;
    this.#show({ state: "running", about: request, done: 0, total: 0, result: null, failure: null });
    await this.#send(this.#startPath, request);
    await this.refresh();
  }

  /** Stops the task, or forgets one that has ended. */
  stop() {
    return this.#send(`${this.#statusPath}/stop`, {});
  }

  /** Asks for the task's status, and goes on asking while it runs. Another tab may have started it. */
  async refresh() {
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    for (;;) {
      const status = await untilAnswered(() => inTurn(() => get(this.#statusPath))).catch(asFailure);
      if (this.#isLeft || this.#isUnsent) break;
      if (status instanceof Failure) this.#showFailure(status);
      else this.#show(status);
      if (this.#status?.state !== "running") break;
      await pause(POLL_MS);
    }
    this.#isFollowing = false;
  }

  /** Stops asking. The task itself goes on. */
  leave() {
    this.#isLeft = true;
  }

  /**
   * Starts or stops the task.
   * @param {string} path
   * @param {object} body
   */
  async #send(path, body) {
    this.#isUnsent = true;
    try {
      const status = await change(path, body);
      this.#isUnsent = false;
      this.#show(status);
    } catch (caught) {
      this.#showFailure(asFailure(caught));
    }
  }

  /** @param {Failure} failure */
  #showFailure(failure) {
    this.#show({ state: "failed", about: null, done: 0, total: 0, result: null, failure: failure.reply });
  }

  /** @param {TaskStatus} status */
  #show(status) {
    if (this.#isLeft || JSON.stringify(status) === JSON.stringify(this.#status)) return;
    this.#status = status;
    this.#options.onRunning?.(status.state === "running");
    if (status.state === "running") {
      this.#showProgress(status);
    } else if (status.state === "interrupted") {
      this.#showInterruption(status.about ?? {});
    } else if (status.state === "failed") {
      const failure = new Failure(0, status.failure ?? {});
      fill(this.element, linkedProblems(failure.problems) || explanation(failure), this.#closeButton());
    } else {
      fill(this.element);
      if (status.state === "done") this.#options.onDone(status.result, this.#isStartedHere);
      this.#isStartedHere = false;
    }
  }

  /** @param {TaskStatus} status */
  #showProgress({ done, total }) {
    const label = this.#options.label(done, total);
    const share = new Intl.NumberFormat(language, { style: "percent" }).format(total ? done / total : 0);
    fill(this.#label, label, " ", h("b", { "aria-hidden": true }, share));
    this.#bar.setAttribute("aria-label", label);
    if (total) Object.assign(this.#bar, { max: total, value: done });
    else this.#bar.removeAttribute("value");
    if (!this.element.contains(this.#running)) fill(this.element, this.#running);
  }

  /** @param {object} request */
  #showInterruption(request) {
    const again = button("", t("task.again"), () => this.start(request));
    fill(this.element, h("p.note", {}, t("task.interrupted")), h(".actions", {}, again, this.#closeButton()));
  }

  #closeButton() {
    return button(".quiet", t("task.close"), () => this.stop());
  }
}
