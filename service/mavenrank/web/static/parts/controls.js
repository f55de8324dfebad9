// Controls. Each does nothing but change the address.

import { asked, askedNumber, change, here } from "../core/address.js";
import { ask, corpus } from "../core/api.js";
import { h, link } from "../core/dom.js";
import { number } from "../core/words.js";

export const controls = (...content) => h("div.controls", content);

const typedIn = (form) =>
  form && Object.fromEntries([...new FormData(form)].map(([name, text]) => [name, text.trim()]));

/** `options` are [value, text] pairs. `changes` turns a value into parameters. */
export function choice(
  label,
  name,
  options,
  { value = asked(name), changes = (chosen) => ({ [name]: chosen }) } = {},
) {
  if (options.length < 2) return null;
  const option = ([each, text]) =>
    h("option", { value: each, selected: String(each) === String(value) }, text);
  // What is typed beside it and not yet submitted must not be lost.
  const beside = (select) => typedIn(select.closest(".controls")?.querySelector("form"));
  const onchange = ({ target }) => change({ ...beside(target), ...changes(target.value) });
  return h("label", h("span", label), h("select", { name, onchange }, options.map(option)));
}

export const periodChoice = (value) =>
  choice(
    "Period",
    "period",
    corpus.periods.map((period) => [period, period]),
    { value },
  );

export const anyPeriodChoice = () =>
  corpus.periods.length > 1 &&
  choice("Period", "period", [["", "All"], ...corpus.periods.map((each) => [each, each])]);

export async function topicChoice() {
  if (!corpus.analysis) return null;
  const { items } = await ask(["topics"]);
  return choice("Topic", "topic", [["", "All"], ...items.map((topic) => [topic.id, topic.name])]);
}

/** Text and dates count once they are submitted. `fields` are [label, name, type]. */
export function form(action, fields, changes = {}) {
  const onsubmit = (event) => {
    event.preventDefault();
    change({ ...changes, ...typedIn(event.target) });
  };
  const field = ([label, name, type = "search"]) =>
    h(
      "label",
      { class: type },
      h("span", label),
      h("input", { name, type, value: asked(name), maxlength: 500 }),
    );
  return h("form", { onsubmit }, fields.map(field), h("button", { name: "submit" }, action));
}

export const DATES = [
  ["From", "since", "date"],
  ["Until", "until", "date"],
];

export function tabs(name, options, current, changes = {}) {
  const tab = ([value, text]) =>
    h("a", { href: here({ ...changes, [name]: value }), "aria-current": value === current && "true" }, text);
  return h("nav.tabs", { "aria-label": "Ways to see this" }, options.map(tab));
}

/** Names something that was chosen, and takes it away again. */
export const chip = (name, changes) =>
  h("a.chip", { href: here(changes), "aria-label": `Remove ${name}` }, `${name} ×`);

export const page = (limit) => ({ limit, offset: askedNumber("offset") });

function pager({ offset, total, items }, size) {
  if (!offset && total <= size) return null;
  const turnTo = (start) => here({ offset: start, turn: null });
  return h(
    "nav.pager",
    { "aria-label": "Pages" },
    offset > 0 && link(turnTo(Math.max(0, Math.min(offset, total) - size)), "← Previous"),
    h(
      "span",
      items.length
        ? `${number(offset + 1)}–${number(Math.min(total, offset + size))} of ${number(total)}`
        : "Past the last page",
    ),
    offset + size < total && link(turnTo(offset + size), "Next →"),
  );
}

/** Holds one page of a list, and brings the reader to its top when the page is turned. */
export const paged = (answer, size, ...content) =>
  h("div", { "data-news": asked("offset") && `page ${answer.offset}` }, content, pager(answer, size));
