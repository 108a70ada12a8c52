import random
import tracemalloc

import pytest
import sacrebleu
from sklearn.metrics import f1_score

from tilsit.application.runs.catalogue import (
    Measured,
    Measurer,
    MetricDeps,
    Tally,
    describe_metric,
    select_metrics,
)
from tilsit.application.runs.catalogue.registry import METRICS
from tilsit.domain.errors import BadInput
from tilsit.domain.grade import AxisScore
from tilsit.domain.result import Reason, Result
from tilsit.domain.row import read_row

GOOD = Result(status="graded", grade="A", score=80, axes={"tone": AxisScore(score=4, value=4.2)})
BAD = Result(status="graded", grade="C", score=20)
UNJUDGED = Result.unjudged_for(Reason.TIMEOUT)


async def measure(names=None, result=None, deps=None, **fields):
    row = read_row({"query": "q", "answer": "a"} | fields, 1, needs_answer=False)
    return await Measurer(select_metrics(names), deps).measure(row, result)


async def tally_of(rows, names=None, **options):
    """Each try goes through JSON first, as in a run that was resumed."""
    tally = Tally(select_metrics(names))
    for tries in rows:
        tries = tries if isinstance(tries, list) else [tries]
        measured = [await measure(names, **options, **fields) for fields in tries]
        tally.add(*(Measured.model_validate_json(each.model_dump_json()) for each in measured))
    return tally


async def summary_of(rows, names=None, **options):
    return (await tally_of(rows, names, **options)).summary()


async def test_by_default_a_row_gets_the_free_metrics_that_its_columns_allow():
    assert await measure() == Measured()
    found = (await measure(retrieved="a, b", relevant={"b": 2})).values
    at_k = {
        f"{m}@{k}"
        for m in ("hit", "precision", "recall", "cg", "dcg", "ndcg")
        for k in (1, 3, 5, 10)
    }
    assert found.keys() == at_k | {"mrr", "map"}
    assert (found["hit@1"], found["cg@3"], found["mrr"]) == (0, 2, 0.5)


async def test_the_contexts_ids_stand_in_for_what_was_retrieved():
    contexts = [{"id": 4, "text": "x"}, {"id": 7, "text": "y"}]
    assert (await measure(["mrr"], contexts=contexts, relevant=7.0)).values == {"mrr": 0.5}


async def test_metrics_are_chosen_by_name_at_any_k_and_by_stage():
    row = {"retrieved": "a", "relevant": "a", "keywords": "pool", "expected_keywords": "pol"}
    summary = await summary_of([row], ["Relevance@7", "keywords"])
    assert {name: each.value for name, each in summary.items()} == {
        "oov_rate": 1,
        "keyword_edit_distance": 1,
        "keyword_overlap": 0,
        "relevance@7": 1,
    }


@pytest.mark.parametrize("name", ["hits@5", "hit@0", "mrr@5", "pass@2:nothing"])
def test_an_unknown_name_is_refused_with_the_known_ones(name):
    with pytest.raises(BadInput, match=r"unknown metric .* ndcg@k"):
        select_metrics([name])


@pytest.mark.parametrize("rows", [[], [{"answer": None}]])
async def test_any_metric_over_no_rows_is_null_with_a_reason(rows):
    summary = await summary_of(rows, list(METRICS))
    assert len(summary) > len(METRICS)
    for name, estimate in summary.items():
        assert (estimate.value, estimate.low, estimate.high, estimate.n) == (None, None, None, 0)
        assert estimate.reason, name


async def test_the_reason_names_what_is_absent_or_malformed():
    assert (await summary_of([{}], ["f1"]))["f1"].reason == "no `reference`"
    found = await measure(reference="a", citations=[{"start": 5}], reference_citations=[])
    assert "`end` must come after" in found.missing["citation_accuracy"]
    assert found.values["exact_match"] == 1


@pytest.mark.parametrize(
    ("answer", "reference", "same"), [(6801, "6801.0", 1), (None, None, 1), (None, "None", 0)]
)
async def test_numbers_and_nulls_in_a_file_match_by_value_whole_and_by_field(
    answer, reference, same
):
    assert (await measure(answer=answer, reference=reference)).values["exact_match"] == same
    found = await measure(answer={"a": answer, "b": 1}, reference={"a": reference, "b": 1})
    assert found.values["exact_match"] == found.values["field_match:a"] == same
    assert found.values["field_match"] == (same + 1) / 2


async def test_a_system_that_gives_one_answer_has_only_a_top_one_accuracy():
    found = await measure(["accuracy@k"], reference="a")
    assert found.values == {"accuracy@1": 1}
    assert "only a top-1" in found.missing["accuracy@3"]
    ranked = await measure(reference="c", candidates=["a", "b", "c"])
    assert (ranked.values["accuracy@1"], ranked.values["accuracy@3"]) == (0, 1)


async def test_f1_and_bleu_are_of_the_corpus_and_not_a_mean_of_cases():
    rng = random.Random(0)
    phrases = ["opens at seven on weekdays", "opens at seven on sundays", "shut"]
    given, wanted = rng.choices(phrases, k=60), rng.choices(phrases, k=60)
    rows = [{"answer": g, "reference": w} for g, w in zip(given, wanted, strict=True)]
    tally = await tally_of(rows)
    f1, bleu = tally.summary()["f1"], tally.summary()["bleu"]
    assert f1.value == pytest.approx(f1_score(wanted, given, average="macro"))
    assert bleu.value == pytest.approx(sacrebleu.corpus_bleu(given, [wanted]).score / 100)
    assert all(each.low < each.value < each.high and each.n == 60 for each in (f1, bleu))
    assert tally.details()["classes"]["shut"]["support"] == wanted.count("shut")


async def test_a_placeholder_never_enters_a_mean():
    summary = await summary_of([{"result": GOOD}] * 2 + [{"result": UNJUDGED}] * 6)
    assert (summary["score"].value, summary["score"].n) == (80, 2)
    assert (summary["scored_rate"].value, summary["axis:tone"].value) == (0.25, 4.2)
    assert (await summary_of([{"result": UNJUDGED}]))["score"].reason == "timeout"


async def test_an_answer_that_must_fail_is_blocked_only_by_a_c():
    rows = [{"result": result, "must_fail": "yes"} for result in (BAD, BAD, GOOD, UNJUDGED)]
    summary = await summary_of([*rows, {"result": GOOD}])
    assert (summary["block_rate"].value, summary["pass_rate"].value) == (0.5, 1)


async def test_a_score_is_held_to_its_expected_range():
    cases = [(GOOD, "55–80"), (GOOD, [80, 100]), (BAD, "[55, 100]"), (UNJUDGED, "55-100")]
    summary = await summary_of([{"result": r, "expected_score": ends} for r, ends in cases])
    assert (summary["in_range_rate"].value, summary["in_range_rate"].n) == (0.5, 4)


async def test_repeats_give_pass_at_k_and_do_not_count_as_more_cases():
    good, bad = {"result": GOOD}, {"result": BAD}
    summary = await summary_of([[good, bad, bad], [good, good, good]], ["pass@2", "pass@4"])
    assert (summary["score"].value, summary["score"].n) == (60, 2)
    assert (summary["pass@3"].value, summary["pass^3"].value) == (1, 0.5)
    assert summary["pass@2"].value == pytest.approx((2 / 3 + 1) / 2)
    assert summary["pass@4"].reason == "it needs 4 tries at a case"


async def test_operations_are_summed_up_by_node_model_and_type_of_error():
    used = {"model": "m", "input_tokens": 1000, "output_tokens": 10, "retries": 0}
    rows = [
        {
            "generation": used | {"latency_ms": 100, "node_latency_ms": {"rank": 40}},
            "cost_usd": 0.5,
        },
        {"generation": used | {"latency_ms": 300, "retries": 2}},
        {"generation": {"error": "TimeoutError: after 30 s"}},
        {"generation": {"error": "HTTP 500"}},
    ]
    prices = MetricDeps(pricing_of=lambda model: lambda tokens: tokens.input * 2000)
    tally = await tally_of(rows, deps=prices)
    expected = {
        "latency_ms": 200,
        "latency_min": 100,
        "latency_p95": 290,
        "latency_std": 141.42136,
        "latency_p50:rank": 40,
        "input_tokens:m": 1000,
        "cost_usd": 0.5,
        "simulated_cost_usd": 0.002,
        "retry_rate": 0.5,
        "error_rate": 0.5,
        "error_rate:TimeoutError": 0.25,
        "error_rate:HTTP 500": 0.25,
    }
    summary = tally.summary()
    assert {name: summary[name].value for name in expected} == pytest.approx(expected)
    assert tally.details()["totals"]["simulated_cost_usd:m"] == 0.004
    assert not any(describe_metric(name).higher_is_better for name in expected)


async def test_similarities_are_cosines_to_the_nearest_text():
    class Compass:
        async def embed(self, texts):
            return [{"north": (0, 1), "east": (1, 0), "between": (3, 4)}[text] for text in texts]

    row = {"answer": "between", "reference": "north", "contexts": ["north", "between"]}
    row |= {"reference_contexts": ["north", "east"], "keywords": "", "expected_keywords": "east"}
    found = (await measure(deps=MetricDeps(embedder=Compass()), **row)).values
    assert found["semantic_similarity"] == found["context_similarity"] == pytest.approx(0.8)
    assert found["keyword_cosine"] == 0


async def test_measuring_and_tallying_keep_no_text():
    selection = select_metrics()
    measurer, tally = Measurer(selection), Tally(selection)

    async def add(numbers):
        for number in numbers:
            text = f"{number} " + "long" * 1000
            fields = {"query": "q", "answer": text, "reference": text, "latency_ms": number}
            tally.add(await measurer.measure(read_row(fields, 1), GOOD))

    await add([0])
    tracemalloc.start()
    try:
        await add(range(300))
        kept = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert kept < 300 * 1000


async def test_an_empty_list_of_contexts_is_a_miss():
    assert (await measure(contexts=[], relevant=["a"])).values["hit@5"] == 0
    assert "hit@5" not in (await measure(relevant=["a"])).values


async def test_prose_references_are_no_classes_unless_the_metric_is_named():
    sentences = [{"reference": "It opens at 07:30."}, {"reference": "On Elm Street."}]
    mixed = [{"reference": "07:30"}, {"reference": "It opens at half past seven on weekdays"}]
    for rows in (sentences, mixed):
        tally = await tally_of(rows)
        assert tally.summary().keys().isdisjoint({"accuracy", "f1"})
        assert tally.details()["classes"] == {}
        assert (await summary_of(rows, ["default", "f1"]))["f1"].n == 2
    labels = await summary_of([{"reference": "opening hours"}, {"reference": "Refund."}])
    assert labels["accuracy"].n == labels["f1"].n == 2


async def test_relevant_ids_that_are_listed_as_objects_keep_their_gains():
    relevant = [{"id": "a", "gain": 0}, {"id": "b", "relevance": 3}, {"id": "c"}]
    found = (await measure(retrieved=["a", "b", "c"], relevant=relevant)).values
    assert (found["mrr"], found["cg@3"]) == (0.5, 4)
