// Builds the page. Words only ever enter it as text nodes, never as HTML.

import { t } from "./words.js";
import { markScript, withQuotesIsolated } from "./writing/scripts.js";

export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  fill(element, children);
  if (tag === "input" || tag === "textarea") element.dir = "auto";
  else if (typeof children[0] === "string") markScript(element, children[0]);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name === "css") Object.entries(value).forEach((rule) => element.style.setProperty(...rule));
    else if (name.includes("-") || name === "role" || name === "list") element.setAttribute(name, value);
    else element[name] = value;
  }
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

// Like `fill`, but what has not changed stays: a button that is replaced in mid-click loses the click.
export function update(element, ...children) {
  const [old, fresh] = [[...element.childNodes], [...h("", {}, children).childNodes]];
  if (old.length !== fresh.length) return element.replaceChildren(...fresh);
  old.forEach((node, index) => {
    if (node.isEqualNode(fresh[index])) return;
    const isSameBox = node.tagName === "DIV" && node.cloneNode().isEqualNode(fresh[index].cloneNode());
    isSameBox ? update(node, [...fresh[index].childNodes]) : node.replaceWith(fresh[index]);
  });
}

// Draws again, and gives the keyboard back to the control of the same `data-focus`.
export function keepingFocus(root, draw) {
  const active = document.activeElement;
  const name = root.contains(active) && active.dataset.focus;
  const caret = name ? active.selectionStart : null;
  draw();
  const twin = name && [...root.querySelectorAll("[data-focus]")].find((each) => each.dataset.focus === name);
  if (twin === active) return;
  if (twin) twin.focus({ preventScroll: true });
  if (twin && caret !== null && caret !== undefined) twin.setSelectionRange(caret, caret);
}

export const button = (look, label, onclick, more = {}) =>
  h(`button${look}`, { type: "button", onclick, ...more }, label);

export const labelled = (label, control) => h("label.field", {}, h("span.label", {}, label), control);

export function select(options, value, onchange, more = {}) {
  const listed = options.map(([key, label]) => h("option", { value: key, selected: key === value }, label));
  return h("select", { onchange: (event) => onchange?.(event.target.value), ...more }, listed);
}

export function choices(name, options, value, onchange) {
  const radio = (key) =>
    h("input", {
      type: "radio",
      name,
      checked: key === value,
      "data-focus": name + key,
      onchange: () => onchange(key),
    });
  return h(
    ".choices",
    { role: "radiogroup", "aria-label": name },
    options.map(([key, label]) => h("label", {}, radio(key), h("span", {}, label))),
  );
}

export function tick(label, checked, onchange, more = {}) {
  const box = h("input", { type: "checkbox", checked, onchange: () => onchange(box.checked), ...more });
  return h("label.tick", {}, box, h("span", {}, label));
}

export const sentence = (text) =>
  withQuotesIsolated(text).replace(/^[¿¡]?\p{L}/u, (start) => start.toUpperCase());

export function problemList(problems, { placed = true } = {}) {
  const item = (each) => {
    const lead = t(`problem.${each.code}`, {}, "");
    const name = each.file.split(/[\\/]/).pop();
    const place = placed && [name, each.line].filter(Boolean).join(":");
    return h(
      `li.${each.severity}`,
      {},
      place && h("code", {}, place),
      h("b", {}, lead || sentence(each.message)),
      lead && h("span", {}, sentence(each.message)),
      h("span", {}, sentence(each.hint)),
    );
  };
  return problems.length > 0 && h("ul.problems", {}, problems.slice(0, 40).map(item));
}

export function explanation(failure) {
  const words = failure.message ? sentence(failure.message) : t(`error.${failure.error ?? "failed"}`);
  return problemList(failure.problems ?? []) || h("p.note.error", {}, words);
}

// Asks which to keep, when `theirs` was saved elsewhere over what is being typed.
export const conflictBox = (theirs, useTheirs, keepMine) =>
  h(
    ".conflict",
    { role: "alert" },
    h("p", {}, t("conflict", { theirs })),
    h(".actions", {}, button("", t("conflict.theirs"), useTheirs), button("", t("conflict.mine"), keepMine)),
  );

export function toast(content) {
  const element = h(".toast", {}, content);
  document.getElementById("toasts").append(element);
  setTimeout(() => element.remove(), typeof content === "string" ? 4000 : 12000);
}

// `act` does the work. If it fails, the dialog says why and stays open.
export function ask(options) {
  const { title, body, yes, no = t("cancel"), act = () => true } = options;
  // A question that first waits for the server is asked twice by a double click.
  if ([...document.querySelectorAll("dialog")].some((each) => each.ariaLabel === title)) return Promise.resolve();
  const trouble = h(".trouble", { role: "alert" });
  const submit = h("button.primary", {}, yes);
  const dialog = h("dialog", { "aria-label": title });
  return new Promise((resolve) => {
    let result;
    const onsubmit = async (event) => {
      event.preventDefault();
      submit.disabled = true;
      try {
        result = await act();
        dialog.close();
      } catch (failure) {
        fill(trouble, explanation(failure));
      }
      submit.disabled = false;
    };
    fill(
      dialog,
      h(
        "form",
        { onsubmit },
        h("h2", {}, title),
        body,
        trouble,
        h(".actions", {}, no && button("", no, () => dialog.close()), submit),
      ),
    );
    dialog.onclose = () => {
      dialog.remove();
      resolve(result);
    };
    document.body.append(dialog);
    dialog.showModal();
  });
}

// Runs one call at a time, and of those that wait only the last: typing never piles up requests.
export function latest(task) {
  let isRunning = false;
  let waiting = null;
  return async (...given) => {
    waiting = given;
    if (isRunning) return;
    isRunning = true;
    try {
      while (waiting) {
        const now = waiting;
        waiting = null;
        await task(...now);
      }
    } finally {
      isRunning = false;
    }
  };
}

export const folded = (text) => text.normalize("NFD").replace(/[\p{M}\p{Cf}]/gu, "").toLowerCase();
