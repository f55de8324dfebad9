// The corpora that there are.

import { address } from "../core/address.js";
import { request } from "../core/api.js";
import { h, joined, link } from "../core/dom.js";
import { counted, periodName } from "../core/words.js";
import { headline, notice } from "../parts/page.js";
import { tag } from "../parts/table.js";

export async function corpora() {
  const { items } = await request(["corpora"]);
  const card = (each) =>
    h(
      "li.card",
      h("h2", link(`#/${address([each.name])}`, each.name)),
      h(
        "p",
        joined([
          counted(each.speeches, "speech"),
          counted(each.speakers, "speaker"),
          counted(each.interruptions, "interruption"),
          ...(each.heckles ? [counted(each.heckles, "heckle")] : []),
        ]),
      ),
      h(
        "p.aside",
        each.periods.map((period) => periodName(period, each)).join(", "),
        tag(each.name === "demo" && "made up"),
        tag(!each.analysis && "not analysed"),
        tag(each.analysis?.stale && "analysis out of date"),
        tag(each.loading && "load unfinished"),
        tag(each.provisional && `${counted(each.provisional, "transcript")} uncorrected`),
      ),
    );
  return [
    headline(
      "Corpora",
      "Who leads the debate, and who interrupts whom",
      "A corpus is one collection of records, such as the sittings of a parliament.",
    ),
    items.length
      ? h("ul.cards", items.map(card))
      : notice(
          "There is no corpus yet. Run `mavenrank demo` for a sample, or `mavenrank run PATH --corpus NAME` for your own records.",
        ),
  ];
}
