// Tables, and the small marks that stand in their cells.

import { to } from "../core/address.js";
import { partyColour } from "../core/api.js";
import { h, link, nodes } from "../core/dom.js";
import { number, percent } from "../core/words.js";

// A large house has tens of thousands of pairs, which would freeze the page if shown at once.
const MORE_ROWS = 200;

/** Makes a table. A column is [heading, cell(row), classes]: `number` aligns right, `wide` hides on a phone. */
export function table(label, rows, allColumns) {
  const columns = allColumns.filter(Boolean);
  const head = columns.map(([heading, , classes]) => h("th", { scope: "col", class: classes }, heading));
  const line = (row) =>
    h(
      "tr",
      columns.map(([, cell, classes]) => h("td", { class: classes }, cell(row))),
    );
  return h(
    "div.table",
    h("table", { "aria-label": label }, h("thead", h("tr", head)), h("tbody", rows.map(line))),
  );
}

/** A bar over a part of its cell, given as shares. */
export const bar = (from, until, colour) =>
  h(
    "span.bar",
    h("span", { style: { left: percent(from, 2), width: percent(until - from, 2), background: colour } }),
  );

export const dot = (colour) => h("span.dot", { style: { background: colour } });

export const person = (speaker, party, href = to(["speakers", speaker.id])) =>
  h("span.person", dot(partyColour(party)), link(href, speaker.name), party && [" ", h("small", party)]);

export const tag = (text) => text && [" ", h("span.tag", text)];

/** A table of the first `size` rows, which says so and shows more on request. */
export function firstRows(size, label, rows, columns) {
  const holder = h("div", { tabindex: -1 });
  function show(count) {
    const onclick = () => {
      show(count + MORE_ROWS);
      holder.focus({ preventScroll: true });
    };
    const more = rows.length > count + MORE_ROWS ? `Show ${MORE_ROWS} more` : "Show all";
    const rest = h(
      "p.aside",
      `The first ${number(count)} of ${number(rows.length)}. `,
      h("button.more", { type: "button", onclick }, more),
    );
    holder.replaceChildren(
      ...nodes(table(label, rows.slice(0, count), columns), rows.length > count && rest),
    );
  }
  show(size);
  return holder;
}
