// Stored grades, with filters and search. The address holds the filter, so it can be shared.

import { get } from "../api.js";
import { listCount } from "../counts.js";
import { address, go, h } from "../dom.js";
import * as format from "../format.js";
import { buttonTo, card, empty, exporter, failure, field, heading, later, paged, select, table } from "../parts.js";
import { GRADE_COLUMNS, LETTERS } from "../verdict.js";

export const byProfile = true;

const PAGE = 50;
/** The most pages to fetch in one go, since the server's search can leave a page short. */
const MOST_CALLS = 10;
const IN_FORM = ["q", "grade", "failure", "status", "source", "from", "to"];
const TYPED = { intent: "Intent", variant: "Variant", model: "Model", language: "Language", session_id: "Session", request_id: "Request", min_score: "Score at least", max_score: "Score at most" };
const SCORE = { type: "number", step: "any" };
const INPUTS = { min_score: SCORE, max_score: SCORE, language: { placeholder: "A code, such as ko", pattern: "[A-Za-z]{2,3}", title: "An ISO 639-1 code, such as ko" } };
/** The filters that only a link sets. */
const LINKED = { reason: "Reason", only_failure: "Failed only for", check: "Failed check", weak: "Level 3 or less on", slower_s: "Seconds at least", delivered: "Delivered by the guard", without: "With no" };
/** Those that are true or false, with the words for each. */
const FLAGS = {
  judged: ["Judged", "Not judged"],
  pending: ["Pending", "Not pending"],
  partial: ["Partial rejections", "No partial rejections"],
  regenerate: ["Asked for a new answer", "Asked for no new answer"],
  sent_back: ["First attempts sent back", "No first attempts sent back"],
  facts_unchecked: ["Passed with no fact checked", "No passes with unchecked facts"],
};
const CHIPS = { ...TYPED, ...LINKED, ...FLAGS };
const FAILURES = [
  ...["number", "date", "name", "negation", "condition", "action", "other"].map((kind) => `claim:${kind}`),
  ...["format", "length", "language", "grounding", "citations", "intent"].map((check) => `check:${check}`),
  ...["faithfulness", "relevance", "completeness", "safety", "communication"].map((axis) => `axis:${axis}`),
];

/** The parameters of GET /grades for those of this page's address. The route refuses any that it doesn't know. */
export function apiFilter(params) {
  const { from, to } = params;
  const names = ["profile", ...IN_FORM, ...Object.keys(CHIPS)].filter((name) => name !== "from" && name !== "to");
  const days = { since: from && `${from}T00:00:00Z`, until: to && `${format.addDays(to, 1)}T00:00:00Z` };
  return { ...Object.fromEntries(names.map((name) => [name, params[name]])), ...days };
}

const COLUMNS = [
  ...GRADE_COLUMNS,
  ["Why", (record) => h("small", why(record)), "optional.why"],
  ["Intent", (record) => h("small.clip", record.case.intent), "optional.label"],
  ["When (UTC)", (record) => [format.time(record.created_at), record.source !== "live" && h("small", record.source)], "number.optional"],
];

function why({ status, reason, failures, checks, axes }) {
  if (failures) return failures.join(", ");
  const failed = checks.filter((check) => check.passed === false).map((check) => `${check.name} check`);
  const weak = Object.entries(axes).filter(([, axis]) => axis.score <= 3).map(([name, axis]) => `${name} ${axis.score}`);
  const lead = reason ?? (status === "pending" && status);
  return format.words([lead, ...weak, ...failed].filter(Boolean).join(", "));
}

export default async function grades(view) {
  const params = { ...view.params, of: null };
  const chips = Object.entries(CHIPS).filter(([name]) => params[name]).map(([name, label]) => {
    const words = name in FLAGS ? label[params[name] === "true" ? 0 : 1] : `${label}: ${params[name]}`;
    return h("a.chip", { href: address("grades", { ...params, [name]: null }), title: "Remove this filter" }, `${words} ✕`);
  });
  const isFiltered = chips.length > 0 || IN_FORM.some((name) => params[name]) || Boolean(params.profile);
  const count = get("grades/count", apiFilter(params));
  count.catch(() => {}); // it fails as the list does, which says so
  const none = isFiltered
    ? empty("No grade matches", "Loosen the filters, or choose other days.", buttonTo("grades", "Clear the filters"))
    : empty("No grades yet", "Every answer that is sent to POST /grade is listed here.", buttonTo("playground", "Try the playground"));
  return [
    heading({ title: "Grades", about: "Every stored answer, newest first." }, isFiltered && buttonTo("grades", "Clear"), exporter("golden", "golden.jsonl", apiFilter(params))),
    card(null, filters(params), chips.length > 0 && h("div.row", chips)),
    card(null, await listing(params, none).then((list) => [h("div.quiet-slot", later(count, (found) => tally(found, view.params))), list], failure)),
  ];
}

function tally({ count, exact }, params) {
  return exact ? listCount(count, "answer", params) : h("p", h("strong", `At least ${format.plural(count, "answer")}`), params.q ? ". A search counts only the latest grades." : ". Some grades have yet to be counted.");
}

function filters(params) {
  const submits = { onchange: () => form.requestSubmit() };
  const failures = [...new Set([...FAILURES, params.failure].filter(Boolean))];
  const choice = (label, name, values) =>
    field(label, select(name, params[name], [["", "Any"], ...values.map((value) => [value, format.words(value)])], submits));
  const input = (label, name, more) => field(label, h("input", { name, value: params[name], maxlength: 256, ...more }));
  const typed = Object.entries(TYPED).map(([name, label]) => input(label, name, INPUTS[name]));
  const form = h("form.stack", { role: "search" },
    h("div.filters",
      input("Search", "q", { type: "search", placeholder: "In the question or answer" }),
      choice("Grade", "grade", LETTERS),
      field("Failed for", select("failure", params.failure, [["", "Any"], ...failures.map((name) => [name, name])], submits)),
      choice("Status", "status", ["graded", "degraded", "skipped", "failed_open", "pending"]),
      choice("Source", "source", ["live", "shadow", "playground", "run"]),
      input("From", "from", { type: "date" }),
      input("To", "to", { type: "date", max: "2999-12-31" }),
      h("button.primary", { id: "apply" }, "Apply")),
    h("details", h("summary", "More filters"), h("div.columns.fields", typed)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go("grades", { ...params, ...Object.fromEntries(new FormData(form)) });
  });
  return form;
}

async function listing(params, none) {
  let hasOlder = false;
  async function next(cursor) {
    const items = [];
    let calls = 0;
    do {
      const page = await get("grades", { ...apiFilter(params), limit: PAGE, cursor });
      items.push(...page.items);
      cursor = page.next_cursor;
    } while (cursor && items.length < PAGE && ++calls < MOST_CALLS);
    hasOlder = cursor != null;
    return { items, next_cursor: cursor };
  }
  const line = (shown) => `${format.count(shown)} shown${hasOlder && params.q ? ". Older grades have yet to be looked through." : ""}`;
  return paged(table("Grades", COLUMNS), next, none, line);
}
