"""What an LLM judge is likely to charge for a run."""

from tilsit.application.llm.chat import Pricing, Tokens
from tilsit.application.runs.catalogue import select_metrics
from tilsit.application.runs.model import RunOptions
from tilsit.application.runs.plan import Plan
from tilsit.domain.marks import decisive_length
from tilsit.domain.money import to_usd
from tilsit.domain.profile import Profiles
from tilsit.domain.voting import SelfConsistency
from tilsit.prompts.rubric import system_prompt

_CHARS_PER_TOKEN = 4
_REPLY_TOKENS = 250
#: A guess at the answer and passages that a target has yet to give.
_UNKNOWN_CHARS = 4000
#: The share of ordinary answers that are voted on again.
_REVOTED = {SelfConsistency.OFF: 0.0, SelfConsistency.DECISIVE: 0.1, SelfConsistency.BOUNDARY: 0.9}


def expected_cost(
    plan: Plan,
    options: RunOptions,
    profiles: Profiles,
    pricing: Pricing,
    policy: SelfConsistency,
    votes: int,
) -> float:
    """Dollars, from the rows' lengths. It knows nothing of thinking tokens, caches or a cascade."""
    calls = 1 + _REVOTED[policy] * (votes - 1) + select_metrics(options.metrics).llm_calls
    rubric = len(system_prompt(profiles.rules_for()))
    nanos = 0
    for row in plan.rows():
        chars = rubric + decisive_length(row.case) + (_UNKNOWN_CHARS if options.target else 0)
        nanos += pricing(Tokens(chars // _CHARS_PER_TOKEN, _REPLY_TOKENS))
    return to_usd(nanos) * calls * options.repeat
