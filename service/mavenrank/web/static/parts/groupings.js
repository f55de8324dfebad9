// The ways to divide speakers into groups, and the filters that questions about language share.

import { corpus } from "../core/api.js";
import { capitalised } from "../core/words.js";

export const FILTERS = ["party", "speaker", "period", "since", "until", "office", "occasion"];

/** The options of a menu for the parameter `by`. */
export const groupings = () =>
  ["party", "speaker", "side", ...corpus.attributes, ...(corpus.periods.length > 1 ? ["period"] : [])].map(
    (name) => [name, capitalised(name.replaceAll("_", " "))],
  );
