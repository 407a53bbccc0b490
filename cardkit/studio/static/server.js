// Calls to the studio's server. A failure has `error`, which names its sort, and `problems`.

import { languageHeader } from "./words.js";

async function call(path, options) {
  const headers = { ...options?.headers, ...languageHeader() };
  let response;
  try {
    response = await fetch(`/api${path}`, { ...options, headers });
  } catch {
    throw { error: "offline", problems: [] };
  }
  const body = await response.json().catch(() => ({ error: "failed", problems: [] }));
  if (!response.ok) throw { ...body, status: response.status };
  return body;
}

export const get = (path) => call(path);

export const post = (path, body = {}) =>
  call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

export const send = (path, body) => call(path, { method: "POST", body });

export const query = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value));

export const fileAddress = (job, name, deck) => `/api/jobs/${job}/file?${query({ name, deck })}`;
