// The figure of a phrase's rate over time, whose points open their sentences.

import { stretchName, trendChart } from "../charts/trend.js";
import { asked } from "../core/address.js";
import { selection, sentences } from "../core/words.js";
import { files } from "./elsewhere.js";
import { figure } from "./figure.js";

export const quoted = ({ words }) => words.map((each) => `“${each}”`).join(" or ");

export const whose = (answer) =>
  sentences(answer.speaker && `by ${answer.speaker.name}`, answer.party && `of ${answer.party}`, selection(answer));

/** The parameters by which the page of a trend opens the sentences of one point. */
export const opening = (point, group) => ({ at: point.start, group: group?.id ?? null, all: null });

export const pointName = ({ every }, point) => stretchName(every, point.start);

/** `link(changes)` gives the address of the trend's page with those parameters. */
export function trendFigure(answer, query, link) {
  const drawn = new Set(answer.groups.filter((group) => group.drawn).map((group) => group.id));
  const points = [...answer.overall, ...answer.items.filter((point) => drawn.has(point.group_id))];
  const links = {
    hrefOf: (point, group) => link(opening(point, group)),
    isChosen: (point, group) => point.start === asked("at") && group?.id === asked("group"),
  };
  return figure({
    name: "trend",
    title: `The use of ${quoted(answer)}`,
    subtitle: `Uses per 100,000 words, by ${answer.by} and ${answer.every}, ${whose(answer)}.`,
    draw: (width) => trendChart(answer, width, links),
    answer,
    rows: answer.items,
    remarks: [
      "Bands, from the first use on, are 95% intervals that allow for bursts within a debate.",
      "First means first in these speeches.",
      drawn.size && "The dashed line is all speeches.",
      points.some((point) => point.thin) && `A ${answer.every} with few words is not drawn.`,
    ],
    links: files(["trend", "table"], query, ["tex"]),
  });
}
