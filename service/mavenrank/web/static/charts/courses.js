// A row of months for each phrase: how many speeches used it, and when it took off.

import { svg } from "../core/dom.js";
import { counted, day } from "../core/words.js";
import { ACCENT, canvas, FAINT, GREY, SERIES, shortened, spot, textWidth, twoLines } from "./canvas.js";
import { orOthers } from "./trend.js";

export const BARS = SERIES[1];
const [ROW, TOP, NOTE, WIDE] = [40, 24, 280, 760];

export function courseChart(items, months, width, hrefOf) {
  const rows = d3.sort(items, (item) => item.take_off.date);
  const names = rows.map((item) => twoLines(item.phrase, width * (width < WIDE ? 0.42 : 0.22), 13));
  const left = 12 + d3.max(names.flat(), (line) => textWidth(line, 13, 700));
  const right = width - (width < WIDE ? 14 : NOTE);
  const edges = [...months.map((month) => new Date(month)), d3.utcMonth.offset(new Date(months.at(-1)))];
  const x = d3.scaleUtc([edges[0], edges.at(-1)], [left, right]);
  const height = TOP + ROW * rows.length;
  const tick = (date) => [
    svg("line", { x1: x(date), x2: x(date), y1: TOP - 4, y2: height, stroke: FAINT }),
    svg("text", { x: x(date), y: 13, "text-anchor": "middle", fill: GREY }, x.tickFormat()(date)),
  ];

  function row(item, place) {
    const middle = TOP + ROW * (place + 0.5);
    const [base, room] = item.crossing ? [middle, ROW * 0.44] : [middle + ROW * 0.4, ROW * 0.8];
    const most = d3.max(item.courses.flatMap((course) => course.speeches));
    const bars = ({ party, speeches }, isBelow) => {
      const steps = speeches.map(
        (count, month) => `V${base + ((isBelow ? room : -room) * count) / most}H${x(edges[month + 1])}`,
      );
      return svg("path", { d: `M${left},${base}${steps.join("")}V${base}Z`, fill: party?.colour ?? BARS });
    };
    const at = x(new Date(item.take_off.date));
    const lines = (texts, style) =>
      texts.map((text, line) =>
        svg("text", { y: middle + 4 + 14 * (line - (texts.length - 1) / 2), ...style }, text),
      );
    return spot(
      hrefOf(item),
      `${item.phrase}: ${summary(item).join(", ")}`,
      svg("rect", { x: 0, y: middle - ROW / 2, width, height: ROW, fill: "#fff", "fill-opacity": 0 }),
      lines(names[place], { x: left - 10, "text-anchor": "end", "font-size": 13, "font-weight": 700 }),
      svg("line", { x1: left, x2: right, y1: base, y2: base, stroke: FAINT }),
      item.courses.map(bars),
      svg("path", { d: `M${at},${middle - ROW * 0.44}v${ROW * 0.88}`, stroke: ACCENT, "stroke-width": 1.5 }),
      width >= WIDE &&
        lines(
          summary(item).map((text) => shortened(text, NOTE - 14, 12)),
          { x: right + 12 },
        ),
    );
  }

  return canvas(width, height, 0, 0, x.ticks((right - left) / 130).map(tick), rows.map(row));
}

function summary({ take_off, crossing, remark, first_day_speakers, followers }) {
  const date = day(take_off.date);
  if (crossing)
    return [`${crossing.source.name} to ${crossing.target.name}`, `${date}, after ${counted(crossing.lag, "day")}`];
  const others = remark ? ` and ${first_day_speakers - 1} others` : "";
  return [take_off.speaker.name + (orOthers(take_off) || others), `${date}, ${counted(followers, "follower")}`];
}
