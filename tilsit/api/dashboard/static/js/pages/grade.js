// One grade: the answer beside its passages, and everything that led to the verdict.

import { get } from "../api.js";
import { claimList, claimsOf, delivered, outcome } from "../claims.js";
import { correctionCard } from "../correction.js";
import { address, go, h, link, path } from "../dom.js";
import * as format from "../format.js";
import { card, facts, heading, note, text } from "../parts.js";
import { NO_TEXT, answerOf, axes, checks, history, passages, section, verdict } from "../verdict.js";
import { remember } from "./playground.js";

export default async function grade({ id }) {
  const record = await get(path`grades/${id}`);
  const { query, answer, contexts, reference, intent, profile } = record.case;
  const place = record.case.session_id && ["live", "shadow"].includes(record.source) && { session_id: record.case.session_id, at: id };
  const retry = () => {
    remember({ query, contexts: contexts.map((each) => each.text), answers: [answer], reference, intent, profile });
    go("playground");
  };
  return [
    heading(
      { title: "Grade", about: `${format.fullTime(record.created_at)} · ${record.source}`, back: ["grades", "Grades"] },
      place && h("a.button", { href: address("conversation", place) }, "Open the conversation"),
      h("button", { onclick: retry }, "Open in the playground"),
    ),
    h("div.split",
      h("div.stack",
        h("div.columns.thirds",
          card("Answer",
            history(record.case.history),
            section("The question", text(query, NO_TEXT)),
            section("The answer", answerOf(record.case, claimsOf(record), record.language, NO_TEXT)),
            claimsOf(record).length > 0 && section("Claims", claimList(record)),
            history(record.case.later, "later turn"),
            reference && section("Reference", text(reference))),
          card("Passages", passages(record.case, record.unsupported))),
        record.delivery && card(["The guard", outcome(record.delivery)], delivered(record.delivery, record.language), note(`The generator was asked ${record.delivery.attempts === 1 ? "once" : `${record.delivery.attempts} times`}.`)),
        record.feedback && card("Feedback for the generator", text(record.feedback)),
        card("Details", details(record))),
      h("div.stack.foremost", card("Verdict", verdict(record), axes(record)), correctionCard(record), record.checks.length > 0 && card("Checks", checks(record.checks)))),
  ];
}

function details({ id, status, language, judge, usage, latency_ms: latency, case: given }) {
  const filter = (name, value = given[name]) => value && link("grades", { [name]: value }, value);
  const json = (value) => value && Object.keys(value).length > 0 && h("pre", JSON.stringify(value, null, 2));
  const tokens = `${format.count(usage.input_tokens)} tokens in, ${format.count(usage.output_tokens)} out`;
  return facts(
    ["Status", format.words(status)],
    ["Judge", judge && [judge.kind, judge.model, judge.route, `version ${judge.version}`].filter(Boolean).join(" · ")],
    ["Time", `${format.ms(latency.total)}: checks ${format.ms(latency.checks)}, judge ${format.ms(latency.judge)}`],
    ["Cost", usage.calls ? `${format.usd(usage.cost_usd)} for ${format.plural(usage.calls, "call")}: ${tokens}` : "No paid call"],
    ["Language", language && link("grades", { language }, format.language(language))],
    ["Intent", filter("intent")],
    ["Profile", filter("profile")],
    ["Variant", filter("variant")],
    ["Session", filter("session_id")],
    ["Request", filter("request_id")],
    ["Attempt", given.attempt ? `Regeneration ${given.attempt}` : "First"],
    ["Model", filter("model", given.generation?.model)],
    ["Generation", json(given.generation)],
    ["Metadata", json(given.metadata)],
    ["Case", given.case_id],
    ["Id", h("code", id)],
  );
}
