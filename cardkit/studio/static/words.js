// The studio's own words.

import { isolated } from "./writing/scripts.js";

export let languages = []; // each as its code and its own name

let words = {};
export let language = "en";

export const languageHeader = (code = language) => ({ "Cardkit-Language": code });

// With no choice made here, the server chooses.
export async function useLanguage(code) {
  if (code) localStorage.setItem("language", code);
  const headers = languageHeader(localStorage.getItem("language") ?? "");
  const { names, chosen } = await (await fetch("/api/languages", { headers })).json();
  words = await (await fetch(`/api/words/${chosen}`)).json();
  languages = Object.entries(names).map(([key, name]) => [key.replace("_", "-"), name]);
  language = chosen.replace("_", "-");
  document.documentElement.lang = language;
}

// A plural comes as its wording for each count below 200. A larger count goes by its last two digits.
export function t(key, details = {}, otherwise = key) {
  const { count } = details;
  const text = Array.isArray(words[key]) ? words[key][count < 100 ? count : 100 + (count % 100)] : words[key];
  if (text === undefined) return otherwise;
  return String(text).replace(/\{(\w+)\}/g, (_, name) => isolated(String(details[name])));
}

export function languageName(code) {
  try {
    const name = new Intl.DisplayNames([language], { type: "language" }).of(code);
    return name.charAt(0).toUpperCase() + name.slice(1);
  } catch {
    return code;
  }
}

export const languageOptions = (codes) => codes.map((code) => [code, languageName(code)]);

// A bundled deck is shown in the reader's language, if it has it. Any other is shown in its own.
export const nearestLanguage = (deck) =>
  (deck.is_bundled &&
    [navigator.language, language].find(
      (code) => code.startsWith(language) && deck.languages.includes(code),
    )) ||
  deck.languages[0];
