// One question, its passages, and up to four answers graded side by side.

import { post } from "../api.js";
import { claimsOf } from "../claims.js";
import { fill, h, link, path } from "../dom.js";
import * as format from "../format.js";
import { card, empty, field, form, heading, note, notice, text } from "../parts.js";
import { ranking } from "../ranking.js";
import { axes, checks, faults, markedAnswer, section, verdict } from "../verdict.js";

const MOST_ANSWERS = 4;

/** What is typed outlasts a visit to another page, and is written nowhere. */
let draft = {
  query: "When does the Elm Street pool open, and what does a swim cost?",
  contexts: [
    "The Elm Street pool opens at 07:30 on weekdays and at 09:00 at weekends.",
    "A swim costs £5.40 for adults and £2.80 for children under 16.",
  ],
  answers: [
    "The pool opens at 07:30 on weekdays and at 09:00 at weekends. A swim costs £5.40 for adults and £2.80 for children.",
    "The pool opens at 07:30 on weekdays. Pensioners get free entry and a towel every Friday.",
  ],
};
/** The latest grading: its `trial`, and its `results` once they have come. */
let last = null;
/** Draws them on the page that is open now, which may not be the one that asked. */
let showResults = null;

const asText = ({ query, contexts, answers, reference, intent, profile }) => JSON.stringify([query, contexts, answers, reference ?? null, intent ?? null, profile ?? null]);

/** Passages are told apart by blank lines, so any inside one are closed up. */
export function remember(trial) {
  draft = { ...trial, contexts: trial.contexts.map((passage) => passage.replace(/\n\s*\n/g, "\n")) };
  last = null;
}

export default function playground() {
  const answers = h("div.columns.side-by-side");
  const stale = notice("warn", "These results are for the text as it was before your last change. Grade again.");
  const results = h("div.stack", { tabindex: -1, role: "group", "aria-label": "Results" });
  const add = h("button", { type: "button", onclick: () => changeAnswers([...draft.answers, ""]) }, "Add an answer");
  const area = (name, value, rows) => h("textarea", { name, rows, dir: "auto" }, value);

  function read() {
    const fields = new FormData(editor);
    const optional = ["reference", "intent", "profile"].map((name) => [name, fields.get(name).trim() || null]);
    draft = {
      query: fields.get("query"),
      contexts: fields.get("contexts").split(/\n\s*\n/).filter((passage) => passage.trim()),
      answers: [...answers.querySelectorAll("textarea")].map((each) => each.value),
      ...Object.fromEntries(optional),
    };
    stale.hidden = !last || asText(last.trial) === asText(draft);
  }

  function showAnswers() {
    const removal = (n) =>
      h("button.quiet", { type: "button", "aria-label": `Remove answer ${n + 1}`, onclick: () => changeAnswers(draft.answers.toSpliced(n, 1)) }, "Remove");
    fill(answers, draft.answers.map((answer, n) =>
      h("div.removable", field(`Answer ${n + 1}`, area(`answer-${n}`, answer, 3)), draft.answers.length > 1 && removal(n))));
    add.hidden = draft.answers.length >= MOST_ANSWERS;
  }

  function changeAnswers(changed) {
    draft = { ...draft, answers: changed };
    showAnswers();
    read();
    answers.lastChild.querySelector("textarea").focus();
  }

  showResults = () => {
    read();
    if (!last) return fill(results, card(null, empty("Nothing graded yet", "Grade this example as it is, or paste your own.")));
    const { trial, results: found } = last;
    const waiting = card(null, h("p", { role: "status" }, "Waiting for the judge, until its deadline at most. You can leave this page and come back."));
    fill(results, stale, found ? [found.length > 1 && comparison(found), h("div.columns.side-by-side", found.map((result, n) => column(result, trial.answers[n], n)))] : waiting);
  };

  async function work() {
    read();
    const [before, mine] = [last?.results && last, (last = { trial: draft })];
    showResults();
    try {
      mine.results = (await post("playground", mine.trial)).results;
    } finally {
      if (last === mine && !mine.results) last = before;
      showResults();
    }
    results.focus();
  }

  const editor = form(
    { submit: "Grade", work, beside: [add, note(h("kbd", "Ctrl"), " ", h("kbd", "Enter"), " grades")] },
    h("div.columns",
      field("Question", area("query", draft.query, 5)),
      field("Passages", area("contexts", draft.contexts.join("\n\n"), 5), "Leave a blank line between passages.")),
    answers,
    h("details", { open: Boolean(draft.reference || draft.intent || draft.profile) },
      h("summary", "Reference, intent and profile"),
      h("div.columns.side-by-side",
        field("Reference", area("reference", draft.reference, 1), "A known good answer."),
        field("Intent", h("input", { name: "intent", value: draft.intent })),
        field("Profile", h("input", { name: "profile", value: draft.profile, placeholder: "default" })))),
  );
  editor.addEventListener("input", read);
  editor.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && editor.requestSubmit());
  showAnswers();
  showResults();
  const about = "Grade up to four answers side by side. They count against the budget, and in no statistic.";
  return [heading({ title: "Playground", about }), card(null, editor), results];
}

const comparison = (results) => card("How they compare", h("ul.list.close", ranking(results).map((line) => h("li", line))));

function column(result, answer, n) {
  const failed = result.checks.filter((check) => check.passed === false);
  return card(
    [`Result ${n + 1}`, result.stored && link(path`grades/${result.id}`, {}, "Details")],
    verdict(result),
    markedAnswer(answer, claimsOf(result), result.language),
    faults(result),
    axes(result),
    failed.length > 0 && section("Failed checks", checks(failed)),
    result.feedback && section("Feedback for the generator", text(result.feedback)),
    h("div.foot", note(`${format.ms(result.latency_ms.total)} · ${format.usd(result.usage.cost_usd)}`, !failed.length && " · no check failed")),
  );
}
