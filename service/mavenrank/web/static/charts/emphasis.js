// Ratios with their intervals, in a column for each group and a row for each topic.

import { svg } from "../core/dom.js";
import { decimal } from "../core/words.js";
import { ACCENT, canvas, FAINT, GREY, SERIES, shortened, spot, textWidth, twoLines } from "./canvas.js";

export const [MORE, LESS, UNSURE] = [ACCENT, SERIES[1], "#b4b4b4"];
const [ROW, HEAD, NARROWEST_COLUMN] = [21, 56, 66];

/** A cell has a `topic`, a `group_id`, a `ratio` with its `low` and `high`, and `marked`. */
export function emphasisChart(groups, topics, cells, room, hrefOf) {
  const names = Math.min(Math.max(150, room * 0.33), 12 + d3.max(topics, ({ name }) => textWidth(name, 12)));
  const column = Math.max(NARROWEST_COLUMN, (room - names) / groups.length);
  const [width, height] = [names + column * groups.length, HEAD + ROW * topics.length];
  const places = new Map(groups.map(({ id }, place) => [id, place]));
  const byTopic = d3.group(cells, (cell) => cell.topic.id);
  const surest = ({ id }) => d3.greatest(byTopic.get(id) ?? [], (cell) => cell.low) ?? { low: 0 };
  // Each group's own topics stand together.
  const rows = d3.sort(
    topics,
    (topic) => (surest(topic).low > 1 ? places.get(surest(topic).group_id) : groups.length),
    (topic) => -surest(topic).low,
  );
  // The scale fits most of what is marked. What lies beyond it is drawn as an arrow at the edge.
  const sizes = cells
    .filter((cell) => cell.marked && cell.ratio)
    .map((cell) => Math.abs(Math.log(cell.ratio)));
  const tick = [1.5, 2, 3].find((each) => 1.5 * Math.log(each) >= (d3.quantile(sizes, 0.9) ?? 0)) ?? 5;
  const scale = d3.scaleLog([tick ** -1.5, tick ** 1.5], [6, column - 6]).clamp(true);
  const x = (place, value) => names + place * column + scale(value || Number.MIN_VALUE);
  const middle = { "text-anchor": "middle" };

  const heading = ({ name }, place) => [
    twoLines(name, column - 8, 12).map((line, index, lines) =>
      svg(
        "text",
        { x: x(place, 1), y: 44 - 14 * (lines.length - index), ...middle, "font-weight": 700 },
        line,
      ),
    ),
    [1 / tick, 1, tick].map((value) =>
      svg(
        "text",
        { x: x(place, value), y: 48, ...middle, "font-size": 10, fill: GREY },
        d3.format(".2~r")(value),
      ),
    ),
    svg("line", {
      x1: x(place, 1),
      x2: x(place, 1),
      y1: HEAD - 3,
      y2: height,
      stroke: GREY,
      "stroke-width": 0.7,
    }),
  ];
  const mark = (y) => (cell) => {
    const { ratio, low, high, marked } = cell;
    const [place, fill] = [places.get(cell.group_id), !marked ? UNSURE : ratio > 1 ? MORE : LESS];
    const [at, beyond] = [
      x(place, ratio),
      Math.abs(Math.log(ratio)) > 1.5 * Math.log(tick) && Math.sign(ratio - 1),
    ];
    const content = [
      svg("rect", {
        class: "target",
        x: names + place * column,
        y: y - ROW / 2,
        width: column,
        height: ROW,
        fill: "transparent",
      }),
      svg("line", { x1: x(place, low), x2: x(place, high), y1: y, y2: y, stroke: fill, "stroke-width": 1.6 }),
      beyond
        ? svg("path", { d: `M${at + 3 * beyond},${y}l${-7 * beyond},-4.5v9z`, fill })
        : svg("circle", { cx: at, cy: y, r: marked ? 4 : 2.5, fill }),
    ];
    const label = `${cell.group} on ${cell.topic.name}: ${decimal(ratio)} (${decimal(low)} to ${decimal(high)})`;
    const href = marked && hrefOf(cell);
    return href ? spot(href, label, content) : svg("g", svg("title", label), content);
  };
  const row = ({ id, name }, index) => {
    const y = HEAD + ROW * (index + 0.5);
    return [
      svg("line", { x1: names, x2: width, y1: y, y2: y, stroke: FAINT, "stroke-width": 0.5 }),
      svg("text", { x: names - 8, y: y + 4, "text-anchor": "end" }, shortened(name, names - 10, 12)),
      byTopic.get(id)?.map(mark(y)),
    ];
  };
  return canvas(width, height + 4, 0, 0, groups.map(heading), rows.map(row));
}
