// Waits: for a time, or until a studio that is away answers again.

import { asFailure } from "./server.js";

/** How long to wait before asking a studio that is away again. */
export const RETRY_MS = 700;
/** How long to wait before trying again what the studio itself could not do. */
export const RETRY_AFTER_ERROR_MS = 4000;

/**
 * Waits for a time.
 * @param {number} milliseconds
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Asks until the studio answers, and returns the reply. Rejects with a Failure if the answer is a refusal.
 * @template T
 * @param {() => Promise<T>} ask It may be called many times, so it must change nothing.
 * @returns {Promise<T>}
 */
export async function untilAnswered(ask) {
  for (;;) {
    try {
      return await ask();
    } catch (caught) {
      if (!asFailure(caught).isUnreachable) throw caught;
    }
    await pause(RETRY_MS);
  }
}
