// Sends changes to the server one at a time, in the order in which they were made, until each is answered.

import { announce } from "./events.js";
import { asFailure, post } from "./server.js";
import { pause, RETRY_MS } from "./waiting.js";

const TRIES_AFTER_SERVER_ERROR = 4;
const LONGEST_WAIT_MS = 30_000;

export const connection = {
  /** How many of the user's changes the server has not answered yet. */
  waiting: 0,
  /** @type {string | null} Why the studio cannot be reached, as the `error` of a Failure. */
  trouble: null,
};

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * Runs a task when all earlier ones have ended. A task must not wait for a later turn, such as `change` takes.
 * @template T
 * @param {() => T | Promise<T>} task
 * @returns {Promise<T>}
 */
export function inTurn(task) {
  const result = lastTurn.then(task);
  lastTurn = result.catch(() => {});
  return result;
}

/**
 * Like `inTurn`, for a task that saves the user's work. Until it ends, leaving the page asks first.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {Promise<T>}
 */
export async function savingInTurn(task) {
  connection.waiting += 1;
  announce("saving");
  try {
    return await inTurn(task);
  } finally {
    connection.waiting -= 1;
    announce("saving");
  }
}

/**
 * Makes a change in its turn, and returns the reply. Rejects with a Failure if the server refuses it.
 * A question that a change depends on, such as for a new id, is sent this way too.
 * @param {string} path
 * @param {object} body
 */
export function change(path, body = {}) {
  return savingInTurn(() => deliver(path, body));
}

/**
 * Posts a change, from within a turn, until the server answers. By its id the server makes it only once.
 * @param {string} path
 * @param {object} body
 */
export async function deliver(path, body) {
  const headers = { "Cardkit-Request": crypto.randomUUID() };
  let serverErrors = 0;
  for (;;) {
    try {
      const reply = await post(path, body, { headers, signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
      noteTrouble(null);
      return reply;
    } catch (caught) {
      const failure = asFailure(caught);
      noteTrouble(failure);
      if (failure.status >= 500) serverErrors += 1;
      const mayPass = failure.status >= 500 && serverErrors < TRIES_AFTER_SERVER_ERROR;
      if (!failure.isUnreachable && !mayPass) throw failure;
    }
    await pause(RETRY_MS);
  }
}

/**
 * Notes from the latest request whether the studio can be reached.
 * @param {import("./server.js").Failure | null} failure
 */
export function noteTrouble(failure) {
  const trouble = failure?.isUnreachable ? failure.error : null;
  if (trouble === connection.trouble) return;
  connection.trouble = trouble;
  announce("saving");
  if (!trouble) announce("reconnected");
}
