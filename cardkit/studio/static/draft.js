// Values being edited. They are saved soon after the typing stops, and never over a change made elsewhere.

import { ask, conflictBox, h } from "./dom.js";
import { post } from "./server.js";
import { at, inTurn, reload, saved } from "./store.js";
import { t } from "./words.js";

const PAUSE_MS = 900;

const isGroup = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

export const valueAt = (values, steps) =>
  steps.reduce((value, step) => (isGroup(value) ? value[step] : undefined), values);

function put(values, [step, ...rest], value) {
  if (rest.length) put(isGroup(values[step]) ? values[step] : (values[step] = {}), rest, value);
  else if (value === undefined) delete values[step];
  else values[step] = structuredClone(value);
}

function differences(old, now, steps = []) {
  if (isGroup(old) && isGroup(now)) {
    const keys = new Set([...Object.keys(old), ...Object.keys(now)]);
    return [...keys].flatMap((key) => differences(old[key], now[key], [...steps, key]));
  }
  return JSON.stringify(old) === JSON.stringify(now)
    ? []
    : [{ steps, old: structuredClone(old), new: structuredClone(now) }];
}

const isSame = (one, other) => differences(one, other).length === 0;

export const askToDiscard = () =>
  ask({
    title: t("unsaved.title"),
    body: h("p", {}, t("unsaved.help")),
    yes: t("unsaved.discard"),
    no: t("unsaved.stay"),
  });

export class Draft {
  // `onchange(isReplaced)` is told whether the values changed other than through `set`.
  constructor(steps, values, onchange) {
    Object.assign(this, {
      steps,
      onchange,
      stored: values,
      base: structuredClone(values),
      values: structuredClone(values),
      refusal: null,
    });
  }

  get edits() {
    return differences(this.base, this.values);
  }

  get conflicts() {
    return this.edits.filter((edit) => !isSame(valueAt(this.stored, edit.steps), edit.old));
  }

  set(steps, value) {
    put(this.values, steps, value);
    this.refusal = null;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), PAUSE_MS);
    this.onchange(false);
  }

  // Takes in what the file now holds, around what is still unsaved.
  adopt(stored) {
    const [before, edits] = [this.values, this.edits];
    Object.assign(this, { stored, base: structuredClone(stored), values: structuredClone(stored) });
    for (const edit of edits.filter((each) => !isSame(valueAt(stored, each.steps), each.new))) {
      put(this.base, edit.steps, edit.old);
      put(this.values, edit.steps, edit.new);
    }
    this.onchange(!isSame(before, this.values));
  }

  // Whether all is saved.
  save() {
    clearTimeout(this.timer);
    return inTurn(async () => {
      const edits = this.edits;
      if (!edits.length) return true;
      try {
        const result = await post(at("/edits"), {
          edits: edits.map((edit) => ({ ...edit, steps: [...this.steps, ...edit.steps] })),
        });
        for (const edit of edits) put(this.base, edit.steps, edit.new);
        await saved(result);
        return true;
      } catch (failure) {
        this.refusal = failure;
        if (failure.error === "conflict") await reload();
        this.onchange(false);
        return false;
      }
    });
  }

  // Those of `problems` that are about these values, with their steps from here.
  own(problems) {
    const isOwn = (each) => this.steps.every((step, index) => each.steps[index] === step);
    return problems.map((each) => ({
      ...each,
      steps: isOwn(each) ? each.steps.slice(this.steps.length) : [],
    }));
  }

  status() {
    const { conflicts } = this;
    if (conflicts.length) {
      const theirs = conflicts
        .map((edit) => JSON.stringify(valueAt(this.stored, edit.steps) ?? ""))
        .join(", ");
      return conflictBox(
        theirs,
        () => this.resolve(this.values),
        () => this.resolve(null),
      );
    }
    const state = !this.edits.length ? "saved" : this.refusal ? "refused" : "saving";
    const cause =
      state === "refused" && !this.refusal.problems?.length && ` ${t(`error.${this.refusal.error}`)}`;
    return h(`p.status.${state}`, {}, t(`status.${state}`), cause);
  }

  // With `values`, the other side's win.
  resolve(values) {
    for (const { steps } of this.conflicts) {
      for (const side of values ? [this.base, values] : [this.base])
        put(side, steps, valueAt(this.stored, steps));
    }
    this.onchange(true);
    this.save();
  }
}
