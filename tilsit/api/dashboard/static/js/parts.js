// The parts that pages are made of. A tone is "good", "warn", "bad" or "plain".

import { download } from "./api.js";
import { address, fill, h, nodes, retry } from "./dom.js";
import { messageOf } from "./errors.js";
import { count, words } from "./format.js";
import { lastAddress, thisVisit } from "./visits.js";

/** A link to a page as it was left. If the user came from there, it is the browser's Back. */
function backTo(page, name) {
  const cameFromThere = thisVisit().from === page;
  const onclick = (event) => {
    if (!cameFromThere || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.back();
  };
  return h("a.back", { href: lastAddress(page), onclick }, `← ${name}`);
}

/** A page's heading. `back` is the [page, name] that it is under. */
export function heading({ title, about, back }, ...actions) {
  return h(
    "header.heading",
    h(
      "div",
      back && backTo(...back),
      h("h1", { tabindex: -1 }, title),
      about && h("p", about),
    ),
    h("div.row", actions),
  );
}

/** A card. `head` is a title, or [title, what stands opposite it]. */
export function card(head, ...children) {
  const [title, ...aside] = nodes(head);
  return h("section.card", { "aria-label": title }, title && h("header", h("h2", title), aside), children);
}

export const muted = (...children) => h("span.muted", children);

export const note = (...children) => h("small.muted", children);

/** Users' text, with its line breaks and in its own direction. */
export const text = (content, missing = "(empty)", lang = null) => (content ? h("p.text", { lang }, content) : h("p.muted", missing));

/** A label in a tone. Each tone has its own sign, so that colour is never the only cue. */
export const state = (tone, label) => h(`span.state.${tone}`, label);

const TONES = new Map([
  ...["stable", "finished", "better", "winner"].map((name) => [name, "good"]),
  ...["warning", "stopped", "degraded"].map((name) => [name, "warn"]),
  ...["drifting", "failed", "failed_open", "worse"].map((name) => [name, "bad"]),
]);

export const toneOf = (name) => TONES.get(name) ?? "plain";

/** A status or a finding of the API's. */
export const status = (name) => state(toneOf(name), words(name));

export const notice = (tone, ...children) => h(`div.notice.${tone}`, children);

export const empty = (title, advice, ...more) => h("div.empty", h("strong", title), h("p", advice), more);

export const buttonTo = (page, label) => h("a.button", { href: address(page) }, label);

export function meter(share, tone = "good") {
  return h(`span.meter.${tone}`, { "aria-hidden": "true" }, h("span", { vars: { share: Math.min(share, 1) } }));
}

/** A row of headline figures, each given as [label, value, small print]. */
export function figures(...items) {
  const item = ([label, value, small]) => h("div", h("dt", label), h("dd", value), small && h("dd", small));
  return h("dl.figures", items.filter(Boolean).map(item));
}

/** A list of facts, each given as [label, value]. One with no value is left out. */
export function facts(...items) {
  const given = items.filter(([, value]) => nodes(value).length);
  return h("dl.facts", given.map(([label, value]) => [h("dt", label), h("dd", value)]));
}

/** A table. A column is [title, row => content, "class.class"]. `add` takes more rows. */
export function table(label, columns, rows = []) {
  const shown = columns.filter(Boolean);
  const titles = shown.map(([title, , kind = ""]) => h(`th.${kind}`, { scope: "col" }, title));
  const body = h("tbody");
  const element = h("div.scroll", h("table", { "aria-label": label }, h("thead", h("tr", titles)), body));
  element.add = (more) => {
    for (const row of more) body.append(h("tr", shown.map(([, cell, kind = ""]) => h(`td.${kind}`, cell(row)))));
  };
  element.add(rows);
  return element;
}

/** Links that set one parameter of the page. A choice is [value, label]. */
export function tabs(label, { page, params }, name, current, choices) {
  const tab = ([value, title]) =>
    h("a", {
      id: `${name}-${value}`,
      href: address(page, { ...params, of: null, [name]: value }),
      "aria-current": String(value) === String(current) && "true",
    }, title);
  return h("nav.tabs", { "aria-label": label }, choices.map(tab));
}

export function field(label, control, hint) {
  control.id ||= control.name && `field-${control.name}`;
  control.setAttribute("aria-label", label);
  if (hint) control.setAttribute("aria-description", hint);
  return h("label.field", h("span", label), control, hint && note(hint));
}

/** A drop-down list. A choice is [value, label]. */
export function select(name, current, choices, attributes) {
  const option = ([value, label]) => h("option", { value, selected: value === current }, label);
  return h("select", { name, ...attributes }, choices.map(option));
}

export function failure(error) {
  const again = h("button", { onclick: retry }, "Try again");
  return h("div.failure", { role: "alert" }, empty("This could not be loaded", messageOf(error), again));
}

export const loading = () => h("div.loading", { role: "status" }, h("span.unseen", "Loading"));

/** A part that fills in when its data comes, and fails without taking the page with it. */
export function later(promise, render) {
  const slot = h("div.slot", loading());
  thisVisit().slots.push(promise.then(render).catch(failure).then((content) => fill(slot, content)));
  return slot;
}

/** A listener that does `work` once at a time, and shows in `alert` why it failed. */
function attempt(button, alert, work) {
  return async (event) => {
    event.preventDefault();
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true"; // `disabled` would drop the focus
    fill(alert);
    try {
      await work();
    } catch (error) {
      fill(alert, messageOf(error));
    } finally {
      button.ariaDisabled = null;
    }
  };
}

/** A button that calls the server. With a `question`, it asks first. */
export function action(label, work, question) {
  const [button, alert] = [h("button", { type: "button" }, label), h("span.bad-text", { role: "alert" })];
  const confirmed = async () => (!question || (await agreed(label, question))) && work();
  button.addEventListener("click", attempt(button, alert, confirmed));
  return h("span.row", button, alert);
}

/** A button that downloads stored grades as a golden set, and says what went into it. */
export function exporter(route, filename, params) {
  const said = h("small.muted", { role: "status" });
  const button = action("Export as a golden set", async () => fill(said, (await download(route, filename, params)).get("X-Tilsit-Summary")));
  button.prepend(said);
  return button;
}

function agreed(label, question) {
  return new Promise((resolve) => {
    const choices = h("div.row", h("button", "Go back"), h("button.primary", { value: "yes" }, label));
    const dialog = h("dialog", { "aria-label": label }, h("form.stack", { method: "dialog" }, h("h2", `${label}?`), h("p", question), choices));
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * A form. `work` gets the fields by name. `beside` stands next to the button. A form about one
 * thing takes that thing's `id`, so that what was typed never returns to another.
 */
export function form({ submit, work, beside, id }, ...children) {
  const [button, alert] = [h("button.primary", submit), h("p.bad-text", { role: "alert" })];
  const element = h("form.stack", { id }, children, alert, h("div.row", button, beside));
  element.addEventListener("submit", attempt(button, alert, () => work(Object.fromEntries(new FormData(element)))));
  return element;
}

/**
 * A table that grows by pages. `next(cursor)` gives {items, next_cursor}, and `none` is shown
 * if there is nothing at all. `tally` words the line below it. A return loads as many pages as before.
 */
export async function paged(list, next, none, tally = (shown) => `${count(shown)} shown`) {
  const [{ pages }, name] = [thisVisit(), (list.querySelector("table") ?? list).ariaLabel];
  let [shown, cursor, loaded] = [0, undefined, 0];
  const line = h("small.muted", { role: "status", tabindex: -1 });
  const more = action("Show more", load);
  async function load() {
    const page = await next(cursor);
    [shown, cursor] = [shown + page.items.length, page.next_cursor];
    list.add(page.items);
    pages.set(name, Math.max(++loaded, pages.get(name) ?? 0));
    fill(line, tally(shown));
    if (cursor == null && more.contains(document.activeElement)) line.focus();
    more.hidden = cursor == null;
  }
  do await load();
  while (cursor != null && loaded < pages.get(name));
  return shown || cursor != null ? [list, h("div.row.spread", line, more)] : none;
}
