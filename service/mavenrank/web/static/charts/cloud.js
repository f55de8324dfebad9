// A word cloud. The same words always get the same places.

import { svg } from "../core/dom.js";
import { times } from "../core/words.js";
import { ACCENT, canvas, FONT, GREY, INK, spot, textWidth } from "./canvas.js";

const SMALLEST = 11;
const LEAST_AREA = 150_000;

export function wordCloud(terms, width, hrefOf, chosen) {
  const height = Math.max(280, width * 0.55, LEAST_AREA / width);
  const size = d3.scaleSqrt([0, terms[0].weight], [0, Math.min(64, width / 9)]);
  const words = terms.map((term) => ({ ...term, size: Math.max(SMALLEST, size(term.weight)) }));
  // d3-cloud silently leaves out what does not fit, so the type shrinks until all of it does.
  let placed = [];
  for (let scale = 1; placed.length < words.length && scale > 0.3; scale *= 0.88)
    placed = layOut(words, width, height, scale);
  const top = d3.min(placed, (word) => word.y - word.size) ?? 0;
  const bottom = d3.max(placed, (word) => word.y + word.size * 0.4) ?? 0;
  const draw = (word, index) => {
    const fill = word.term === chosen ? ACCENT : index < 10 ? INK : GREY;
    const look = {
      x: word.x,
      y: word.y,
      fill,
      "font-size": word.size,
      "font-weight": 700,
      "text-anchor": "middle",
    };
    return spot(hrefOf(word), `${word.term}, said ${times(word.count)}`, svg("text", look, word.term));
  };
  return canvas(width, bottom - top, -width / 2, top, placed.map(draw));
}

function layOut(words, width, height, scale) {
  let placed;
  d3.layout
    .cloud()
    .size([width - (width % 32), Math.round(height)]) // Its board has 32 pixels to a cell.
    .words(words.map((word) => ({ ...word })))
    .text((word) => word.term)
    .font(FONT)
    .fontWeight(700)
    .fontSize((word) =>
      Math.min(Math.max(SMALLEST, word.size * scale), (85 * width) / textWidth(word.term, 100, 700)),
    )
    .rotate(0)
    .padding(3)
    .random(() => 0.5)
    .on("end", (found) => (placed = found))
    .start();
  return placed;
}
