// One speaker: their standing by topic beside others, their words, and whom they interrupt.

import { SERIES } from "../charts/canvas.js";
import { percentileChart } from "../charts/scores.js";
import { asked, askedFor, here, place, to } from "../core/address.js";
import { ask, askAll, corpus } from "../core/api.js";
import { h, link } from "../core/dom.js";
import { capitalised, counted, inPeriod, KINDS, listed, number, ordinal, sentences } from "../core/words.js";
import { graphQuery, pairs } from "../parts/arrows.js";
import { cloud, sentencesOf } from "../parts/cloud.js";
import { chip, choice, controls, periodChoice, topicChoice } from "../parts/controls.js";
import { inBrowser } from "../parts/elsewhere.js";
import { dataFoot, figure } from "../parts/figure.js";
import { columns, headline, later, notice, unanalysed } from "../parts/page.js";
import { seatName, standingHref } from "../parts/ranking.js";
import { table } from "../parts/table.js";

const TOPICS = { shown: 12, most: 50 };

export async function speaker(id) {
  const profile = await ask(["speakers", id]);
  const who = profile.speaker;
  const spokeIn = (period) => profile.topics.some((each) => each.period === period);
  const period = asked("period") ?? corpus.periods.findLast(spokeIn) ?? corpus.periods.at(-1);
  const standings = profile.topics.filter((each) => each.period === period && !each.procedural);
  const seats = profile.seats.filter((seat) => !seat.period || seat.period === period);
  const best = d3
    .sort(
      standings.filter((each) => !each.thin),
      (each) => each.rank,
    )
    .slice(0, 3)
    .map((each) => `${each.tied ? "joint " : ""}${ordinal(each.rank)} on “${each.topic.name}”`);
  const words = { speaker: who.id, period, ...askedFor("topic") };
  return [
    headline(
      [link(to(["speakers"]), "Speakers"), who.party, who.seat],
      who.name,
      sentences(
        `${counted(who.speeches, "speech")} in this corpus.`,
        best.length && `${capitalised(inPeriod(period))}, ranks ${listed(best)}.`,
      ),
    ),
    h(
      "p.facts",
      seats.length && h("span", h("b", "Seats "), [...new Set(seats.map(seatName))].join("; ")),
      link(to(["debates"], { speaker: who.id }), "Their debates"),
    ),
    controls(periodChoice(period)),
    unanalysed() ??
      (standings.length
        ? byTopic(who, standings, period, profile)
        : notice(`They have no score on a topic of policy ${inPeriod(period)}.`)),
    columns(
      h("div", cloud(`The words of ${who.name}`, words, await topicChoice())),
      corpus.interruptions || corpus.replies
        ? later(() => encounters(who, period))
        : notice("The records of this corpus show no interruptions."),
    ),
    asked("term") && sentencesOf(words),
    inBrowser(["speakers", who.id], { period }),
  ];
}

function byTopic(who, standings, period, profile) {
  const shown = standings.slice(0, asked("all") ? TOPICS.most : TOPICS.shown);
  const more = link(
    here({ all: !asked("all") && "1" }),
    asked("all") ? "Show fewer topics" : "Show more topics",
  );
  return columns(
    later(() => comparison(who, shown, period)),
    h(
      "figure",
      h("figcaption", h("h3", "Their ranks"), h("p", "Choose a topic for the documents behind the score.")),
      table("Ranks", shown, [
        ["Topic", (each) => link(standingHref(each.topic, who, period), each.topic.name)],
        ["Rank", (each) => number(each.rank), "number"],
        ["Note", (each) => (each.thin ? "too thin to rank" : each.tied && `tied with ${number(each.tied)}`)],
        ["Documents", (each) => number(each.documents), "number"],
        ["Words", (each) => number(each.words), "number"],
      ]),
      standings.length > TOPICS.shown && h("p.aside", more),
      dataFoot(
        `Ranks of ${who.name}`,
        profile,
        profile.topics.map((each) => ({ speaker: who.name, ...each })),
      ),
    ),
  );
}

async function comparison(who, standings, period) {
  const others = place()
    .query.getAll("with")
    .slice(0, SERIES.length - 1);
  const [answer, everyone] = await Promise.all([
    ask(["percentiles"], {
      speaker: [who.id, ...others],
      topic: standings.map((each) => each.topic.id),
      period,
    }),
    ask(["speakers"], { limit: 1000 }),
  ]);
  const compared = answer.items.map((each) => each.speaker);
  const addable = d3.sort(
    everyone.items.filter((each) => !compared.some(({ id }) => id === each.id)),
    (each) => each.name,
  );
  const remove = ({ id, name }) => chip(name, { with: others.filter((other) => other !== id) });
  const options = [["", "Add a speaker…"], ...addable.map((each) => [each.id, each.name])];
  return [
    figure({
      title: `Where ${who.name} stands`,
      subtitle: `MavenRank percentiles ${inPeriod(period)}, on the topics where ${who.name} stands highest. At 90%, nine in ten speakers on a topic score no higher.`,
      legend: compared.map(({ name }, series) => ({ name, colour: SERIES[series] })),
      draw: (width) => percentileChart(answer, width),
      answer,
      rows: answer.items.flatMap((each) =>
        answer.topics.map((topic, index) => ({
          speaker: each.speaker,
          topic,
          period,
          percentile: each.percentiles[index],
        })),
      ),
      remarks: [
        answer.items.some((each) => each.percentiles.includes(null)) &&
          "A dot is missing where someone did not speak.",
      ],
    }),
    controls(
      compared.length < SERIES.length &&
        choice("Compare with", "with", options, { value: "", changes: (id) => ({ with: [...others, id] }) }),
      compared.slice(1).map(remove),
    ),
  ];
}

async function encounters(who, period) {
  const query = { kind: graphQuery().kind, speaker: who.id, period };
  const graph = await askAll(["interruptions"], query);
  const { does, did } = KINDS[graph.kind];
  const hrefOf = ({ source, target }) =>
    to(["interruptions"], { ...query, source: source.id, target: target.id });
  const list = (title, own, other, none) => {
    const items = graph.items.filter((arrow) => arrow[own].id === who.id);
    const total = counted(
      d3.sum(items, (arrow) => arrow.count),
      KINDS[graph.kind].one,
    );
    return [
      h("h3", title),
      h("p.aside", items.length ? `${total} ${inPeriod(period)}.` : none),
      items.length && pairs(graph, items, hrefOf, (arrow) => arrow[other].name),
    ];
  };
  return h(
    "figure",
    list(`Whom ${who.name} ${does}`, "source", "target", `They ${did} nobody ${inPeriod(period)}.`),
    list(`Who ${does} ${who.name}`, "target", "source", `Nobody ${did} them ${inPeriod(period)}.`),
    graph.total && h("p.aside", link(to(["interruptions"], query), "See all as a graph")),
    dataFoot(`${graph.kind} of ${who.name}`, graph, graph.items),
  );
}
