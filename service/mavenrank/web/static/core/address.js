// The whole state of a view is in its address: #/CORPUS/PART/...?NAME=VALUE

import { hasPage, published } from "./published.js";

export function place() {
  const [, path, query] = location.hash.match(/^#?\/*([^?]*)\??(.*)$/s) ?? [];
  const [corpus = published?.summary.name, ...parts] = (path ?? "").split("/").filter(Boolean).map(decoded);
  return { path, corpus, parts, query: new URLSearchParams(query) };
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part; // A link cut off in the middle of an escape.
  }
}

export const asked = (name) => place().query.get(name) || undefined;

/** Those of the address's parameters that are named. */
export const askedFor = (...names) => Object.fromEntries(names.map((name) => [name, asked(name)]));

export const askedNumber = (name) => Math.max(0, Number.parseInt(asked(name)) || 0);

/** A path with a query. A list repeats its parameter, and an empty value removes it. */
export function address(parts, changes = {}, query = new URLSearchParams()) {
  for (const [name, value] of Object.entries(changes)) {
    query.delete(name);
    for (const each of [value].flat().filter(Boolean)) query.append(name, each);
  }
  return parts.map(encodeURIComponent).join("/") + (String(query) && `?${query}`);
}

// These only say which part of a page is in sight.
const POSITIONS = ["offset", "view", "turn", "figure"];
const NAMES = { q: "words", min: "min count" };

/** The choices in the address, worded as a download records them. */
export function chosen() {
  const { query } = place();
  const names = [...new Set(query.keys())].filter((name) => query.get(name) && !POSITIONS.includes(name));
  return names.map((name) => `${NAMES[name] ?? name}: ${query.getAll(name).join(", ")}`).join("; ");
}

/** The choices that follow the reader from page to page. */
export const kept = () => askedFor("period", "score", "granularity");

/** A view of this corpus. It has the choices that are kept, unless `query` names others or null.
 * A view that a published site lacks has no address, so a link to it is plain text. */
export const to = (parts, query) =>
  hasPage(parts) ? `#/${address([place().corpus, ...parts], { ...kept(), ...query })}` : null;

/** This view without any choices. */
export const afresh = () => `#/${address([place().corpus, ...place().parts])}`;

/** This view with other parameters, from its first page. */
export function here(changes) {
  const { corpus, parts, query } = place();
  return `#/${address([corpus, ...parts], { offset: null, ...changes }, query)}`;
}

/** Builds this view anew, which asks again whatever failed. */
export const again = () => dispatchEvent(new HashChangeEvent("hashchange", { oldURL: location.href }));

export function change(changes) {
  const before = location.hash;
  location.hash = here(changes);
  if (location.hash === before) again();
}
