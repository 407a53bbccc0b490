// What the server remembers of the open deck, by topic and key: counts, choices, and typing not yet saved.
//
// A value is sent soon after it is set. Until the server has it, it waits in the browser's own storage,
// so that it outlasts a reload, or a tab that is closed while the studio is away.

import { announce } from "./events.js";
import { deliver, inTurn } from "./queue.js";
import { asFailure, get, post } from "./server.js";

/** @typedef {Record<string, any>} Topic */
/** @typedef {{deck: string, topic: string, key: string, value: unknown}} Unsent */
/** @typedef {{topics: Record<string, Topic>, version: string}} MemoryReply */

const PAUSE_MS = 250;
const PREFIX = "unsent ";

let openDeck = "";
/** @type {MemoryReply} */
let known = { topics: {}, version: "" };
/** @type {Map<string, Unsent>} By the name that each has in the browser's storage. */
const unsent = new Map();
let isSendPlanned = false;

/**
 * Returns a topic's values, by key. They are for reading: `remember` changes them.
 * @param {string} topic
 * @returns {Topic}
 */
export function remembered(topic) {
  const values = new Map(Object.entries(known.topics[topic] ?? {}));
  for (const entry of unsent.values()) {
    if (entry.deck !== openDeck || entry.topic !== topic) continue;
    if (entry.value === null) values.delete(entry.key);
    else values.set(entry.key, entry.value);
  }
  return Object.fromEntries(values);
}

/**
 * Sets one value, which must be plain JSON. Null forgets it.
 * @param {string} topic
 * @param {string} key
 * @param {unknown} value
 * @param {string} deck The deck's key, if that deck may no longer be the open one.
 */
export function remember(topic, key, value, deck = openDeck) {
  const name = PREFIX + JSON.stringify([deck, topic, key]);
  const text = JSON.stringify({ deck, topic, key, value: value ?? null });
  unsent.set(name, JSON.parse(text));
  planSend();
  localStorage.setItem(name, text);
}

/**
 * Turns to another deck's memory, and takes up what an earlier page could not send. Call it in a turn.
 * @param {string} deck
 */
export async function openMemory(deck) {
  known = await get(`/decks/${deck}/memory`);
  openDeck = deck;
  for (const [name, text] of Object.entries(localStorage)) {
    if (name.startsWith(PREFIX) && !unsent.has(name)) unsent.set(name, JSON.parse(text));
  }
  planSend();
}

/**
 * Reads the memory again, unless it is still of this version. Call it in a turn.
 * @param {string} [version]
 */
export async function reloadMemory(version) {
  if (version !== known.version) adopt(await get(`/decks/${openDeck}/memory`));
}

/** Sends all that waits, in its turn. A change that is made afterwards finds it on the server. */
export function sendMemory() {
  return inTurn(async () => {
    isSendPlanned = false;
    for (const [deck, entries] of unsentByDeck()) await send(deck, entries);
  });
}

/** Sends all that waits as the page closes. No reply can be read, so it stays in the browser's storage too. */
export function sendMemoryOnClosing() {
  for (const [deck, entries] of unsentByDeck()) {
    post(`/decks/${deck}/memory`, bodyOf(entries), { keepalive: true }).catch(asFailure);
  }
}

function planSend() {
  if (isSendPlanned) return;
  isSendPlanned = true;
  setTimeout(sendMemory, PAUSE_MS);
}

function unsentByDeck() {
  return Map.groupBy(unsent, ([, entry]) => entry.deck);
}

/** @param {[string, Unsent][]} entries */
function bodyOf(entries) {
  /** @type {Record<string, Topic>} */
  const topics = {};
  for (const [, { topic, key, value }] of entries) {
    topics[topic] ??= Object.create(null);
    topics[topic][key] = value;
  }
  return { topics };
}

/**
 * @param {string} deck
 * @param {[string, Unsent][]} entries
 */
async function send(deck, entries) {
  let reply;
  try {
    reply = await deliver(`/decks/${deck}/memory`, bodyOf(entries));
  } catch (caught) {
    asFailure(caught);
    return; // they stay in the browser's storage, and go with the next value
  }
  if (deck === openDeck) adopt(reply);
  for (const [name, entry] of entries) {
    if (unsent.get(name) !== entry) continue; // it was set again meanwhile
    unsent.delete(name);
    localStorage.removeItem(name);
  }
}

/** @param {MemoryReply} reply */
function adopt(reply) {
  const before = JSON.stringify(shownTopics(reply));
  known = reply;
  if (JSON.stringify(shownTopics(reply)) !== before) announce("deck");
}

/**
 * Returns all that the page now knows of the topics in a reply, in an order that lets two be compared.
 * @param {MemoryReply} reply
 */
function shownTopics(reply) {
  return Object.keys(reply.topics).map((topic) => Object.entries(remembered(topic)).sort());
}
