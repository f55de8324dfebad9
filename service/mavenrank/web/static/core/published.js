// A published site: what it has, and its stored answers in place of the service's.

/** What `mavenrank publish` says of the site. It is undefined where a service answers. */
export const published = document.body.matches(".published, .embedded")
  ? await (await fetch("site.json", { cache: "no-cache" })).json()
  : undefined;

export const isEmbedded = document.body.matches(".embedded");

const SHELVES_KEPT = 40;
const LEADERS_OVER_TIME = 5;
const PAGING = ["limit", "offset"];
const shelves = new Map();

/** Whether a view's path, without the corpus, leads to something. */
export function hasPage([section = "topics", id, , speaker]) {
  if (!published) return true;
  const { whole, topics, subjects, debates, speakers } = published;
  const among = (ids, wanted) => whole || (wanted ? ids.includes(wanted) : ids.length > 0);
  return {
    topics: (among(topics, id) || (!id && subjects.length > 0)) && (!speaker || among(speakers, speaker)),
    leaders: whole || subjects.length > 0,
    trend: subjects.length > 0,
    documents: true,
    speakers: among(speakers, id),
    debates: among(debates, id),
    interruptions: whole,
    phrases: whole,
    contrast: whole || topics.length + subjects.length > 0,
    emphasis: topics.length > 0,
  }[section];
}

/** Finds a stored answer by the rule of `publishing/shelves.py`. */
async function stored(...key) {
  const name = key.join("\n");
  const hash = new TextEncoder().encode(name).reduce((h, byte) => Math.imul(h ^ byte, 0x01000193), 0x811c9dc5);
  const number = (hash >>> 0) % published.shelves;
  if (!shelves.has(number)) {
    if (shelves.size >= SHELVES_KEPT) shelves.delete(shelves.keys().next().value);
    shelves.set(number, unpacked(`answers/${number}.bin?${published.edition}`));
    shelves.get(number).catch(() => shelves.delete(number));
  }
  return (await shelves.get(number))[name];
}

async function unpacked(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).json();
}

function paged(answer, { limit = Infinity, offset = 0 }, fits = () => true) {
  const items = answer?.items.filter(fits);
  return answer && { ...answer, items: items.slice(offset, offset + limit), total: items.length, offset };
}

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/ı/g, "i").toLowerCase();
const hasWords = (text, typed = "") => plain(typed).split(/\s+/).every((word) => plain(text).includes(word));

function subjectOf({ topic, about = [], period = published.period }) {
  return [topic ? `topic:${topic}` : about.length ? `about:${about}` : "overall", period];
}

async function timeline(query) {
  const answer = await stored("timeline", ...subjectOf(query));
  const fits = (each, place) => (query.speaker ? each.speaker.id === query.speaker : place < LEADERS_OVER_TIME);
  return paged(answer, {}, fits);
}

async function documents(query) {
  const fits = ([, speaker]) => !query.speaker || speaker === query.speaker;
  const answer = paged(await stored("documents", ...subjectOf(query)), query, fits);
  const whole = async ([id, , asListed]) => {
    const { notes, stale, ...found } = await stored("document", id);
    return { ...found, ...asListed };
  };
  return answer && { ...answer, items: await Promise.all(answer.items.map(whole)) };
}

async function exchanges({ debate, kind, source, target, ...query }) {
  const fits = ({ speech, before }) =>
    (!source || speech.speaker?.id === source) && (!target || before.speaker?.id === target);
  return paged(await stored("exchanges", debate, kind), query, fits);
}

async function sentences({ words, group, since, until, ...query }) {
  const fits = ({ party, date }) =>
    (!group || (party ?? "Unknown") === group) && (!since || date >= since) && (!until || date <= until);
  return paged(await stored("sentences", words), query, fits);
}

async function phrases({ crossed, speaker, since, until, ...query }) {
  const fits = ({ take_off: use }) =>
    (!since || since <= use.date) &&
    (!until || use.date <= until) &&
    (!speaker || (use.speaker.id === speaker && !use.rivals));
  const answer = paged(await stored("phrases", crossed ? "crossed" : ""), query, fits);
  if (!answer) return undefined;
  const reason = answer.reason ?? "No phrase fits these choices.";
  const who = speaker && (await stored("speaker", speaker))?.speaker;
  return { ...answer, reason, speaker: who, since, until };
}

const SUBJECT = ["topic", "about", "overall", "period"];
const mavens = async (query) => paged(await stored("mavens", ...subjectOf(query)), query);

/** Each route's parameters, and how to answer it. `id` is the second part of its path. */
const ROUTES = {
  scores: [[], () => published.scores],
  topics: [["period"], async (query) => paged(await stored("topics", subjectOf(query)[1]), query)],
  mavens: [SUBJECT, mavens],
  "mavens/table": [SUBJECT, (query) => stored("table", ...subjectOf(query))],
  timeline: [[...SUBJECT, "speaker"], timeline],
  documents: [[...SUBJECT, "speaker"], documents],
  network: [[...SUBJECT, "granularity", "top_nodes", "top_edges"], (query) => stored("network", ...subjectOf(query))],
  explanation: [[...SUBJECT, "speaker"], (query) => stored("explanation", ...subjectOf(query), query.speaker)],
  trend: [["words"], ({ words }) => stored("trend", words)],
  sentences: [["words", "group", "since", "until"], sentences],
  "documents/*": [[], (_, id) => stored("document", id)],
  speakers: [
    ["name"],
    async (query) => paged(await stored("speakers"), query, (each) => hasWords(each.name, query.name)),
  ],
  "speakers/*": [[], (_, id) => stored("speaker", id)],
  debates: [
    ["title", "order", "period"],
    async ({ title, order, period, ...query }) => {
      const fits = (each) => hasWords(each.title, title) && (!period || each.period === period);
      return paged(await stored("debates", order), query, fits);
    },
  ],
  "debates/*": [["text"], async (query, id) => paged(await stored("debate", id), query)],
  interruptions: [
    ["debate", "kind", "by", "period"],
    async ({ debate = "", kind, by = "speaker", period = "", ...query }) =>
      paged(await stored("arrows", debate, kind, by, period), query),
  ],
  contrast: [
    ["a", "b", "topic", "about", "marked"],
    ({ a = "", b = "", marked, ...query }) => stored("contrast", subjectOf(query)[0], a, b, marked ? "marked" : ""),
  ],
  phrases: [["crossed", "speaker", "since", "until"], phrases],
  emphasis: [["period"], ({ period = "" }) => stored("emphasis", period)],
  exchanges: [["debate", "kind", "source", "target"], exchanges],
};
const DEFAULTS = { score: "mavenrank", granularity: "speech", by: "speaker" };

/** What the service would answer, or undefined. A parameter that was not stored is never passed over. */
export function storedAnswer([first, id, ...rest], query = {}) {
  const [name, asked] =
    first === "topics" && id
      ? [rest.join("/"), { ...query, topic: id }]
      : [first === "mavens" && id ? "mavens/table" : [first, id && "*", ...rest].filter(Boolean).join("/"), query];
  const [known, answer] = ROUTES[name] ?? [[], () => undefined];
  const given = Object.entries(asked).filter(([key, value]) => [value].flat().some(Boolean) && DEFAULTS[key] !== value);
  return given.every(([key]) => [...known, ...PAGING].includes(key)) ? answer(Object.fromEntries(given), id) : undefined;
}
