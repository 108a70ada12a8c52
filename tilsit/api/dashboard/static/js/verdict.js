// A result and its case, as every page shows them.

import { markedAnswer, statesNoFact } from "./claims.js";
import { address, h, path } from "./dom.js";
import * as format from "./format.js";
import { muted, note, notice, state, text } from "./parts.js";

export { faults, markedAnswer } from "./claims.js";

export const NO_TEXT = "(empty, or not stored)";
export const LETTERS = ["S", "A", "B", "C"];
const LETTER_TONES = { S: "good", A: "good", B: "warn", C: "bad" };

/** What a reason means, and what to do about it. */
const ADVICE = {
  blocked: "A blocking check failed, so the judge was not asked.",
  content_filter: "The provider's content filter refused this answer.",
  disabled: "Grading is switched off by TILSIT_ENABLED.",
  sampled_out: "It fell outside the share that TILSIT_SAMPLE_RATE sends to the judge.",
  budget_exhausted: "The day's budget was spent. Raise TILSIT_DAILY_BUDGET_USD or lower TILSIT_SAMPLE_RATE.",
  cost_limit: "It could have cost more than TILSIT_MAX_COST_USD.",
  nothing_to_judge: "The judge could rate none of the axes.",
  timeout: "The judge did not answer within the deadline, TILSIT_DEADLINE_MS.",
  rate_limited: "The judge's provider was limiting requests.",
  judge_error: "The judge's endpoint failed. The server's log has the cause.",
  invalid_reply: "The judge's reply did not fit the schema.",
  truncated: "The judge's reply was cut off. Raise TILSIT_JUDGE_MAX_TOKENS.",
  circuit_open: "The judge had been failing, and was left alone for a while.",
};

const UNCHECKED = { no_context: "the answer came with no sources to check it against", no_claims: "the answer states none" };

/** Whether the grade is real. Otherwise the B and 65 are a placeholder that let the answer through. */
export const hasVerdict = (result) => result?.status === "graded" || result?.status === "degraded";

export const letter = (grade) => h(`span.letter.${grade}.${LETTER_TONES[grade]}`, grade);

export const notJudged = (tone = "plain") => state(tone, "Not judged");

export const graded = (grade, score) => h("span.grade", letter(grade), " ", format.points(score));

/** Whether it passed with no fact checked, as an answer with no context does. */
export const isUnchecked = (result) => hasVerdict(result) && result.grade !== "C" && !result.axes.faithfulness;

const unchecked = (shown) => h("span.qualified", shown, " ", h("small", "facts not checked"));

export const uncheckedGrade = (grade, score) => unchecked(graded(grade, score));

/** The judge's letter in a review or a correction. */
export const judgeLetter = ({ judge_grade: grade, judge_levels: levels }) => (grade === "C" || levels.faithfulness ? letter(grade) : unchecked(letter(grade)));

export function gradeOf(result) {
  if (isUnchecked(result)) return uncheckedGrade(result.grade, result.score);
  if (hasVerdict(result)) return [graded(result.grade, result.score), result.partial && [" ", h("small", "partial")]];
  return notJudged(result?.status === "failed_open" ? "warn" : "plain");
}

/** The grade, large, and whatever limits it. */
export function verdict(result) {
  const { reason, status, notes } = result;
  const why = status === "pending" ? "It is waiting for the judge." : reason && (ADVICE[reason] ?? `${format.words(reason)}.`);
  const lead = status === "degraded" ? "The local verdict stands. " : hasVerdict(result) ? "" : "The answer was let through with no score. ";
  const aside = result.regenerate ? state("bad", "Regenerate") : result.margin != null && note(`Margin to the next grade: ${format.points(result.margin)}`);
  return [
    h("div.row.spread", h("div.large", gradeOf(result)), aside),
    why && notice(status === "failed_open" ? "warn" : "plain", lead, why),
    result.partial && notice("warn", "A partial rejection: this answer could not be checked enough to pass, only to fail. It is in no mean, pass rate or drift monitor."),
    isUnchecked(result) && notice("warn", `No fact was checked: ${UNCHECKED[result.unjudged.faithfulness] ?? "faithfulness was not rated"}. The grade is for the other axes alone, so the answer may be wrong.`),
    hasVerdict(result) && !isUnchecked(result) && statesNoFact(result) && notice("plain", "The answer states no fact, so it could get none wrong."),
    notes.map((sentence) => note(sentence)),
  ];
}

/** A user's thumbs, rating and comment. A comment that might not be stored is empty. */
export function reaction({ thumbs, rating, comment }) {
  const marks = [thumbs && state(thumbs === "up" ? "good" : "bad", `Thumbs ${thumbs}`), rating && note(`Usefulness ${rating} of 5`)];
  return [marks.some(Boolean) && h("div.row", marks), comment != null && text(comment, "(a comment that is empty, or not stored)")];
}

/** A tool call as the judge reads it: `book({"people": 4})`. */
const signature = (call) => `${call.name}(${call.arguments ?? ""})`;

export const callLine = (call) => h("div", h("code.text", signature(call)), call.failed && [" ", state("bad", "Failed")]);

/** The graded message: its text, and the tools that it calls. It may have only the calls. */
export function answerOf({ answer, tool_calls: calls = [] }, spans, lang, missing) {
  const own = calls.filter((call) => call.made === "in_answer");
  const isOnlyCalls = own.length > 0 && !answer.trim();
  return [
    !isOnlyCalls && markedAnswer(answer, spans, lang, missing),
    own.length > 0 && [note(isOnlyCalls ? "It has no text, and calls:" : "It also calls:"), own.map(callLine)],
  ];
}

/** The passages and the tools' results, each result under its call, and whatever else the judge is told. */
export function passages({ contexts, tool_calls: calls = [], tools = [], unread = [] }, spans = []) {
  const item = ({ id, page, call, text: content }, index) => {
    const nearest = spans.some((span) => span.context === index);
    const about = [`Passage ${index + 1}`, call != null && "a tool's result", id, page != null && `page ${page}`, nearest && "nearest to an unsupported sentence"];
    return h(`li.passage.${nearest ? "nearest" : ""}`, note(about.filter(Boolean).join(" · ")), calls[call] && callLine(calls[call]), text(content));
  };
  const answered = new Set(contexts.map(({ call }) => call));
  const unanswered = calls.filter((call, index) => call.made !== "in_answer" && !answered.has(index));
  const offered = (tool) => h("li", h("code.text", tool.name), tool.description && text(tool.description));
  return [
    contexts.length ? h("ol.list", contexts.map(item)) : h("p.muted", "No passages came with this answer."),
    unanswered.length > 0 && section("Other tool calls", unanswered.map(callLine)),
    tools.length > 0 && h("details", h("summary", `${format.plural(tools.length, "tool")} offered`), h("ul.list", tools.map(offered))),
    unread.length > 0 && note(`Could not be read: ${unread.join("; ")}.`),
  ];
}

export const section = (title, ...children) => h("div.stack.tight", h("h3", title), children);

export function history(turns = [], kind = "earlier turn") {
  const items = turns.map(({ role, content }) => h("li", note(format.words(role)), text(content)));
  return turns.length > 0 && h("details", h("summary", format.plural(turns.length, kind)), h("ol.list", items));
}

export function axes(result) {
  const rated = Object.entries(result.axes).map(([name, { score, value, votes, reasoning, evidence }]) => {
    const tone = score >= 4 ? "good" : score === 3 ? "warn" : "bad";
    const pips = h(`span.pips.${tone}`, [1, 2, 3, 4, 5].map((n) => h(n <= score ? "i.on" : "i")));
    const small = [votes.length > 1 && `Votes: ${votes.join(", ")}`, value !== score && `Value ${format.level(value)}`];
    return h("li.stack.tight",
      h("div.row.spread", h("strong", format.words(name)), h("span.row", pips, `${score} of 5`)),
      reasoning && text(reasoning),
      evidence && h("blockquote.text", evidence),
      small.some(Boolean) && note(small.filter(Boolean).join(" · ")));
  });
  const unrated = Object.entries(result.unjudged).map(([name, why]) =>
    h("li.row.spread", muted(format.words(name)), note(`Not rated: ${format.words(why).replace(/^./, (c) => c.toLowerCase())}`)));
  return h("ul.list.ruled", { "aria-label": "Axes" }, rated, unrated);
}

export function checks(found) {
  const outcome = ({ passed, blocking }) =>
    passed == null ? state("plain", "Nothing to check") : passed ? state("good", "Passed") : blocking ? state("bad", "Blocked") : state("warn", "Failed");
  const item = (check) =>
    h("li", h("div.row.spread", format.words(check.name), outcome(check)), check.passed === false && note(check.detail));
  return h("ul.list", { "aria-label": "Checks" }, found.map(item));
}

/** One line of a long text, for a table. */
export const firstWords = (content) => Array.from(content.slice(0, 600)).slice(0, 240).join("");

/** The two columns that every list of stored grades starts with. */
export const GRADE_COLUMNS = [
  ["Grade", gradeOf, "narrow"],
  [
    "Question and answer",
    ({ id, language, case: { query, answer, tool_calls: calls = [] } }) => [
      h("a.clip", { href: address(path`grades/${id}`) }, firstWords(query) || "(no text)"),
      h("small.clip", { lang: answer ? language : null }, firstWords(answer || calls.filter((call) => call.made === "in_answer").map(signature).join(" ")) || "(empty)"),
    ],
    "wide",
  ],
];
