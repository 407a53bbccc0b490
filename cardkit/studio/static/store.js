import { reload, store } from "./data/store.js";
import { noteSave } from "./data/undo-stack.js";
export * from "./data/store.js";
export { inTurn } from "./data/queue.js";
export async function saved({ ticket }) {
  noteSave(store.key, ticket);
  await reload();
}
