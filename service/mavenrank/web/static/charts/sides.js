// The words of two sides as bars, side by side, or one under the other where there is no room.

import { svg } from "../core/dom.js";
import { counted, decimal } from "../core/words.js";
import { canvas, FAINT, GREY, shortened, spot, textWidth } from "./canvas.js";

const [ROW, HEAD, GAP, RATES] = [21, 52, 36, 74];

const rate = (value) => d3.format(value >= 9.95 || !value ? ",.0f" : ".1f")(value);

/** `hrefOf(item)` gives a word's address, if it has one, and `chosen` is the word that is open. */
export function sidesChart({ a, b, items }, width, hrefOf, chosen) {
  const halves = [
    [a, items.filter((item) => item.z > 0)],
    [b, items.filter((item) => item.z < 0)],
  ];
  const isStacked = width < 620;
  const room = isStacked ? width : (width - GAP) / 2;
  const names = Math.min(room * 0.48, 10 + d3.max(items, (item) => textWidth(item.term, 13, 700)));
  const length = d3.scaleLinear(
    [0, d3.max(items, (item) => Math.abs(item.z))],
    [0, room - names - RATES - 30],
  );
  const heights = halves.map(([, own]) => HEAD + ROW * Math.max(1, own.length));
  const text = (x, y, content, style) => svg("text", { x, y, ...style }, content);
  const small = { "font-size": 11, fill: GREY };

  const row = (colour) => (item, place) => {
    const [y, z] = [HEAD + ROW * place, Math.abs(item.z)];
    const [own, other] = d3.sort([item.rate_a, item.rate_b], d3.descending).map(rate);
    const content = [
      svg("rect", { class: "target", y, width: room, height: ROW, fill: "transparent" }),
      text(names - 8, y + 14, shortened(item.term, names - 8, 13), {
        "text-anchor": "end",
        "font-size": 13,
        "font-weight": item.term === chosen ? 700 : 400,
      }),
      svg("rect", { x: names, y: y + 4, width: length(z), height: 12, fill: colour }),
      text(names + length(z) + 4, y + 14, decimal(z, 1), small),
      text(room, y + 14, `${own} : ${other}`, { ...small, "text-anchor": "end" }),
    ];
    const href = hrefOf(item);
    return href ? spot(href, `${item.term}: ${own} against ${other} per 100,000 words`, content) : content;
  };
  const half = ([side, own], place) =>
    svg(
      "g",
      { transform: `translate(${isStacked ? [0, place * (heights[0] + 20)] : [place * (room + GAP), 0]})` },
      text(0, 18, shortened(side.name, room * 0.9, 15), { "font-size": 15, "font-weight": 700 }),
      text(0, 36, `${counted(side.words, "word")}, ${counted(side.speakers, "speaker")}`, small),
      text(room, 36, "Per 100,000 words", { ...small, "text-anchor": "end" }),
      svg("line", { x2: room, y1: 44, y2: 44, stroke: FAINT }),
      own.length ? own.map(row(side.colour)) : text(0, HEAD + 14, "No word is marked.", { fill: GREY }),
    );
  return canvas(width, 6 + (isStacked ? d3.sum(heights) + 20 : d3.max(heights)), 0, 0, halves.map(half));
}
