"""The settings and the profile's rules that one guarded answer is held to."""

from dataclasses import dataclass
from typing import Self

from tilsit.application.grading.policy import Policy
from tilsit.application.guard.fallback import default_fallback
from tilsit.domain.case import Case, Mode
from tilsit.domain.delivery import OnReject, Withheld
from tilsit.domain.errors import BadInput
from tilsit.domain.profile import Profiles, Rules


@dataclass(frozen=True)
class Terms:
    """A guard that isn't `enforced` only has the answer graded, and changes nothing."""

    rules: Rules
    enforced: bool
    on_reject: OnReject
    fallback_text: str | None
    max_regenerations: int

    @classmethod
    def of(
        cls,
        policy: Policy,
        profiles: Profiles,
        profile: str | None = None,
        intent: str | None = None,
        mode: Mode | None = None,
    ) -> Self:
        """Under an unknown profile the grade fails open, and `default` says what leaks."""
        try:
            rules = profiles.rules_for(profile, intent)
        except BadInput:
            rules = profiles.rules_for(None, intent)
        return cls(
            rules,
            enforced=policy.enabled
            and (mode or profiles.mode_of(profile, policy.mode)) is Mode.SYNC,
            on_reject=rules.on_reject or policy.on_reject,
            fallback_text=rules.fallback_text or policy.fallback_text,
            max_regenerations=policy.max_regenerations,
        )

    def fallback_for(self, case: Case | None, draft: str, kept: str = "") -> str:
        """The text in place of a `draft`, or of its rest after what is `kept`."""
        return self.fallback_text or default_fallback(case, draft, kept)

    def withholds(self, fault: Withheld) -> bool:
        """Whether this is kept from the user even where no attempt is left."""
        return fault.is_barred or fault.is_false or self.on_reject == "fallback"
