// Makes a form from a JSON Schema. `form` is { draft, redraw, reshape? }.

import { ask, button, fill, h, labelled, problemList, select, tick } from "./dom.js";
import { valueAt } from "./draft.js";
import { fontControl, pictureControl } from "./cards/picture.js";
import { post } from "./server.js";
import { at, store } from "./store.js";
import { t } from "./words.js";

let serial = 0;

export function fields(
  form,
  schema,
  steps,
  keys = Object.keys(propertiesOf(schema, valueAt(form.draft.values, steps))),
) {
  const properties = propertiesOf(schema, valueAt(form.draft.values, steps));
  const shown = keys
    .filter((key) => key in properties)
    .map((key) => field(form, properties[key], [...steps, key], schema.required?.includes(key)));
  const rank = (each) => each.classList.contains("switch"); // they look best together, at the end
  return h(
    ".fields",
    {},
    shown.toSorted((one, other) => rank(one) - rank(other)),
  );
}

// With those of the `if`/`then` cases that hold.
function propertiesOf(schema, values = {}) {
  const holds = (test) =>
    Object.entries(test.properties).every(([key, rule]) => values?.[key] === rule.const);
  const cases = (schema.allOf ?? [])
    .filter((each) => each.if && holds(each.if))
    .map((each) => each.then.properties);
  const all = Object.assign({}, schema.properties, ...cases);
  return { ...all, ...schema.properties };
}

function field(form, schema, steps, isRequired) {
  const key = steps.at(-1);
  const isOwn = steps.length === 1 && store.deck.settings.fields?.[key];
  const within = steps.length > 1 ? steps[0] : (form.draft.steps?.[0] ?? "deck");
  const label = isOwn
    ? String(isOwn.label ?? key)
    : t(`field.${within}.${key}`, {}, "") || t(`field.${key}`, {}, key.replaceAll("_", " "));
  const id = `field-${++serial}`;
  const slot = {
    key,
    schema,
    steps,
    form,
    label,
    isRequired,
    value: valueAt(form.draft.values, steps),
    set: (value) => form.draft.set(steps, value),
    own: { id, "data-focus": steps.join("."), "aria-describedby": `${id}-problems` },
  };
  const [look, control] = controlFor(slot);
  return h(
    `.field.${look}`,
    { "data-steps": JSON.stringify(steps) },
    look !== "switch" && h("label.label", { htmlFor: id }, label),
    control,
    steps.length === 1 && t(`help.${key}`, {}, "") && h("small", {}, t(`help.${key}`)),
    h(".field-problems", { id: `${id}-problems` }),
  );
}

function controlFor(slot) {
  const { key, schema, value, set, own } = slot;
  const types = [schema.type ?? []].flat();
  const { deck } = store;
  if (schema.format === "picture") return ["wide", pictureControl(slot)];
  if (key === "font") return ["wide", fontControl(slot)];
  if (key === "back") return ["wide", backControl(slot)];
  if (key === "kind" && Object.keys(deck.kinds).length)
    return ["half", choice(slot, Object.entries(deck.kinds), true)];
  if (schema.format === "colour")
    return [
      "half",
      choice(
        slot,
        Object.entries(deck.colours).map(([id, colour]) => [id, colour.name]),
      ),
    ];
  if (schema.items?.format === "colour") return ["wide", coloursControl(slot)];
  if (schema.format === "icon")
    return [
      "half",
      choice(
        slot,
        deck.icons
          .map((name) => [name, t(`icon.${name}`, {}, name.replaceAll("-", " "))])
          .sort((one, other) => one[1].localeCompare(other[1])),
      ),
    ];
  if (schema.enum)
    return [
      slot.steps[0] === "rules" ? "wide" : "half",
      choice(
        slot,
        schema.enum.map((each) => [each, t(`value.${key}.${each}`, {}, "") || t(`value.${each}`, {}, each)]),
        key === "do",
      ),
    ];
  if (schema.pattern?.startsWith("^#")) return ["half", inkControl(slot)];
  if (schema.properties)
    return ["wide", h("fieldset.inner", { id: own.id }, fields(slot.form, schema, slot.steps))];
  if (types.join() === "boolean" || (typeof value === "boolean" && !schema.format)) {
    return ["switch", tick(slot.label, value ?? schema.default ?? key === "print", set, own)];
  }
  if (types.includes("array"))
    return [
      "half",
      typed(slot, { value: [value ?? []].flat().join(", ") }, (text) =>
        text
          .split(/[,; ]+/)
          .filter(Boolean)
          .map(asNumber),
      ),
    ];
  if (types.every((type) => ["integer", "number"].includes(type))) {
    const placeholder = schema.default ?? (key === "copies" ? 1 : "");
    return [
      "half",
      typed(
        slot,
        { type: "number", min: schema.minimum, step: types.includes("number") ? "any" : 1, placeholder },
        asNumber,
      ),
    ];
  }
  if (
    schema.format === "text" &&
    !schema.pattern &&
    (["text", "help", "flavour"].includes(key) || String(value).match(/\n|.{30}/))
  ) {
    return [
      "wide",
      typed(slot, { rows: key === "text" && slot.steps.length === 1 ? 4 : 2 }, String, "textarea"),
    ];
  }
  if (key === "size")
    return [
      "half",
      [
        typed(slot, { list: `${own.id}-list` }, String),
        h(
          "datalist",
          { id: `${own.id}-list` },
          deck.sizes.map((size) => h("option", { value: size })),
        ),
      ],
    ];
  return [
    ["name", "title", "heading"].includes(key) && slot.steps.length === 1 ? "wide" : "half",
    typed(slot, { placeholder: schema.default }, schema.format === "text" ? String : asNumber),
  ];
}

const asNumber = (text) => (/^-?(0|[1-9]\d*)(\.\d*[1-9])?$/.test(text) ? Number(text) : text);

function typed({ value, set, own }, properties, read, tag = "input") {
  const oninput = (event) => {
    const text = event.target.value.normalize("NFC").trim();
    set(text ? read(text) : undefined);
  };
  return h(tag, { value: value ?? "", autocomplete: "off", oninput, ...own, ...properties });
}

// A choice that `reshapes` decides which other fields there are.
function choice({ value, set, own, form, schema, steps }, options, reshapes = false) {
  const shown = value ?? schema.default;
  const known = options.some(([key]) => key === shown)
    ? options
    : [...options, ...(shown ? [[shown, shown]] : [])];
  const onchange = (picked) => {
    set(picked || undefined);
    if (reshapes) form.reshape(steps, value);
  };
  return select([...(schema.default ? [] : [["", "—"]]), ...known], shown ?? "", onchange, own);
}

function inkControl({ value, set, own, form, isRequired }) {
  const full = value?.length === 4 ? value.replace(/\w/g, "$&$&") : value;
  const clear = button(".quiet", t("remove"), () => (set(undefined), form.redraw()), { hidden: !value });
  const usual = h("small", { hidden: Boolean(value) }, t("ink.usual"));
  const input = h("input", { type: "color", value: full ?? "#ffffff", ...own });
  input.oninput = () => {
    set(input.value);
    [clear.hidden, usual.hidden] = [false, true];
  };
  return h(".row", {}, input, !isRequired && clear, usual);
}

function coloursControl({ value, set, own, form }) {
  const picked = Array.isArray(value) ? value : [];
  const change = (to) => (set(to), form.redraw());
  const box = ([id, colour]) => {
    const label = [h("i.swatch", { css: { background: colour.ink } }), colour.name];
    return tick(
      label,
      picked.includes(id),
      (on) => change(on ? [...picked, id] : picked.filter((each) => each !== id)),
      { "data-focus": `colours.${id}` },
    );
  };
  return h(
    ".ticks",
    {},
    Object.entries(store.deck.colours).map(box),
    tick(t("value.any"), value === "any", (on) => change(on ? "any" : []), own),
  );
}

// `back: a.jpg` is short for `back: {picture: a.jpg}`.
function backControl({ value, set, schema, form, steps, own }) {
  const isNone = String(value).toLowerCase() === "none";
  let back = typeof value === "string" ? (isNone ? {} : { picture: value }) : structuredClone(value ?? {});
  const draft = {
    get values() {
      return steps.reduceRight((inner, step) => ({ [step]: inner }), back);
    },
    set(innerSteps, inner) {
      back = Object.fromEntries(
        Object.entries({ ...back, [innerSteps.at(-1)]: inner }).filter(([, each]) => each !== undefined),
      );
      const keys = Object.keys(back).join();
      set(keys === "picture" && typeof back.picture === "string" ? back.picture : keys ? back : undefined);
    },
  };
  return h(
    "fieldset.inner",
    {},
    !isNone && fields({ ...form, draft }, schema, steps, ["picture", "text", "ink"]),
    tick(t("no-back"), isNone, (on) => (set(on ? "none" : undefined), form.redraw()), own),
  );
}

// A group of entries by id, such as the deck's colours. `starting` gives a new entry's values from its name.
export function entries(form, schema, section, starting, keys) {
  const entry = ([id, values]) =>
    h(
      "section.entry",
      {
        "data-steps": JSON.stringify([section, id]),
        "data-entry": `${section}.${id}`,
        css: { "--ink": values.ink ?? "var(--line)" },
      },
      fields(form, schema.additionalProperties, [section, id], keys),
      h(".field-problems"),
      button(".quiet.remove", "×", () => (form.draft.set([section, id], undefined), form.redraw()), {
        title: t("remove"),
        "aria-label": `${t("remove")}: ${values.name ?? values.label ?? id}`,
      }),
    );
  const add = async () => {
    const name = h("input", { required: true });
    const act = async () => {
      const { id } = await post(at("/ids"), { section, name: name.value });
      form.draft.set([section, id], starting(name.value.trim()));
      form.redraw();
      return id;
    };
    const id = await ask({
      title: t(`add.${section}`),
      body: labelled(t("field.name"), name),
      yes: t("add"),
      act,
    });
    if (id) document.querySelector(`[data-entry="${CSS.escape(`${section}.${id}`)}"] input`).focus();
  };
  return [
    h(".entries", {}, Object.entries(form.draft.values[section] ?? {}).map(entry)),
    button("", t(`add.${section}`), add),
  ];
}

// Each beside the field that it is about. Those with no field go in `rest`.
export function showProblems(root, rest, problems) {
  const places = new Map(
    [...root.querySelectorAll("[data-steps]")].map((element) => [
      element.dataset.steps,
      { element, found: [] },
    ]),
  );
  const others = [];
  for (const problem of problems) {
    const names = problem.steps.map((_, index) => JSON.stringify(problem.steps.slice(0, index + 1)));
    (places.get(names.findLast((name) => places.has(name)))?.found ?? others).push(problem);
  }
  for (const { element, found } of places.values()) {
    fill(element.querySelector(":scope > .field-problems"), problemList(found, { placed: false }));
    element
      .querySelector(":scope > :is(input, textarea, select)")
      ?.setAttribute("aria-invalid", found.length > 0);
    if (found.length) element.closest("details")?.setAttribute("open", "");
  }
  fill(rest, problemList(others));
}
