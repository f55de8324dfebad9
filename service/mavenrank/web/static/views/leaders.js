// Who leads on a subject that the reader types, on a topic between two dates, or overall.

import { volumeChart } from "../charts/scores.js";
import { asked, askedFor, here, place, to } from "../core/address.js";
import { asAnswer, ask, askAll, partyColour, Problem } from "../core/api.js";
import { h, link } from "../core/dom.js";
import { counted, number, selection, sentences } from "../core/words.js";
import { chip, controls, DATES, form, periodChoice } from "../parts/controls.js";
import { courseOf } from "../parts/course.js";
import { documentsOf } from "../parts/documents.js";
import { figure } from "../parts/figure.js";
import { forms, furtherWords } from "../parts/forms.js";
import { columns, headline, notes, refusal, section } from "../parts/page.js";
import { listing, officeChoice, partyChoice, plainOnly, ranking, verdict } from "../parts/ranking.js";

const SUBJECT = ["Subject", "about"];

export async function leaders() {
  const about = (asked("about") ?? "")
    .split(",")
    .map((words) => words.trim())
    .filter(Boolean);
  const topic = about.length ? undefined : asked("topic");
  const overall = !about.length && !topic && Boolean(asked("overall"));
  const rankOn = form("Rank", [!topic && !overall && SUBJECT, ...DATES].filter(Boolean), { speaker: null });
  if (!about.length && !topic && !overall)
    return [
      headline("Subjects", "Who leads on…?", "Type a word or a phrase, or several with commas between them."),
      controls(rankOn),
    ];
  const without = about.length ? place().query.getAll("without") : [];
  const query = { about, topic, without, ...askedFor("period", "since", "until"), ...listing() };
  const listed = { ...query, overall };
  const [answer, profile] = await Promise.all([
    askAll(["mavens"], listed).catch(asAnswer),
    asked("speaker") && ask(["speakers", asked("speaker")]).catch(asAnswer),
  ]);
  const problem = [answer, profile].find((each) => each instanceof Problem);
  if (problem) return [headline("Subjects", "Who leads on…?"), controls(rankOn), refusal(problem)];
  const [{ subject }, speaker] = [answer, profile?.speaker];
  const href = (who) => (overall ? to(["speakers", who.id]) : here({ speaker: who.id }));
  return [
    headline(
      [link(to(["topics"]), "Topics"), selection({ ...answer, topic: null, office: null })],
      overall ? "Who leads overall?" : `Who leads on ${answer.topic.name}?`,
      verdict(answer),
    ),
    controls(rankOn, !answer.since && !answer.until && periodChoice(answer.period), officeChoice(answer), partyChoice(answer)),
    plainOnly(),
    subject && forms({ forms: subject.forms, without }),
    subject && furtherWords(subject),
    answer.total ? ranking(answer, MAVENRANK, { query: listed, href }) : notes(answer.notes),
    columns(
      subject?.volume.some((each) => each.start) && volume(answer),
      answer.total && !overall && courseOf(answer.topic, ["timeline"], query, speaker),
    ),
    answer.total &&
      !overall &&
      h(
        "div",
        { "data-news": speaker?.id },
        section(
          speaker ? "The documents behind the score" : "The most central documents",
          speaker && controls(chip(speaker.name, { speaker: null })),
          documentsOf(answer.topic, ["documents"], query, speaker),
        ),
      ),
  ];
}

const MAVENRANK = {
  name: "mavenrank",
  title: "MavenRank",
  meaning: "How central their documents are. It follows their number closely.",
};

function volume(answer) {
  const { subject, topic } = answer;
  const uses = (rows) => d3.sum(rows, (each) => each.uses);
  const parties = d3.sort(
    d3.rollups(subject.volume, uses, (each) => each.party),
    ([, sum]) => -sum,
  );
  return figure({
    title: "How much was said, and by which party",
    subtitle: sentences(
      `Uses of ${topic.name} per ${subject.unit}, by all speakers.`,
      `It is the subject of ${counted(subject.documents, "document")}, and comes up in ${number(subject.in_passing)} more.`,
      subject.titled_debates > 0 && `It is in the title of ${counted(subject.titled_debates, "debate")}.`,
    ),
    legend: parties.map(([name, sum]) => ({ name: `${name} (${number(sum)})`, colour: partyColour(name) })),
    draw: (width) =>
      volumeChart(
        subject,
        parties.map(([name]) => name),
        partyColour,
        width,
      ),
    answer,
    rows: subject.volume.map((each) => ({ subject: topic.name, ...each })),
  });
}
