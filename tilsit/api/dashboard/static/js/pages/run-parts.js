// What the Runs, Run and Compare pages share.

import { h } from "../dom.js";
import { count, plural } from "../format.js";
import { state, status } from "../parts.js";

export const MOST_COMPARED = 20;

export const hasResults = (run) => run.status === "finished" || run.status === "stopped";
export const isUnderWay = (run) => run.status === "queued" || run.status === "running";

/** A run's status. It is a green "Finished" only if every row that was to run got a score. */
export function badge({ status: name, reason, summary, dataset }) {
  if (name !== "finished") return status(name);
  const scored = summary.scored_rate?.value;
  if (scored === 0 || (reason && !scored)) return state("bad", "Nothing scored");
  return reason || scored < 1 || dataset.bad_rows ? state("warn", "Partly scored") : status(name);
}

/** Counts given as [n, what], as "3 held out, 1 unreadable". Zeros are left out. */
export const tallied = (...counts) => counts.filter(([n]) => n > 0).map(([n, what]) => `${count(n)} ${what}`).join(", ");

/** The rows of the file that did not run. */
const notRun = (dataset) => [[dataset.held_out, "held out"], [dataset.bad_rows, "unreadable"], [dataset.not_chosen, "not chosen"]];

/** The cases that ran and are not in the pass rate, and the rows that did not run. */
export function notInPassRate({ summary, dataset }) {
  const mustFail = summary.block_rate?.n ?? 0;
  const ungraded = dataset.cases - mustFail - (summary.pass_rate?.n ?? 0);
  return tallied([mustFail, "that must fail"], [ungraded, "with no verdict"], ...notRun(dataset));
}

/** "golden.csv · 54 cases · 6 held out". */
export function aboutDataset(dataset) {
  const unused = dataset.unused_columns && `${plural(dataset.unused_columns, "column")} not used`;
  return [dataset.name, plural(dataset.cases, "case"), tallied(...notRun(dataset)), unused].filter(Boolean).join(" · ");
}

/** A message about a file, with the upload form's fields in place of the command line's flags. */
export const inFormsWords = (message) => message
  .replace(/give --column FIELD=NAME .*?reference/, "name it under “Map columns” when you upload the set")
  .replace(/with --column [\w.]+=NAME/g, "under “Map columns”")
  .replace("with `holdout`", "with “Run the held-out rows too”")
  .replace(/`([^`]*)`/g, "“$1”");

/** Where a figure's link lands: the list's count takes the focus, and comes into view. */
export const landing = (isLanding, ...content) =>
  h("div.landing", { tabindex: -1, "data-focus": isLanding, onfocus: (event) => event.target.scrollIntoView({ block: "nearest" }) }, content);
