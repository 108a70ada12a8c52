// What users said of the answers, beside the grades.

import { get } from "../api.js";
import { listCount } from "../counts.js";
import { address, go, h, link, path } from "../dom.js";
import * as format from "../format.js";
import { buttonTo, card, empty, field, heading, note, paged, select, table } from "../parts.js";
import { DEFAULT_DAYS } from "../traffic.js";
import { LETTERS, graded, notJudged, reaction, uncheckedGrade } from "../verdict.js";

export const byProfile = true;

const NARROWING = ["thumbs", "grade", "rating", "commented"];

const gradeOf = ({ grade, score, facts_unchecked: isUnchecked }) => (grade ? (isUnchecked ? uncheckedGrade : graded)(grade, score) : notJudged());

const COLUMNS = [
  ["Grade", gradeOf, "narrow.top"],
  ["Question and answer", (item) => [
    h("a.clip", { href: address(path`grades/${item.grade_id}`) }, item.query || "(no text)"),
    h("small.clip", { lang: item.language }, item.answer),
    item.session_id && h("small", link("conversation", { session_id: item.session_id, at: item.grade_id }, "Conversation")),
  ], "half.top"],
  ["The user said", reaction, "half.top"],
  ["Answered (UTC)", (item) => format.time(item.graded_at), "number.optional.top"],
];

export default async function feedback({ params }) {
  const asked = Object.fromEntries(["source", "profile", "from", "to", ...NARROWING].map((name) => [name, params[name]]));
  if (!asked.from) asked.days = DEFAULT_DAYS;
  const first = await get("feedback", asked);
  const next = (cursor) => (cursor ? get("feedback", { ...asked, cursor }) : first);
  const isNarrowed = NARROWING.some((name) => params[name]);
  const none = isNarrowed
    ? empty("No such feedback", "Loosen the filters, or choose other days.", buttonTo("feedback", "Clear the filters"))
    : empty("No feedback in this period", "Send users' thumbs, ratings and comments to POST /feedback.");
  const { up, down, responses } = first.figures;
  const about = `In the period: ${format.plural(responses, "response")}, ${format.count(up)} with thumbs up and ${format.count(down)} down.`;
  return [
    heading({ title: "Feedback", about }, isNarrowed && buttonTo("feedback", "Clear")),
    card(null, filters({ ...params, of: null }, first)),
    card(null,
      listCount(first.total, "response", params),
      first.unmatched > 0 && note(`${format.count(first.unmatched)} more, of any period, still wait for their answers' grades.`),
      await paged(table("Feedback", COLUMNS), next, none)),
  ];
}

function filters(params, shown) {
  const choice = (label, name, choices, current = params[name]) => field(label, select(name, current, choices, { onchange: () => form.requestSubmit() }));
  const any = (...choices) => [["", "Any"], ...choices];
  const day = (label, name) => field(label, h("input", { name, type: "date", value: shown[name], max: "2999-12-31" }));
  const form = h("form.filters.even", { role: "search" },
    choice("Thumbs", "thumbs", any(["down", "Down"], ["up", "Up"])),
    choice("Comment", "commented", any(["true", "With one"], ["false", "With none"])),
    choice("Usefulness", "rating", any(...["1", "2", "3", "4", "5"].map((n) => [n, `${n} of 5`]))),
    choice("Grade", "grade", any(...LETTERS.map((letter) => [letter, letter]))),
    choice("Traffic", "source", [["live", "Live"], ["shadow", "Shadow"]], shown.source),
    day("From", "from"),
    day("To", "to"),
    h("button.primary", { id: "apply" }, "Apply"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go("feedback", { ...params, ...Object.fromEntries(new FormData(form)) });
  });
  return form;
}
