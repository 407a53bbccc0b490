import { post, query } from "./data/server.js";
export { get, post, query } from "./data/server.js";
export const send = post;
export const fileAddress = (job, name, deck) => `/api/jobs/${job}/file?${query({ name, deck })}`;
