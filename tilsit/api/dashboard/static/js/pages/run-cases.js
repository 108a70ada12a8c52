// A run's cases, with search, filters and sorting. The address holds them, so it can be shared.

import { get } from "../api.js";
import { listCount } from "../counts.js";
import { go, h, link } from "../dom.js";
import * as format from "../format.js";
import { card, empty, facts, field, note, notice, paged, select, state, table, text } from "../parts.js";
import { axes, checks, faults, firstWords, gradeOf, hasVerdict, markedAnswer, passages, section, verdict } from "../verdict.js";
import { landing } from "./run-parts.js";

const PAGE = 50;
const FILTERS = ["q", "show", "tag", "split", "line"];
const GROUPS = {
  failed: "Failed",
  passed: "Passed",
  unchecked: "Passed, no fact checked",
  error: "Failed with an error",
  unscored: "Unscored",
  scored: "Scored",
  graded: "In the mean score",
  missed: "Must fail, missed",
  caught: "Must fail, caught",
};

/** The card of cases, and the whole run's counts, which come with the first page. */
export async function caseList(route, run, view) {
  const { page, params } = view;
  const asked = Object.fromEntries([...FILTERS, "sort", "descending"].map((name) => [name, params[name]]));
  const first = await get(`${route}/cases`, { ...asked, counts: true, limit: PAGE });
  async function next(offset = 0) {
    const { items, total } = offset ? await get(`${route}/cases`, { ...asked, offset, limit: PAGE }) : first;
    const end = offset + items.length;
    return { items, next_cursor: items.length && end < total ? end : null };
  }
  const isFiltered = FILTERS.some((name) => params[name]);
  const clear = isFiltered && link(page, {}, "Show every case");
  const columns = [
    ["Grade", ({ tries }) => tries.map((each) => h("div.try", outcome(each))), "narrow.top"],
    ["Case", (found) => opened(found, params.sort, Boolean(params.line)), "wide"],
  ];
  const none = empty("No case matches", "Loosen the filters, or search for other words.");
  const list = card("Cases",
    filters(view, run, first.counts),
    landing(Boolean(params.of || params.line), h("div.row.spread", listCount(first.total, "case", params), clear)),
    await paged(table("Cases", columns), next, none, (shown) => `${format.count(shown)} of ${format.count(first.total)} shown`));
  return { counts: first.counts, list };
}

function filters({ page, params }, run, { groups, metrics }) {
  const choice = (label, name, any, choices) => (choices.length > 0 || params[name]) &&
    field(label, select(name, params[name], [["", any], ...choices], { onchange: () => form.requestSubmit() }));
  const same = (names) => names.map((name) => [name, name]);
  const form = h("form.filters", { role: "search" },
    field("Search", h("input", { name: "q", type: "search", value: params.q, maxlength: 256, placeholder: "In the id, question or answer" })),
    choice("Show", "show", "All", Object.entries(GROUPS).filter(([name]) => groups[name] || name === params.show)),
    choice("Tag", "tag", "Any", same(Object.keys(run.by_tag))),
    choice("Split", "split", "Any", same(Object.keys(run.by_split))),
    choice("Sort by", "sort", "Line", same(metrics)),
    params.sort && choice("Order", "descending", "Lowest first", [["true", "Highest first"]]),
    h("button", { id: "apply" }, "Apply"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go(page, Object.fromEntries(new FormData(form)));
  });
  return form;
}

function outcome({ result, generation, metrics }) {
  if (generation?.error) return state("bad", "Error");
  const mustFail = "block_rate" in metrics && h("small", metrics.block_rate ? "must fail: caught" : "must fail: missed");
  return [result || metrics.scored_rate === 0 ? gradeOf(result) : state("plain", "Measured"), mustFail];
}

/** A case's line, which opens. It shows the metric that the list is sorted by. */
function opened(found, sort, isOpen) {
  const values = found.tries.map(({ metrics }) => metrics[sort]).filter((value) => value != null);
  const sorted = sort && `${sort} ${format.metric(values.length ? values.reduce((a, b) => a + b) / values.length : null)}`;
  const about = [sorted, found.case_id ?? `line ${found.line}`, ...found.tags].filter(Boolean).join(" · ");
  const details = h("details.case", h("summary", h("span.clip", firstWords(found.query) || "(no text)"), h("small.clip.muted", about)));
  details.addEventListener("toggle", () => details.append(caseDetails(found)), { once: true });
  details.open = isOpen;
  return details;
}

function caseDetails({ query, reference, tries, line, split }) {
  const attempt = (each, n) => [tries.length > 1 && h("h2", `Try ${n + 1}`), tryDetails(each, each.contexts ?? tries[0].contexts)];
  return h("div.stack",
    section("The question", text(query), note(`Line ${line}`, split && ` · split ${split}`)),
    reference && section("Reference", text(reference)),
    tries.map(attempt));
}

function tryDetails({ answer, result, generation, outputs, metrics, missing }, contexts) {
  const { tool_calls: calls, ...others } = outputs;
  const spans = result?.unsupported ?? [];
  const failed = result?.checks.filter((check) => check.passed === false) ?? [];
  const shown = (value) => h("code.text", typeof value === "string" ? value : JSON.stringify(value));
  return [
    generation?.error && notice("bad", h("p.text", `The request failed: ${generation.error}`)),
    result && section("The answer", markedAnswer(answer, spans, result.language), faults(result)),
    result && (!hasVerdict(result) || result.partial) && verdict(result),
    Object.keys(others).length > 0 && section("Other outputs", facts(...Object.entries(others).map(([name, value]) => [name, shown(value)]))),
    section("Passages", contexts ? passages({ contexts, tool_calls: calls }, spans) : note("This run was made before runs kept their passages.")),
    hasVerdict(result) && section("The judge's ratings", axes(result)),
    failed.length > 0 && section("Failed checks", checks(failed)),
    section("Metrics", h("dl.case-metrics",
      Object.entries(metrics).map(([name, value]) => h("div", h("dt", h("code", name)), h("dd", format.metric(value)))),
      Object.entries(missing).map(([name, why]) => h("div.missing", h("dt", h("code", name)), h("dd.muted", `No value: ${why}`))))),
  ];
}
