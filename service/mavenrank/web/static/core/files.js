// Saving what a view shows.

import { h } from "./dom.js";

const FORMULA = /^([\t\r\n]|\s*[=+\-@＝＋－＠])/;

export function save(blob, title, extension) {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 80) ?? "mavenrank";
  const href = URL.createObjectURL(blob);
  h("a", { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Writes items as CSV, with the choices and caveats in every row. Nested values get columns such as speaker_name. */
export function csv(items, notes = [], choices = "") {
  const last = { ...(choices && { choices }), notes: notes.join(" ") };
  const rows = items.map((item) => ({ ...Object.fromEntries(cells(item)), ...last }));
  const names = [...new Set(rows.flatMap(Object.keys))];
  // Where a nested value is missing in some rows, its own columns stand for it.
  const isHollow = (name) =>
    names.some((each) => each.startsWith(`${name}_`)) && rows.every((row) => row[name] == null);
  const columns = d3.sort(
    names.filter((name) => !isHollow(name)),
    (name) => ["choices", "notes"].indexOf(name),
  );
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  // The byte order mark is how Excel knows UTF-8.
  return new Blob(["\ufeff", d3.csvFormatRows(lines.map((line) => line.map(inert))), "\n"], {
    type: "text/csv",
  });
}

function cells(item, prefix = "") {
  return Object.entries(item).flatMap(([key, value]) => {
    if (value?.constructor === Object) return cells(value, `${prefix}${key}_`);
    return [[prefix + key, Array.isArray(value) ? value.map((each) => each.name ?? each).join("; ") : value]];
  });
}

const inert = (value) => (typeof value === "string" && FORMULA.test(value) ? `'${value}` : value);
