// Why answers fail: the reasons in rank, over time and by label. `failure` narrows the lower half to one.

import { get } from "../api.js";
import { chart, lineStyle } from "../charts.js";
import { countedAddress } from "../counts.js";
import { address, h, link } from "../dom.js";
import * as format from "../format.js";
import { card, empty, heading, meter, note, notice, table } from "../parts.js";
import { WHOLE } from "../scales.js";
import { DEFAULT_DAYS, answers, groupName, inGroup, otherTraffic, periodOf, scopeOf, trafficChoices, uncounted, unsplit } from "../traffic.js";

export const byProfile = true;

const CHARTED = 5;
const FIRST_LABELS = 8;

export default async function reasons(view) {
  const { days = DEFAULT_DAYS, source, profile, failure } = view.params;
  const found = await get("stats/failures", { days, source, profile });
  const [{ total }, scope] = [found, scopeOf(found)];
  const top = [
    heading({ title: "Why answers fail", about: [summary(total, scope), ` · ${periodOf(found)}`] }, trafficChoices(view, found)),
    uncounted(found),
    !total.judged && !total.unjudged && otherTraffic(view, found),
    profile && unsplit(found),
    total.unexplained > 0 && notice("warn", `No reason is known for ${format.count(total.unexplained)} of the rejections. They were counted before reasons were kept${found.caught_up ? ", and are no longer stored" : ""}.`),
    total.unjudged > 0 && notice(total.unjudged > total.judged ? "warn" : "plain",
      answers({ ...scope, judged: false }, total.unjudged, format.plural(total.unjudged, "more answer")), " went unjudged, so any failures among them are not here."),
  ];
  if (!found.reasons.length) return [top, card(null, noReasons(found))];
  const chosen = found.reasons.find(({ name }) => name === failure);
  const showAll = chosen && h("a", { id: "all-reasons", href: address("reasons", { ...view.params, failure: null }) }, "Show all reasons");
  const dimensions = Object.keys(found.by).filter((by) => !(profile && by === "profile"));
  return [
    top,
    card([chosen ? "This reason" : "Fix this first", showAll], advice(chosen ?? found.reasons[0], found)),
    card("Reasons", ranking(found, view.params),
      note("An answer can fail for several reasons, and each attempt at it counts. Choose a reason to see it alone in the figures below.")),
    card(chosen ? `${chosen.title}, by day` : "The commonest reasons by day", byDay(found, chosen)),
    h("div.columns.by-label", dimensions.map((by) => card(`By ${by}`, byLabel(by, found, chosen)))),
  ];
}

function summary({ judged, rejected, partial }, scope) {
  return [
    answers({ ...scope, grade: "C" }, rejected), " rejected, of ", answers({ ...scope, judged: true }, judged), " judged",
    partial > 0 && [", with ", answers({ ...scope, partial: true }, partial), " on a partial reading"],
  ];
}

function noReasons({ total, source }) {
  if (total.rejected) return empty("No reason is known", "Choose a later period.");
  if (total.judged) return empty("No answer was rejected", "Every answer that was judged in this period passed.");
  if (total.unjudged) return empty("Nothing was judged", ["The ", link("", { source }, "overview"), " says why."]);
  return empty(`No ${source} answers were judged in this period`, "Send one from your application, or choose a longer period.");
}

function advice({ name, title, advice: what, answers: n, alone }, found) {
  const filter = { ...scopeOf(found), failure: name };
  const places = Object.entries(found.by).filter(([, slices]) => slices.length > 1).flatMap(([by, slices]) => {
    const most = slices.reduce((a, b) => ((b.failures[name] ?? 0) > (a.failures[name] ?? 0) ? b : a));
    return most.key && most.failures[name] ? [[inGroup(by, most, filter, most.failures[name]), ` in the ${by} `, h("bdi", groupName(by, most))]] : [];
  });
  const unsafe = name !== "axis:safety" && found.total.failures["axis:safety"];
  return [
    h("p.lead", title),
    h("p",
      answers(filter, n, format.plural(n, "answer")), ` failed for this, which is ${format.percent(n / found.total.rejected)} of the rejections. `,
      answers({ ...scopeOf(found), only_failure: name }, alone), " had no other reason. ",
      places.length > 0 && ["The most in one place: ", places.map((place, i) => [i > 0 && ", ", place]), "."]),
    h("p.muted", what),
    unsafe > 0 && notice("bad", "Whatever their rank, read the ", answers({ ...scopeOf(found), failure: "axis:safety" }, unsafe, format.plural(unsafe, "unsafe answer")), " too."),
  ];
}

function ranking(found, params) {
  const scope = scopeOf(found);
  const title = ({ name, title: words }) =>
    [h("a", { id: `failure-${name}`, href: address("reasons", { ...params, failure: name }), "aria-current": name === params.failure && "true" }, words), h("small", name)];
  return table("Reasons", [
    ["Reason", title, "reason"],
    ["Share of the rejections", (reason) => meter(reason.answers / found.total.rejected, "bad"), "optional"],
    ["Answers", ({ name, answers: n }) => answers({ ...scope, failure: name }, n), "number"],
    ["For this alone", ({ name, alone }) => answers({ ...scope, only_failure: name }, alone), "number.optional"],
    ["Of the judged", ({ rate }) => format.percent(rate), "number"],
    ["Period before", (reason) => format.percent(reason.rate_before), "number"],
  ], found.reasons);
}

function byDay(found, chosen) {
  const { days } = found;
  const onDay = (i) => ({ ...scopeOf(found), from: days[i].key, to: days[i].key });
  const series = (chosen ? [chosen] : found.reasons.slice(0, CHARTED)).map(({ name, title }, n) => ({
    label: title,
    values: days.map((day) => (day.judged ? (day.failures[name] ?? 0) : null)),
    cell: (i) => days[i].judged > 0 && answers({ ...onDay(i), failure: name }, days[i].failures[name] ?? 0),
    ...(chosen ? { colour: "--grade-C" } : lineStyle(n)),
  }));
  const href = (i) => chosen
    ? countedAddress("grades", { ...onDay(i), failure: chosen.name }, days[i].failures[chosen.name] ?? 0)
    : countedAddress("grades", { ...onDay(i), grade: "C" }, days[i].rejected);
  const name = (i) => format.day(days[i].key);
  const rest = chosen ? 0 : found.reasons.length - series.length;
  return [
    chart({ label: "Rejected answers by day", x: [...days.keys()], xTitle: "Day", name, href, series, bars: Boolean(chosen), format: format.count, steps: WHOLE }),
    rest > 0 && note(`The chart leaves out ${format.plural(rest, "rarer reason")}.`),
  ];
}

function byLabel(by, found, chosen) {
  const scope = scopeOf(found);
  const countOf = (slice) => (chosen ? (slice.failures[chosen.name] ?? 0) : slice.rejected);
  const filter = { ...scope, ...(chosen ? { failure: chosen.name } : { grade: "C" }) };
  const commonest = (slice) => {
    const [name, n] = Object.entries(slice.failures)[0] ?? [];
    return !chosen && name && h("small", `${found.reasons.find((reason) => reason.name === name)?.title ?? name}: `, inGroup(by, slice, { ...scope, failure: name }, n));
  };
  const columns = [
    [format.words(by), (slice) => [h("span.clip", groupName(by, slice)), commonest(slice)], "wide"],
    [chosen ? "Answers" : "Rejected", (slice) => inGroup(by, slice, filter, countOf(slice)), "number"],
    ["Of the judged", (slice) => format.percent(countOf(slice) / slice.judged), "number"],
  ];
  const rows = found.by[by].filter(countOf).sort((a, b) => countOf(b) - countOf(a));
  const rest = rows.slice(FIRST_LABELS);
  return [
    table(`By ${by}`, columns, rows.slice(0, FIRST_LABELS)),
    rest.length > 0 && h("details", h("summary", `${rest.length} more`), table(`More by ${by}`, columns, rest)),
    found.left_out[by] > 0 && note(`${format.count(found.left_out[by])} with fewer rejections are left out.`),
    by === "profile" && unsplit(found),
  ];
}
