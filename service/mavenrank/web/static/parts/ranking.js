// The speakers on a topic in order, with how sure each rank is, their volume and their seats.

import { GREY } from "../charts/canvas.js";
import { barChart } from "../charts/scores.js";
import { asked, here, to } from "../core/address.js";
import { lacksDebates, partyColour, servedCsv } from "../core/api.js";
import { h, joined, link } from "../core/dom.js";
import { capitalised, counted, inPeriod, number, percent, sentences } from "../core/words.js";
import { figure } from "./figure.js";
import { bar, person, table } from "./table.js";

const SHOWN = 15;

export const standingHref = (topic, speaker, period) =>
  to(["topics", topic.id, "speakers", speaker.id], { period });

export const cosine = d3.format(".3~r");

export const rankRange = ({ best_rank, worst_rank }) => [...new Set([best_rank, worst_rank])].join("–");

export const seatName = ({ committee, role }) =>
  role === "member"
    ? committee.name
    : `${capitalised(role === "ranking" ? "ranking member" : role)}, ${committee.name}`;

/** `score` is the entry of the service's list of scores by which `answer` is ranked. */
export function ranking(answer, score) {
  const mavens = asked("all") ? answer.items : answer.items.slice(0, SHOWN);
  const isShare = score.name === "mavenrank";
  const format = isShare ? (share) => percent(share, 1) : formatFor(answer.items.map((maven) => maven.score));
  const hasIntervals = mavens.some((maven) => maven.interval);
  const parties = [...new Set(mavens.map((maven) => maven.party ?? "Unknown"))];
  const more =
    answer.items.length > SHOWN &&
    link(
      here({ all: !asked("all") && "1" }),
      asked("all") ? `Show the first ${SHOWN}` : `Show all ${number(answer.items.length)}`,
    );
  return figure({
    title: `Who ${answer.thin ? "spoke" : "leads"} on ${answer.topic.name}`,
    subtitle: sentences(
      `${score.title} ${inPeriod(answer.period)}${answer.granularity === "speaker" ? ", with all of a speaker's words as one text" : ""}.`,
      score.meaning,
      isShare && "The scores of all speakers add up to 100%.",
    ),
    legend: parties.map((name) => ({ name, colour: partyColour(name) })),
    shown: [mavenTable(answer, mavens, score.title, format, hasIntervals), h("p.aside", more)],
    draw: (width) => barChart(mavens.map(asBar), width, score.title, format),
    answer,
    file: () =>
      servedCsv(
        ["topics", answer.topic.id, "mavens", "table"],
        { period: answer.period, granularity: answer.granularity, score: score.name },
        answer.total,
      ),
    remarks: [
      "A document is all that one speaker said in one debate.",
      `The graph has ${counted(answer.graph.edges, "edge")} at a threshold of ${cosine(answer.graph.threshold)}, from ${counted(answer.graph.debates, "debate")}.`,
      hasIntervals
        ? `“Could rank” is the range of 90% of a speaker's ranks when the ${lacksDebates() ? "documents" : "debates"} are drawn again at random.`
        : answer.why_no_intervals,
    ],
  });
}

/** As many decimals for all as give the largest three digits. */
function formatFor(scores) {
  if (scores.every(Number.isInteger)) return number;
  return d3.format(`,.${d3.precisionFixed(d3.max(scores, Math.abs) / 100)}f`);
}

const asBar = ({ speaker, rank, score, party, interval, documents }) => ({
  id: speaker.id,
  name: `${rank}. ${speaker.name}`,
  value: score,
  colour: partyColour(party),
  remark: counted(documents, "document") + (interval ? `; could rank ${rankRange(interval)}` : ""),
});

function mavenTable({ topic, period }, mavens, title, format, hasIntervals) {
  const along = d3.scaleLinear(d3.extent([0, ...mavens.map((maven) => maven.score)]), [0, 1]);
  const worst = d3.max(mavens, (maven) => maven.interval?.worst_rank);
  const seats = (maven) =>
    [...new Map(maven.seats.map((seat) => [seatName(seat), seat.role]))].map(([name, role]) =>
      h(role === "member" ? "span" : "b", name),
    );
  const who = (maven) => [
    person(maven.speaker, maven.party, standingHref(topic, maven.speaker, period)),
    h("small.detail", joined(seats(maven), "; ")),
  ];
  return table("Ranking", mavens, [
    ["Rank", (maven) => number(maven.rank), "rank"],
    ["Speaker", who],
    [title, (maven) => format(maven.score), "number"],
    ["", (maven) => bar(...d3.extent([0, maven.score], along), partyColour(maven.party)), "long-bar wide"],
    hasIntervals && ["Could rank", ({ interval }) => interval && rankRange(interval), "number"],
    hasIntervals && [
      "",
      ({ interval }) => interval && bar((interval.best_rank - 1) / worst, interval.worst_rank / worst, GREY),
      "range wide",
    ],
    ["Documents", (maven) => number(maven.documents), "number"],
    ["Words", (maven) => number(maven.words), "number wide"],
  ]);
}
