// Where some words stand in the official record.

import { h } from "../core/dom.js";

const LABEL = "Copy citation";

/** Shows the `citation` and `url` of a speech, a heckle or a document. Nothing, if it has neither. */
export function cited({ citation, url, speaker, label }) {
  if (!citation && !url) return null;
  const source = /^https?:\/\//i.test(url ?? "")
    ? h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, citation ?? "The official text")
    : citation;
  const text = [speaker?.name ?? label, citation, url].filter(Boolean).join(", ");
  return h("p.citation", source, " ", copyButton(text));
}

function copyButton(text) {
  async function onclick() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = LABEL), 2000);
    } catch {
      // Browsers withhold the clipboard from a page on plain http, and from a framed one.
      const field = h("input", { value: text, readonly: true, "aria-label": "The citation, to copy" });
      button.replaceWith(field);
      field.select();
    }
  }
  const button = h("button.more", { type: "button", "aria-live": "polite", onclick }, LABEL);
  return button;
}
