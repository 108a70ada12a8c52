// Rating answers without seeing the judge's verdict, by keyboard alone if need be.

import { download, get, post } from "../api.js";
import { h, link, path, refresh } from "../dom.js";
import * as format from "../format.js";
import { isShortcut, levelPicker, levelsIn } from "../levels.js";
import { action, buttonTo, card, empty, field, form, heading, note, notice, tabs, text } from "../parts.js";
import { answerOf, history, judgeLetter, letter, passages, section } from "../verdict.js";
import { disagreements, settled } from "./review-results.js";

const REVIEWER = "tilsit.reviewer";
const SHORTCUTS = [["1–5", "rate"], ["Backspace", "back"], ["Enter", "submit"], ["S", "skip"]];
const TABS = [["queue", "Queue"], ["settled", "Settled"], ["disagreements", "Disagreements"]];
const MOST_AT_ONCE = 50;

/** The reviews that the reviewer has passed over, and the notice about their last rating. */
const skipped = new Set();
let lastNotice = null;

export const byProfile = true;

export default async function review(view) {
  const { show = "queue", source, from, to, profile } = view.params;
  const reviewer = localStorage.getItem(REVIEWER);
  const rename = () => {
    localStorage.removeItem(REVIEWER);
    refresh();
  };
  const head = (about, ...actions) => heading({ title: "Review", about }, actions, tabs("Reviews", { ...view, params: { profile } }, "show", show, TABS));
  if (show === "disagreements") return [head("Where people and the judge disagree, the latest first."), await disagreements(view)];
  if (show === "settled") {
    const exporter = action("Export as a golden set", () => download("reviews/golden", "reviewed.jsonl", { profile }));
    return [head("What people decided, beside what the judge did.", exporter), await settled(view)];
  }
  if (!reviewer) return [head("Rate answers blind, to learn how many really fail, and how far the judge agrees with people."), askName()];
  const { waiting, task } = await nextTask({ reviewer, source, from, to, profile });
  const shown = lastNotice;
  lastNotice = null;
  return [
    head(`${format.count(waiting)} waiting for ${reviewer}. The judge's verdict is hidden.`, h("button", { onclick: rename }, "Change reviewer")),
    narrowing(view.params),
    h("div.slot", { role: "status" }, shown),
    task ? h("div.split", caseOf(task), h("div.rating", card("Your rating", rating(task, reviewer)))) : nothingLeft(waiting),
  ];
}

/** The first in the queue that the reviewer hasn't skipped. */
async function nextTask(params, offset = 0) {
  const limit = Math.min(skipped.size + 1, MOST_AT_ONCE);
  const { waiting, items, next_offset: further } = await get("reviews/queue", { ...params, limit, offset });
  const task = items.find(({ id }) => !skipped.has(id));
  return task || further == null ? { waiting, task } : nextTask(params, further);
}

function narrowing({ source, from, to, profile }) {
  const parts = [source && `${source} traffic`, profile && `profile ${profile}`, from && `from ${from}`, to && `to ${to}`].filter(Boolean);
  const whole = !profile && [" ", link("review", {}, "Show the whole queue")];
  return parts.length > 0 && notice("plain", `Only random draws: ${parts.join(", ")}.`, whole);
}

function askName() {
  function work({ reviewer }) {
    localStorage.setItem(REVIEWER, reviewer.trim());
    skipped.clear();
    refresh();
  }
  const name = h("input", { name: "reviewer", required: true, pattern: ".*\\S.*", maxlength: 256, autocomplete: "name" });
  const hint = "It tells your ratings from other people's, and stays in this browser.";
  return card("Who is reviewing?", form({ submit: "Start reviewing", work }, h("div.split", field("Your name", name, hint))));
}

function nothingLeft(waiting) {
  if (!waiting) {
    const advice = "Answers come here at random from the last 14 days, after split votes, near a boundary, and after a thumbs-down on a good grade.";
    return card(null, empty("Nothing to review", advice, buttonTo("review?show=settled", "See the settled reviews")));
  }
  const again = () => {
    skipped.clear();
    refresh();
  };
  return card(null, empty("You skipped the rest", `${format.count(waiting)} still waiting. A skipped answer widens the failure rate's interval until somebody rates it.`, h("button", { onclick: again, "data-focus": true }, "Go through them again")));
}

function caseOf(task) {
  return h("div.stack",
    card("Answer",
      history(task.history),
      section("The question", text(task.query)),
      section("The answer", answerOf(task, [], task.language)),
      task.reference && section("Reference", text(task.reference))),
    card("Passages", passages(task)));
}

function rating({ id, scales }, reviewer) {
  const picker = levelPicker(scales, { required: true, focus: true });

  function skip() {
    skipped.add(id);
    refresh();
  }

  async function work(fields) {
    const levels = levelsIn(fields, scales);
    try {
      lastNotice = outcome(await post(path`reviews/${id}/ratings`, { reviewer, levels, reference: fields.reference.trim() || null }));
    } catch (error) {
      if (error.status !== 404 && error.status !== 409) throw error;
      lastNotice = notice("plain", "That review was closed before your rating came.");
    }
    element.inert = true; // keys that are pressed before the next one shows must not rate this again
    refresh();
  }

  const keys = h("div.row", SHORTCUTS.map(([key, does]) => note(h("kbd", key), ` ${does}`)));
  const element = form(
    { submit: "Submit", work, id: `review-${id}`, beside: h("button", { type: "button", onclick: skip }, "Skip") },
    picker.rows,
    keys,
    picker.anchors,
    h("details", h("summary", "Write a better answer"), field("A better answer", h("textarea", { name: "reference", rows: 3 }), "It becomes the golden case's reference.")),
  );
  element.addEventListener("keydown", (event) => {
    if (!isShortcut(event)) return;
    if (event.key.toLowerCase() === "s") skip();
    else if (!picker.onKey(event)) return;
    event.preventDefault();
  });
  return element;
}

function outcome({ review }) {
  if (!review) return notice("good", "Saved. That review now waits for another person's rating.");
  return notice("good", "Settled: people gave it ", letter(review.outcome.grade), " and the judge ", judgeLetter(review), review.partial && ", a partial rejection");
}
