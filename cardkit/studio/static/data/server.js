// Sends requests to the studio's server, once each. A request that changes something goes through queue.js.

import { languageHeader } from "../words.js";

/**
 * An error or a warning about the deck.
 * @typedef {object} Problem
 * @property {string} code
 * @property {"error" | "warning"} severity
 * @property {string} file
 * @property {number | null} line
 * @property {string} message
 * @property {string} hint
 * @property {(string | number)[]} steps The keys that lead to the value that it is about.
 */

/** A request that did not succeed. `error` names its sort, and the status is 0 if no reply came. */
export class Failure extends Error {
  /**
   * @param {number} status
   * @param {{error?: string, message?: string, problems?: Problem[]}} reply
   */
  constructor(status, reply) {
    super(reply.message);
    this.status = status;
    this.error = reply.error ?? "failed";
    this.problems = reply.problems ?? [];
    /** The whole reply, for a route that says more. */
    this.reply = reply;
  }

  /** Whether the studio is away, so that the same request may succeed later. */
  get isUnreachable() {
    return this.error === "offline" || this.error === "no-secret";
  }
}

/**
 * Returns what a `catch` caught, if it is a failed request. Anything else is a bug, and is thrown again.
 * @param {unknown} caught
 */
export function asFailure(caught) {
  if (caught instanceof Failure) return caught;
  throw caught;
}

/**
 * @param {string} path
 * @param {Omit<RequestInit, "headers"> & {headers?: Record<string, string>}} options
 * @returns {Promise<any>}
 */
async function call(path, options) {
  const headers = { ...options.headers, ...languageHeader() };
  let response;
  let text;
  try {
    response = await fetch(`/api${path}`, { ...options, headers });
    text = await response.text();
  } catch {
    throw new Failure(0, { error: "offline" });
  }
  const isJson = response.headers.get("Content-Type") === "application/json";
  if (!isJson) throw new Failure(response.status, {});
  if (!response.ok) throw new Failure(response.status, JSON.parse(text));
  return JSON.parse(text);
}

/**
 * Asks the server for something. Rejects with a Failure.
 * @param {string} path
 */
export function get(path) {
  return call(path, {});
}

/**
 * Sends values as JSON, or a file or a form as it is. Rejects with a Failure.
 * @param {string} path
 * @param {object} body
 * @param {Omit<RequestInit, "headers"> & {headers?: Record<string, string>}} options
 */
export function post(path, body = {}, options = {}) {
  if (body instanceof Blob || body instanceof FormData)
    return call(path, { ...options, method: "POST", body });
  const headers = { ...options.headers, "Content-Type": "application/json" };
  return call(path, { ...options, method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * Returns the part of an address that follows its question mark. Empty values are left out.
 * @param {Record<string, string | number | boolean | null | undefined>} values
 */
export function query(values) {
  const given = Object.entries(values).filter(([, value]) => value);
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
}
