// Takes pictures into the deck for the rulebook.

import { change } from "../data/queue.js";
import { asFailure, query } from "../data/server.js";
import { at } from "../data/store.js";
import { explanation, h, toast } from "../dom.js";
import { t } from "../words.js";

/**
 * Stores each file in the deck, and passes on its name there. One that is no picture is reported.
 * @param {File[]} files
 * @param {(name: string) => void} use
 */
export async function addPictures(files, use) {
  if (files.length > 0) toast(t("rulebook.picture.adding"));
  const path = at("/uploads/picture");
  for (const file of files) {
    try {
      const { name } = await change(`${path}?${query({ name: file.name })}`, file);
      use(name);
    } catch (caught) {
      toast(explanation(asFailure(caught)));
    }
  }
}

/**
 * Lets the user choose among their files, and then does as `addPictures`.
 * @param {(name: string) => void} use
 * @param {{multiple: boolean}} options
 */
export function choosePictures(use, { multiple }) {
  const input = h("input", { type: "file", accept: "image/*,.heic,.heif,.svgz", multiple });
  input.onchange = () => addPictures([...input.files], use);
  input.click();
}
