// What people decided: the settled reviews, and where people and the judge disagree.

import { get } from "../api.js";
import { listCount } from "../counts.js";
import { h, link, path } from "../dom.js";
import { failureRate } from "../failure-rate.js";
import * as format from "../format.js";
import { levelList } from "../levels.js";
import { buttonTo, card, empty, figures, note, paged, state, table, tabs } from "../parts.js";
import { firstWords, graded, judgeLetter, letter, notJudged } from "../verdict.js";

const KINDS = {
  false_rejection: ["False rejection", "False rejections", "warn"],
  miss: ["Miss", "Misses", "bad"],
  levels: ["Other levels", "Other levels", "plain"],
  unjudged: ["Not judged", "Not judged", "plain"],
};

const levels = (byAxis) => h("small.optional", levelList(byAxis));
const question = (gradeId, query) => h("span.clip", link(path`grades/${gradeId}`, {}, firstWords(query) || "(no text)"));

export async function settled({ params: { profile } }) {
  const rate = failureRate({ days: 14, profile });
  const first = await get("reviews", { profile });
  const why = ({ reason, probability, ratings }) =>
    [format.words(reason), probability && `drawn with a chance of ${format.percent(probability)}`, ratings.map((each) => each.reviewer).join(", ")].filter(Boolean).join(" · ");
  const list = table("Settled reviews", [
    ["Question", (found) => [question(found.grade_id, found.case.query), h("small.clip", why(found))], "wide"],
    ["People", ({ outcome }) => [graded(outcome.grade, outcome.score), levels(outcome.labels)], "top"],
    ["Judge", (found) => [judgeLetter(found), found.partial && " partial", levels(found.judge_levels)], "top"],
  ]);
  const none = empty("No review is settled yet", "A settled review becomes a calibration sample and a golden case.", buttonTo("review", "Go to the queue"));
  const reasons = Object.entries(first.settled_by_reason).map(([reason, n]) => `${format.count(n)} ${format.words(reason).toLowerCase()}`);
  return [
    rate,
    card("All reviews so far",
      figures(
        ["Settled", format.count(first.settled), reasons.join(", ")],
        ["Rated once", format.count(first.rated_once), "waiting for a second person"],
        ["Disputed", format.count(first.disputed), "waiting for a third"]),
      await paged(list, (cursor) => (cursor ? get("reviews", { profile, cursor }) : first), none, (shown) => `${format.count(shown)} of ${format.count(first.settled)} settled`)),
  ];
}

export async function disagreements(view) {
  const { profile, kind = "" } = view.params;
  const first = await get("disagreements", { profile, kind });
  const all = Object.values(first.by_kind).reduce((sum, n) => sum + n, 0);
  const kinds = Object.entries(first.by_kind).filter(([name, n]) => n || name === kind).map(([name, n]) => [name, `${KINDS[name][1]} ${format.count(n)}`]);
  const differing = ({ labels, judge_levels: judged }, side) =>
    levels(Object.fromEntries(Object.keys(labels).filter((axis) => labels[axis] !== judged[axis] && side[axis]).map((axis) => [axis, side[axis]])));
  const about = ({ origin, decided_at: at, reason }) => [origin === "review" ? "Blind review" : "Correction", format.day(at), reason].filter(Boolean).join(" · ");
  const list = table("Disagreements", [
    ["Question and answer", (found) => [question(found.grade_id, found.query), h("small.clip", { lang: found.language }, found.answer || "(empty)"), h("small.clip", about(found))], "wide"],
    ["Judge", (found) => (found.judge_grade ? [judgeLetter(found), differing(found, found.judge_levels)] : notJudged()), "top"],
    ["People", (found) => [letter(found.grade), differing(found, found.labels)], "top"],
    ["Kind", (found) => state(KINDS[found.kind][2], KINDS[found.kind][0]), "narrow.optional.top"],
  ]);
  const none = empty("No disagreement so far", "Correct a grade on its page, or rate some answers blind.", buttonTo("review", "Go to the queue"));
  return card(null,
    all > 0 && h("div.row.spread", listCount(first.total, "disagreement", view.params), tabs("Kind", view, "kind", kind, [["", `All ${format.count(all)}`], ...kinds])),
    await paged(list, (cursor) => (cursor ? get("disagreements", { profile, kind, cursor }) : first), none),
    all > 0 && note("Corrections, and settled reviews that differ on pass or fail or by two levels. These are counts, and no rates, since people choose what to correct. ",
      h("code", "tilsit calibrate --teach"), " tries the corrections as examples for an LLM judge."));
}
