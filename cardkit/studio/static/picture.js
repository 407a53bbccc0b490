// The controls that take a file: a picture, with its framing, and a font.

import { button, explanation, fill, h, tick } from "./dom.js";
import { query, send } from "./server.js";
import { at, inTurn, reload } from "./store.js";
import { t } from "./words.js";

const STEP = 4; // percent, for an arrow key
const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };

export const upload = (sort, file) =>
  inTurn(async () => {
    const { name } = await send(at(`/uploads/${sort}?${query({ name: file.name })}`), file);
    await reload();
    return name;
  });

export function takingDrops(element, take) {
  element.ondragover = () => element.classList.add("over");
  element.ondragleave = () => element.classList.remove("over");
  element.ondrop = (event) => {
    element.classList.remove("over");
    if (event.dataTransfer.files.length && !element.closest("fieldset:disabled"))
      take(event.dataTransfer.files[0]);
  };
  return element;
}

// Calls `move` with the pointer's event, and how far it has come as a share of the element.
export function dragging(element, start) {
  element.onpointerdown = (down) => {
    const move = start();
    if (!move || element.closest("fieldset:disabled")) return;
    const box = element.getBoundingClientRect();
    element.setPointerCapture(down.pointerId);
    element.onpointermove = (event) =>
      move(event, (event.clientX - down.clientX) / box.width, (event.clientY - down.clientY) / box.height);
    element.onlostpointercapture = () => (element.onpointermove = null);
    move(down, 0, 0);
  };
}

export const framing = (value) => ({
  focus: [50, 50],
  zoom: 1,
  fit: "crop",
  ...(typeof value === "string" ? { file: value } : value),
});

// Only what differs from the usual is written.
export function written({ file, focus, zoom, fit }) {
  const point = focus.map((share) => Math.round(Math.min(100, Math.max(2, share))));
  const more = {
    ...(point.join() !== "50,50" && { focus: point }),
    ...(zoom !== 1 && { zoom }),
    ...(fit !== "crop" && { fit }),
  };
  return Object.keys(more).length ? { file, ...more } : file;
}

function chooser({ own }, sort, accept, label, use) {
  const trouble = h(".trouble", { role: "alert" });
  const take = async (file) => {
    fill(trouble, h("p.note", {}, t("uploading")));
    await upload(sort, file).then(use, (failure) => fill(trouble, explanation(failure)));
  };
  const input = h("input", {
    type: "file",
    accept,
    hidden: true,
    onchange: () => input.files.length && take(input.files[0]),
  });
  const { id, ...rest } = own;
  return {
    take,
    trouble,
    controls: [button("", label, () => input.click(), rest), Object.assign(input, { id })],
  };
}

export function pictureControl(slot) {
  const { value, set, form } = slot;
  const replace = (to) => (set(to), form.redraw());
  const { take, trouble, controls } = chooser(
    slot,
    "picture",
    "image/*,.heic,.heif",
    t(value ? "picture.change" : "picture.choose"),
    replace,
  );
  if (!value) return [takingDrops(h(".drop", {}, h("span", {}, t("picture.drop")), controls), take), trouble];

  let frame = framing(value);
  const marker = h("i.marker");
  const mark = () => Object.assign(marker.style, { left: `${frame.focus[0]}%`, top: `${frame.focus[1]}%` });
  const change = (more) => {
    frame = framing(written({ ...frame, ...more }));
    set(written(frame));
    mark();
  };
  const image = h("img", {
    alt: "",
    draggable: false,
    src: `/api${at("/picture")}?${query({ name: frame.file })}`,
  });
  const photo = h(
    ".photo",
    { tabIndex: 0, role: "application", "aria-label": t("picture.frame"), "data-focus": "focus" },
    image,
    marker,
  );
  photo.onkeydown = (event) => {
    if (!(event.key in ARROWS) || photo.closest("fieldset:disabled")) return;
    event.preventDefault();
    change({ focus: frame.focus.map((share, axis) => share + ARROWS[event.key][axis]) });
  };
  dragging(photo, () => (event) => {
    const box = photo.getBoundingClientRect();
    change({
      focus: [(100 * (event.clientX - box.left)) / box.width, (100 * (event.clientY - box.top)) / box.height],
    });
  });
  mark();
  const zoom = h("input", {
    type: "range",
    min: 1,
    max: 4,
    step: 0.1,
    value: frame.zoom,
    oninput: () => change({ zoom: Number(zoom.value) }),
  });
  const settings = h(
    ".framing",
    {},
    h("small", {}, t("picture.frame")),
    h("label.row", {}, t("picture.zoom"), zoom),
    tick(t("picture.whole"), frame.fit === "whole", (on) => change({ fit: on ? "whole" : "crop" })),
    h(
      ".row",
      {},
      controls,
      button(".quiet", t("remove"), () => replace(undefined)),
    ),
  );
  return [takingDrops(h(".drop.filled", {}, photo, settings), take), trouble];
}

export function fontControl(slot) {
  const { value, set, form } = slot;
  const isGroup = typeof value === "object";
  const replace = (name) => (set(isGroup && name ? { ...value, regular: name } : name), form.redraw());
  const { take, trouble, controls } = chooser(slot, "font", ".ttf", t("font.choose"), replace);
  const name = isGroup ? Object.values(value).join(", ") : value;
  return [
    takingDrops(
      h(
        ".drop",
        {},
        h("span", {}, name ?? t("font.usual")),
        controls,
        value && button(".quiet", t("remove"), () => replace(undefined)),
      ),
      take,
    ),
    trouble,
  ];
}
