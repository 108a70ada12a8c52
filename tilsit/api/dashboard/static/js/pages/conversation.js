// A session's turns in order, with their tool calls, grades, repairs and feedback.

import { get } from "../api.js";
import { claimsOf, delivered, faults, outcome } from "../claims.js";
import { address, h, link, path } from "../dom.js";
import * as format from "../format.js";
import { buttonTo, card, empty, heading, note, paged, text } from "../parts.js";
import { NO_TEXT, answerOf, callLine, gradeOf, history, reaction } from "../verdict.js";
import { thisVisit } from "../visits.js";

const START_HERE = { "data-focus": true, onfocus: ({ target }) => target.closest(".answered").scrollIntoView({ block: "nearest" }) };

export default async function conversation({ params: { session_id: session, at } }) {
  if (!session) return [heading({ title: "Conversation" }), card(null, empty("No session is named", "Open a conversation from one of its grades.", buttonTo("grades", "Go to the grades")))];
  const first = await get("conversation", { session_id: session, at });
  async function next(offset) {
    const page = offset ? await get("conversation", { session_id: session, offset }) : first;
    return { items: page.items, next_cursor: page.next_offset };
  }
  const list = h("ol.list.turns", { "aria-label": "Turns" });
  let [before, turn] = [null, null];
  list.add = (items) => {
    for (const item of items) {
      const isRetry = before && isSameTurn(before.case, item.grade.case);
      if (!isRetry) list.append((turn = question(item.grade, !before && !first.offset)));
      turn.append(answer(item, isRetry && before.case, item.grade.id === at));
      before = item.grade;
    }
  };
  const tally = (shown) => `Answers ${format.count(first.offset + 1)} to ${format.count(first.offset + shown)} of ${format.count(Math.max(first.total, first.offset + shown))}`;
  return [
    heading(
      { title: "Conversation", about: `${session} · ${format.plural(first.total, "answer")}, oldest first`, back: ["grades", "Grades"] },
      first.offset > 0 && h("span", `${format.count(first.offset)} earlier. `, link("conversation", { session_id: session }, "Start from the beginning")),
    ),
    await paged(list, next, null, tally),
  ];
}

/** Attempts share their question, and their `request_id` if they have one. */
const isSameTurn = (earlier, given) => given.attempt > earlier.attempt && given.query === earlier.query && given.request_id === earlier.request_id;

function question({ created_at: time, case: given }, isFirst) {
  return h("li.card",
    isFirst && history(given.history, "earlier message"),
    h("div.asked", note(`User · ${format.time(time)} UTC`), text(given.query, NO_TEXT)));
}

function answer({ grade: record, feedback }, earlier, isChosen) {
  const { case: given, delivery } = record;
  const results = (index) => given.contexts.filter(({ call }) => call === index).map((context) => text(context.text));
  const called = (call, index) =>
    call.made === "before_answer" && h("li.passage", callLine(call), results(index).length > 0 && h("details", h("summary", "Result"), results(index)));
  // A retry is graded with the first attempt's calls. Shown again, they would seem to have been made twice.
  const areEarlier = earlier && JSON.stringify(earlier.tool_calls) === JSON.stringify(given.tool_calls);
  const calls = areEarlier ? [] : (given.tool_calls ?? []).map(called).filter(Boolean);
  return h(`div.answered.stack.tight.${isChosen ? "chosen" : ""}`,
    h("div.row.spread",
      h("span.row", gradeOf(record), given.attempt > 0 && note(`Attempt ${given.attempt + 1}`), delivery && delivery.outcome !== "unchanged" && outcome(delivery)),
      h("a", { href: address(path`grades/${record.id}`), ...(isChosen && !thisVisit().isKnown && START_HERE) }, "Open the grade")),
    calls.length > 0 && h("ul.list", { "aria-label": "Tool calls" }, calls),
    answerOf(given, claimsOf(record), record.language, NO_TEXT),
    faults(record),
    delivery && delivered(delivery, record.language),
    feedback && h("div.said", note("The user's feedback"), reaction(feedback)));
}
