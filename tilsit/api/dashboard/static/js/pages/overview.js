// The overview: are the answers good, what does grading cost, and can the judge be trusted?

import { get, hasKeys } from "../api.js";
import { h, link } from "../dom.js";
import { failureRate } from "../failure-rate.js";
import * as format from "../format.js";
import { buttonTo, card, empty, figures, heading, later, meter, muted, note, notice, state, status, table, tabs } from "../parts.js";
import { profileNames } from "../profiles.js";
import { DEFAULT_DAYS, answers, otherTraffic, periodOf, scopeOf, trafficChoices, uncounted, unsplit } from "../traffic.js";
import { GRADE_COLUMNS, LETTERS, letter } from "../verdict.js";
import { apiFilter } from "./grades.js";
import { breakdown, feedback, generator, guard, latency, outcomes, regeneration, topReasons } from "./overview-details.js";
import { axesChart, gradesChart, spendChart } from "./overview-trends.js";
import { headline, trust } from "./overview-trust.js";

export const byProfile = true;

const GROUPS = [["intent", "Intent"], ["profile", "Profile"], ["variant", "Variant"], ["model", "Model"], ["language", "Language"]];

export default async function overview(view) {
  const { days = DEFAULT_DAYS, source, profile, by = "intent" } = view.params;
  const asked = { days, source, profile };
  // All at once. Only the first holds up the page, and a card that needs another reports its failure.
  const [daily, grouped, failures, cost, drift, health] = [
    get("stats", asked),
    get("stats", { ...asked, group_by: by }),
    get("stats/failures", asked),
    get("cost", { from: format.addDays(Date.now(), 1 - (Number(days) || 1)), profile }),
    get("drift", { profile }).catch((error) => (error.status === 404 ? null : Promise.reject(error))),
    get("health"),
  ];
  Promise.allSettled([grouped, failures, cost, drift, health]);
  const stats = await daily;
  const [{ total }, scope] = [stats, scopeOf(stats)];
  const sessions = total.sessions ? ` in ${format.plural(total.sessions, "session")}` : "";
  const all = answers({ ...scope, pending: false }, total.grades, format.plural(total.grades, "answer"));
  const top = [
    heading({ title: "Overview", about: [all, `${sessions} · ${periodOf(stats)}`] }, trafficChoices(view, stats)),
    uncounted(stats),
    !total.grades && otherTraffic(view, stats),
    profile && unsplit(stats),
    h("div.quiet-slot", later(countStored(scope), (counts) => storage(total, counts, scope))),
    h("div.columns.thirds",
      card(["Are the answers good?", alarm(drift, link("grades", scope, "Grades"))], quality(total, scope)),
      card("What does grading cost?", later(Promise.all([cost, profileNames()]), ([{ days }, names]) => spend(days, stats, names))),
      card(["Can the judge be trusted?", link("drift", { profile }, "Drift")],
        later(Promise.all([drift, health]), ([drift, health]) => trust({ drift, health, stats })))),
  ];
  if (!total.grades) return [top, card(null, gettingStarted(stats.source))];
  const latest = get("grades", { ...apiFilter({ ...scope, grade: "C" }), limit: 6 });
  const allRejected = answers({ ...scope, grade: "C" }, total.letters.C + total.partial_rejections, "All rejected");
  return [
    top,
    failureRate({ days, source: stats.source, profile }),
    h("div.columns",
      card(["Why answers fail", link("reasons", asked, "All reasons")], later(failures, (found) => topReasons(found, scope))),
      card(["Latest rejected answers", allRejected], later(latest, (found) => rejections(found, total)))),
    h("div.columns", card("Grades by day", gradesChart(stats, scope)), card("Axes by day", axesChart(stats, scope))),
    h("div.columns",
      card(["Where it goes wrong", tabs("Group by", view, "by", by, GROUPS)], later(grouped, (found) => breakdown(found, scope))),
      h("div.stack.filled", card("The guard", guard(total.guard, scope)), card("Regeneration", regeneration(total, scope)))),
    h("div.columns.thirds",
      card("Statuses and failed checks", outcomes(total, scope)),
      card("Latency", latency(total, scope)),
      card(["Users' feedback", link("feedback", scope, "All feedback")], feedback(total.feedback, scope))),
    h("div.columns", card("Spend by day", later(cost, ({ days }) => spendChart(days))), card("Your generator", generator(total.host))),
  ];
}

/** Where some are pending, all are counted again after them, or one that came between would pass for a deleted one. */
async function countStored(scope) {
  const count = async (filter) => (await get("grades/count", apiFilter({ ...scope, ...filter }))).count;
  const [pending, all] = await Promise.all([count({ status: "pending" }), count()]);
  return { pending, done: pending ? (await count()) - pending : all };
}

/** How the stored answers differ from those that the figures count. */
function storage(total, { pending, done }, scope) {
  const gone = total.grades - done;
  return [
    pending > 0 && notice("plain", "Waiting for the judge, and in no figure yet: ", link("grades", { ...scope, status: "pending" }, format.plural(pending, "answer")), "."),
    gone > 0 && notice("plain", `No longer stored, as they expired or were erased: ${format.plural(gone, "answer")}. The figures count them, and the lists can't show them.`),
  ];
}

/** A period's pass rate hides a recent drop, so drift in the answers takes the place of `usual`. */
function alarm(drift, usual) {
  const warn = (found) =>
    found?.answers.status === "drifting" && found.cause !== "judge" && usual.replaceWith(link("drift", { profile: found.profile }, status("drifting")));
  drift.then(warn, () => {}); // the judge's card reports a failure
  return usual;
}

function quality(total, scope) {
  const { letters, score, verdicts, grades, partial_rejections: partial, facts_unchecked: unchecked } = total;
  const unjudged = grades - verdicts - partial;
  const slice = (grade) =>
    letters[grade] > 0 && h(`span.${grade === "C" ? "hatched" : ""}`, { vars: { count: letters[grade], paint: `var(--grade-${grade})` } });
  return [
    headline(format.percent(total.pass_rate.value), verdicts ? `passed, of ${format.count(verdicts)} judged` : partial ? "nothing judged in full" : "nothing judged"),
    h("div.mix", { "aria-hidden": "true" }, LETTERS.map(slice)),
    h("div.letters", LETTERS.map((grade) =>
      answers({ ...scope, grade, ...(grade === "C" && { partial: false }) }, letters[grade], letter(grade), " ", format.count(letters[grade])))),
    unchecked > 0 && note(answers({ ...scope, facts_unchecked: true }, unchecked), " of the passes had no fact checked."),
    unjudged > verdicts && h("p", state("warn", "Most answers were not judged")),
    h("div.foot", figures(
      ["Mean score", format.score(score.value), format.interval(score, format.score)],
      ["Not judged", answers({ ...scope, judged: false }, unjudged), "in no mean"],
      partial > 0 && ["Partial rejections", answers({ ...scope, partial: true }, partial), "in no mean"],
    )),
  ];
}

function spend(days, { total, groups, profile }, profiles) {
  const today = days.at(-1);
  const used = today.spent_usd + today.unconfirmed_usd;
  const isSpent = groups.at(-1).reasons.budget_exhausted > 0;
  // Among several profiles, what ran out may be a small budget of one of them.
  const isOfOne = isSpent && !profile && profiles.length > 1;
  const share = (isSpent && !isOfOne) || !today.budget_usd ? 1 : Math.max(used / today.budget_usd, 1 - (today.remaining_usd + today.reserved_usd) / today.budget_usd);
  const tone = share >= 0.95 ? "bad" : share >= 0.8 || isOfOne ? "warn" : "good";
  const left = `${isSpent ? `Ran out today${isOfOne ? " for one profile or more" : ""}: ` : ""}${format.usd(today.remaining_usd)} left${isOfOne ? " in all" : ""}`;
  const doubt = today.unconfirmed_usd > 0 && `, and ${format.usd(today.unconfirmed_usd)} more unconfirmed`;
  return [
    headline(format.usd(today.spent_usd), `today, of a ${format.usd(today.budget_usd)} budget`),
    meter(share, tone),
    h("p", tone === "good" ? muted(left) : state(tone, left), muted(doubt)),
    h("div.foot", figures(
      ["This period", format.usd(days.reduce((sum, day) => sum + day.spent_usd, 0)), "all traffic, runs and probes"],
      ["Per 1,000 answers", format.usd(total.grades ? (1000 * total.grader.cost_usd) / total.grades : null), format.plural(total.grader.calls, "paid call")],
    )),
  ];
}

function rejections({ items }, { letters, verdicts, partial_rejections: partial }) {
  if (items.length) return table("Latest rejected answers", GRADE_COLUMNS, items);
  if (letters.C + partial) return empty("No longer stored", "This period's rejected answers have expired or were erased.");
  return verdicts ? empty("None rejected", "No answer got a C in this period.") : empty("Nothing was judged", "So nothing could be rejected.");
}

function gettingStarted(source) {
  const body = {
    query: "When does the pool open?",
    contexts: ["The pool opens at 07:30."],
    answer: "At 07:30.",
    ...(source === "shadow" && { mode: "shadow" }),
  };
  const key = hasKeys() ? '  -H "Authorization: Bearer $KEY" \\\n' : "";
  const command = `curl ${new URL("grade", location)} \\\n${key}  -H 'Content-Type: application/json' \\\n  -d '${JSON.stringify(body)}'`;
  return empty(
    `No ${source} answers have been graded in this period`,
    "Send one from your application, or choose a longer period.",
    h("pre", command),
    h("div.row", buttonTo("playground", "Try the playground"), note("or run ", h("code", "tilsit demo"), " to see these pages full")),
  );
}
