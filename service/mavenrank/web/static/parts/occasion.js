// The switch that leaves out question time, or keeps only that.

import { asked } from "../core/address.js";
import { corpus } from "../core/api.js";
import { choice } from "./controls.js";

const OCCASIONS = [
  ["", "Included"],
  ["debate", "Left out"],
  ["questions", "Only"],
];

/** A page of stored results gives `go(occasion)`, which opens the page that ranks anew. */
export const occasionChoice = (go) =>
  (corpus.questions > 0 || asked("occasion")) && choice("Question time", "occasion", OCCASIONS, { go });
