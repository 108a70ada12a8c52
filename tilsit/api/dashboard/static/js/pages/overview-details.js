// The overview's tables. Wherever a figure can be bad, it links to the answers behind it.

import { counted } from "../counts.js";
import { h } from "../dom.js";
import * as format from "../format.js";
import { empty, figures, meter, muted, note, table } from "../parts.js";
import { answers, groupName, inGroup, unsplit } from "../traffic.js";

const FIRST_GROUPS = 8;
const FIRST_REASONS = 6;

const share = (label, estimate) => [label, format.percent(estimate.value), `of ${format.count(estimate.n)}`];

export function topReasons({ reasons, total }, scope) {
  const unknown = total.unexplained > 0 && `No reason was kept for ${format.count(total.unexplained)} of the rejections.`;
  if (!total.judged) return empty("Nothing was judged", "The statuses below say why.");
  if (!reasons.length) return empty("No reasons", unknown || "No answer got a C in this period.");
  const rest = reasons.length - FIRST_REASONS;
  return [
    table("Commonest reasons", [
      ["Reason", ({ title }) => title, "reason"],
      ["Share of the rejections", (reason) => meter(reason.answers / total.rejected, "bad"), "optional"],
      ["Answers", ({ name, answers: n }) => answers({ ...scope, failure: name }, n), "number"],
    ], reasons.slice(0, FIRST_REASONS)),
    note("An answer can fail for several reasons. ", rest > 0 && `Rarer ones left out: ${rest}. `, unknown),
  ];
}

/** The labels with the most rejected answers come first. */
export function breakdown(stats, scope) {
  const { groups, group_by: by, groups_left_out: leftOut } = stats;
  if (by === "profile" && !groups.length) return unsplit(stats);
  if (groups.every((group) => group.key == null)) {
    if (by === "language") return empty("No answer's language is known", "It is told as an answer is graded, if the answer or its question is long enough.");
    const name = by === "model" ? "generation.model" : by;
    return empty(`No answer named its ${by}`, ["Send ", h("code", name), " with each answer to compare them here."]);
  }
  const columns = [
    [format.words(by), (group) => h("span.clip", groupName(by, group)), "wide"],
    ["Answers", (group) => inGroup(by, group, { ...scope, pending: false }, group.grades), "number"],
    ["Passed", ({ pass_rate: { value } }) => value != null && meter(value), "optional"],
    [h("span.unseen", "Share passed"), (group) => format.percent(group.pass_rate.value), "number"],
    ["Score", (group) => format.score(group.score.value), "number.optional"],
    ["Rejected", (group) => inGroup(by, group, { ...scope, grade: "C", partial: false }, group.letters.C), "number"],
  ];
  const sorted = groups.toSorted((a, b) => b.letters.C - a.letters.C);
  const rest = sorted.slice(FIRST_GROUPS);
  return [
    table(`By ${by}`, columns, sorted.slice(0, FIRST_GROUPS)),
    rest.length > 0 && h("details", h("summary", `${rest.length} more`), table(`More by ${by}`, columns, rest)),
    leftOut > 0 && note(`${format.count(leftOut)} quieter ones are left out.`),
    by === "profile" && !stats.profile && unsplit(stats),
  ];
}

export function outcomes(total, scope) {
  const tally = (title, filter, counts) => {
    const rows = Object.entries(counts).filter(([, n]) => n > 0).sort(([, a], [, b]) => b - a);
    return rows.length > 0 && table(title, [
      [title, ([name]) => format.words(name)],
      ["Answers", ([name, n]) => answers({ ...scope, [filter]: name }, n), "number.narrow"],
      ["Share", ([, n]) => format.percent(n / total.grades), "number.narrow"],
    ], rows);
  };
  return [tally("Status", "status", total.statuses), tally("Reason", "reason", total.reasons), tally("Failed check", "check", total.failed_checks)];
}

export function latency({ grader, host }, scope) {
  const rows = [
    ["Grading", grader.latency_ms],
    ...Object.entries(grader.stage_latency_ms).map(([stage, timing]) => [muted(`· ${stage}`), timing]),
    ["Generating", host.latency_ms],
    ...Object.entries(host.node_latency_ms).map(([node, timing]) => [muted(`· ${node}`), timing]),
  ];
  const percentile = (name) => [name, ([, timing]) => format.ms(timing[name]), "number"];
  const slow = ([seconds, n]) => [`${seconds} s or more`, answers({ ...scope, slower_s: seconds }, n), "to grade"];
  return [
    table("Latency", [["Stage", ([name]) => name], ...["p50", "p95", "p99"].map(percentile)], rows.filter(([, timing]) => timing.n)),
    figures(...Object.entries(grader.slower_than_s).map(slow)),
    !host.latency_ms.n && note("Send ", h("code", "generation.latency_ms"), " with each answer to see your own time beside the grader's."),
  ];
}

export function feedback(given, scope) {
  if (!given.responses) return empty("No feedback yet", ["Send users' thumbs to ", h("code", "POST /feedback"), " to see whether they agree with the grades."]);
  const thumbs = (way, n, grade) => counted("feedback", { ...scope, thumbs: way, grade }, n);
  return [
    figures(
      share("Thumbs up", given.thumbs_up),
      ["Thumbs down", thumbs("down", given.down)],
      share("Agree with the grade", given.agreement),
      share("Response rate", given.response_rate),
      given.rating.n > 0 && ["Usefulness", format.level(given.rating.value), `of 5, from ${format.count(given.rating.n)}`],
    ),
    table("Thumbs by grade", [
      ["Grade", ([grade]) => grade],
      ["Up", ([grade, { up }]) => thumbs("up", up, grade), "number"],
      ["Down", ([grade, { down }]) => thumbs("down", down, grade), "number"],
    ], Object.entries(given.by_grade)),
  ];
}

export function guard({ answers: guarded, repairs, fallbacks, cut, unjudged }, scope) {
  if (!guarded) return empty("No answer was guarded", "The guard and the proxy repair or withhold a rejected answer before the user sees it.");
  const figure = (label, delivered, n) => [label, answers({ ...scope, delivered }, n), format.percent(n / guarded)];
  return [
    figures(
      figure("Unchanged", "unchanged", guarded - repairs - fallbacks),
      figure("Repaired", "repaired", repairs),
      figure("Cut short", "cut", cut),
      figure("Replaced", "fallback", fallbacks - cut),
    ),
    note(`Of ${format.plural(guarded, "answer")} that it delivered, `, answers({ ...scope, delivered: "unjudged" }, unjudged), " had no verdict."),
  ];
}

export function regeneration({ sent_back: sentBack, regeneration: { rate, helped, passed, gain } }, scope) {
  return figures(
    ["Sent back", answers({ ...scope, sent_back: true }, sentBack), rate.n > 0 && `${format.percent(rate.value)} of ${format.count(rate.n)} first attempts`],
    share("Better next time", helped),
    share("Passed next time", passed),
    ["Points gained", format.signed(format.score)(gain.value), format.interval(gain, format.score)],
  );
}

export function generator(host) {
  if (!host.reported) {
    return empty("Nothing reported", ["Send ", h("code", "generation"), " with each answer to see your own tokens, cost, errors and retries."]);
  }
  return figures(
    ["Tokens", format.count(host.tokens_per_answer), "an answer"],
    ["Cost", format.usd(host.cost_usd), ["at list prices", host.unpriced > 0 && `; ${format.count(host.unpriced)} unpriced`]],
    share("Errors", host.error_rate),
    share("Retried", host.retry_rate),
  );
}
