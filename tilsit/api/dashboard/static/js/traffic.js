// What the pages on a period's traffic share: its choice, its name, and what its figures lack.

import { get } from "./api.js";
import { counted } from "./counts.js";
import { h, link, refresh } from "./dom.js";
import * as format from "./format.js";
import { later, muted, notice, tabs } from "./parts.js";

export const DEFAULT_DAYS = 14;
const PERIODS = [[1, "Today"], [7, "7 days"], [14, "14 days"], [30, "30 days"], [90, "90 days"]];

export const trafficChoices = (view, { source }) => [
  tabs("Period", view, "days", view.params.days ?? DEFAULT_DAYS, PERIODS),
  tabs("Traffic", view, "source", source, [["live", "Live"], ["shadow", "Shadow"]]),
  h("button", { id: "refresh", onclick: refresh }, "Refresh"),
];

/** For a page with no answers. Traces, and a profile in shadow mode, are not in live traffic. */
export function otherTraffic({ page, params }, { source, from, to }) {
  const other = source === "live" ? "shadow" : "live";
  const pointer = ({ total: { grades: n } }) =>
    n > 0 && notice("plain", `This period has ${format.plural(n, `${other} answer`)}. `, link(page, { ...params, source: other }, `Show ${other} traffic`));
  return h("div.quiet-slot", later(get("stats", { source: other, from, to, profile: params.profile }), pointer));
}

/** The filter for the grades behind a reply's figures. */
export const scopeOf = ({ source, from, to, profile }) => ({ source, from, to, profile });

export const periodOf = ({ from, to }) => `${from === to ? format.day(to) : `${format.day(from)} to ${format.day(to)}`}, UTC`;

/** As `counted`, for the answers that pass a filter. */
export const answers = (filter, n, ...content) => counted("grades", filter, n, ...content);

/** As `answers`, within one group. No filter finds the labels that a day had no room for, or an empty one. */
export function inGroup(by, { key, others }, filter, n, ...content) {
  if (others || key === "") return content.length ? content : format.count(n);
  return answers({ ...filter, ...(key == null ? { without: by } : { [by]: key }) }, n, ...content);
}

export function groupName(by, { key, others }) {
  if (key) return by === "language" ? format.language(key) : key;
  return muted(others ? "All others" : key === "" ? "Empty" : by === "language" ? "Not known" : "None");
}

export const uncounted = ({ caught_up: isCounted }) => !isCounted && notice("warn", "Some stored grades have yet to be counted. Refresh in a moment.");

/** For figures by profile. */
export function unsplit({ unsplit: n, caught_up: isCounted }) {
  const why = isCounted ? "and are no longer stored" : "and are being split where they are still stored";
  return n > 0 && notice("warn", `No profile has ${format.count(n)} of this period's answers. They were counted before figures were kept by profile, ${why}.`);
}
