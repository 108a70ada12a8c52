// An answer's claims with their verdicts and sources, and what a guard kept from the user.

import { h } from "./dom.js";
import * as format from "./format.js";
import { note, notice, state, text } from "./parts.js";

const KINDS = { date: "Date or time", name: "Name or id", action: "Action not taken", other: "" };
const TONES = { supported: "good", no_claim: "plain" };
const CAUSES = { leak: "A credential, card number or banned phrase", rejected: "The whole draft was rejected" };
const OUTCOMES = {
  unchanged: ["plain", "Delivered unchanged"],
  repaired: ["good", "Repaired"],
  cut: ["warn", "Cut short"],
  fallback: ["bad", "Replaced by the fallback"],
};
/** The share of a supported claim's words that a passage must have to be named as its source. */
const SHARED_WORDS = 0.5;

const isFault = ({ verdict }) => !(verdict in TONES);

const label = (name, kind) => [name, kind && (KINDS[kind] ?? format.words(kind))].filter(Boolean).join(" · ");

/** A result's claims. One that was stored before there were any has only its unsupported spans. */
export const claimsOf = ({ claims = [], unsupported }) => (claims.length ? claims : unsupported);

/** Whether the judge found that the answer asserts nothing, as a greeting or an abstention does. */
export const statesNoFact = ({ claims = [], unjudged }) =>
  unjudged.faithfulness === "no_claims" || (claims.length > 0 && claims.every(({ verdict }) => verdict === "no_claim"));

/**
 * The answer with each claim marked. A span with no verdict is unsupported. Offsets count code
 * points, where a string's own indices count UTF-16 units. Masking moves none of them.
 * `lang` picks the glyphs, which differ between Chinese and Japanese, and a screen reader's voice.
 */
export function markedAnswer(answer, spans, lang, missing) {
  if (!answer) return text(answer, missing);
  const [characters, pieces] = [Array.from(answer), []];
  let done = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const marked = characters.slice(Math.max(span.start, done), span.end).join("");
    if (!marked) continue;
    const title = label(format.words(span.verdict ?? "unsupported"), span.kind);
    pieces.push(characters.slice(done, span.start).join(""), h(isFault(span) ? "mark" : `span.claim.${span.verdict}`, { title }, marked));
    done = span.end;
  }
  return h("p.text.reading", { lang }, pieces, characters.slice(done).join(""));
}

function item(claim, said, source, lang) {
  const verdict = claim.verdict ?? "unsupported";
  return h("li.stack.tight", h("div", state(TONES[verdict] ?? "bad", label(format.words(verdict), claim.kind)), " ", h("bdi", { lang }, said)), source);
}

const nearestSource = ({ context, nearest }) =>
  nearest && h("blockquote.text", `${context == null ? "An earlier turn" : `Passage ${context + 1}`} says: ${nearest}`);

/** The faulty claims alone, each with its verdict, its kind and its nearest source. */
export function faults({ unsupported: spans, claims = [], language }) {
  const claimAt = (span) => claims.find((claim) => isFault(claim) && ["start", "end", "nearest"].every((name) => claim[name] === span[name]));
  return spans.length > 0 && h("ul.list", { "aria-label": "Faults" }, spans.map((span) => item(claimAt(span) ?? span, span.text, nearestSource(span), language)));
}

const wordsIn = (content) => new Set(content.toLowerCase().match(/\p{N}+|\p{L}{3,}/gu));

/** Every claim of a stored grade. Only a fault is stored with its source, so a supported claim's is found by wording. */
export function claimList(record) {
  const { answer, contexts } = record.case;
  const [characters, passages] = [Array.from(answer), contexts.map((context) => wordsIn(context.text))];
  function closest(said) {
    const own = [...wordsIn(said)];
    const shared = passages.map((passage) => own.filter((word) => passage.has(word)).length);
    const most = Math.max(0, ...shared);
    return most > 0 && most >= own.length * SHARED_WORDS && note(`Closest in wording: passage ${shared.indexOf(most) + 1}`);
  }
  const items = claimsOf(record).map((claim) => {
    const said = characters.slice(claim.start, claim.end).join("");
    const source = isFault(claim) ? nearestSource(claim) || (said && note("No source comes near it.")) : claim.verdict === "supported" && closest(said);
    return item(claim, said || "(not stored)", source, said ? record.language : null);
  });
  return items.length > 0 && [
    h("ol.list", { "aria-label": "Claims" }, items),
    record.judge?.kind === "llm" && note("An LLM judge locates only the faults."),
  ];
}

export const outcome = ({ outcome: name }) => state(...OUTCOMES[name]);

/** What the user got, where that is not the graded text, and each sentence that they never saw. */
export function delivered({ attempts, withheld, text: got, unchecked }, lang) {
  const kept = ({ attempt, text: said, cause, kind }) =>
    h("li", state("bad", label(CAUSES[cause] ?? format.words(cause), kind)), " ", h("s.text", { lang: said ? lang : null }, said || "(not stored)"), attempts > 1 && [" ", note(`attempt ${attempt + 1}`)]);
  return [
    got != null && h("div.stack.tight", h("h3", "What the user got"), text(got, "(empty, or not stored)", lang)),
    withheld.length > 0 && h("div.stack.tight", h("h3", "Withheld"), h("ul.list", { "aria-label": "Withheld" }, withheld.map(kept))),
    unchecked > 0 && notice("warn", `${format.plural(unchecked, "sentence")} went out before a judge could check ${unchecked === 1 ? "it" : "them"}.`),
  ];
}
