// The studio's own words.

export const LANGUAGES = [
  ["en", "English"],
  ["es", "Español"],
];

let words = {};
export let language = "en";

export async function useLanguage(code) {
  if (code) localStorage.setItem("language", code);
  const wanted = [
    localStorage.getItem("language"),
    ...navigator.languages.map((each) => each.split("-")[0]),
    "en",
  ];
  language = wanted.find((each) => LANGUAGES.some(([key]) => key === each));
  words = await (await fetch(`/api/words/${language}`)).json();
  document.documentElement.lang = language;
}

export function t(key, details = {}, otherwise = key) {
  const text = (details.n === 1 && words[`${key}.one`]) || words[key];
  return text === undefined ? otherwise : String(text).replace(/\{(\w+)\}/g, (_, name) => details[name]);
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
