"""Settings of the pipeline, the LLM judge and the budget."""

from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr, field_validator, model_validator

from tilsit.domain.base import Label
from tilsit.domain.case import MAX_DEADLINE_MS, Mode
from tilsit.domain.delivery import OnReject
from tilsit.domain.sources import Sources
from tilsit.domain.voting import SelfConsistency

OPENAI_URL = "https://api.openai.com/v1"
JudgeKind = Literal["llm", "local", "cascade", "none"]


def check_endpoint(url: str, key_setting: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("must be an http or https URL, such as http://localhost:11434/v1")
    if parts.username is not None:
        raise ValueError(f"must hold no user or password: put the key in {key_setting}")
    return url


class GradingSettings(BaseModel):
    enabled: bool = Field(True, description="Set it to false to skip all grading.")
    profiles: Path | None = Field(None, description="A TOML file of profiles.")
    sources: Sources = Field(
        "auto",
        description="When a claim needs support: `auto` if the case has sources, or `strict` for "
        "always.",
    )
    mode: Mode = Field(
        Mode.SYNC,
        description="`sync` grades before replying. `async` and `shadow` grade afterwards.",
    )
    deadline_ms: int = Field(
        10_000, gt=0, le=MAX_DEADLINE_MS, description="The longest that a caller waits."
    )
    sample_rate: float = Field(1, ge=0, le=1, description="The share of traffic that is judged.")
    max_regenerations: int = Field(
        1, ge=0, description="How many times a rejected answer may be written again."
    )
    on_reject: OnReject = Field(
        "withhold",
        description="What a guard does if every attempt is a C: `withhold` the false part, or "
        "give the `fallback` text.",
    )
    fallback_text: str | None = Field(
        None,
        min_length=1,
        description="What a guard delivers for a withheld answer. "
        "If not set, an apology in the conversation's language.",
    )
    database_url: SecretStr = Field(
        SecretStr("sqlite:///tilsit.db"),
        description="The SQLite or PostgreSQL database for grades, spend and jobs.",
    )

    judge: JudgeKind | None = Field(
        None,
        description="`local`, `llm`, `cascade`, or `none` for the checks alone. The default is "
        "`llm` if there is a judge model, and otherwise `local`.",
    )
    judge_model: Label | None = Field(None, description="The LLM's name at its endpoint.")
    judge_base_url: str = Field(OPENAI_URL, description="Any OpenAI-compatible endpoint.")
    judge_api_key: SecretStr | None = Field(
        None, description="The LLM's key. For OpenAI's own endpoint, `OPENAI_API_KEY` works too."
    )
    judge_input_usd_per_mtok: float | None = Field(
        None,
        ge=0,
        le=1e6,
        description="Dollars per million input tokens, in place of the list price.",
    )
    judge_output_usd_per_mtok: float | None = Field(
        None, ge=0, le=1e6, description="The same for output. Set both or neither."
    )
    judge_temperature: float = Field(
        0.1,
        ge=0,
        le=2,
        description="The LLM's temperature. It is left out if the provider refuses it.",
    )
    judge_max_tokens: int = Field(
        1000, ge=1, le=10**6, description="The longest reply, thinking included."
    )
    judge_concurrency: int = Field(
        256, ge=1, description="The most LLM calls that each process makes at once."
    )
    judge_window_tokens: int | None = Field(
        None, ge=1, description="The model's window, for a server that cuts long prompts silently."
    )
    self_consistency: SelfConsistency = Field(
        SelfConsistency.DECISIVE,
        description="When the LLM votes again: `decisive` where one level decides a pass, "
        "`boundary` at every 2 or 4, or `off`.",
    )
    votes: int = Field(3, ge=1, le=15, description="Votes on a doubtful axis; an odd number.")
    breaker_failures: int = Field(
        5,
        ge=1,
        description="The LLM's failures in a row after which the circuit breaker pauses calls.",
    )
    breaker_cooldown_s: float = Field(
        15, gt=0, description="Seconds until an open breaker tries a call again."
    )

    daily_budget_usd: float = Field(
        10,
        ge=0,
        le=1e9,
        description="The most that all processes may spend on the LLM in a UTC day.",
    )
    max_cost_usd: float = Field(0.25, ge=0, le=1e9, description="The most that one grade may cost.")

    @field_validator("votes")
    @classmethod
    def _is_odd(cls, votes: int) -> int:
        if votes % 2 == 0:
            raise ValueError("must be odd, so that there is a median")
        return votes

    @field_validator("judge_base_url")
    @classmethod
    def _is_http(cls, url: str) -> str:
        return check_endpoint(url, "TILSIT_JUDGE_API_KEY")

    @model_validator(mode="after")
    def _judge_is_complete(self) -> Self:
        if self.judge in ("llm", "cascade") and not self.judge_model:
            raise ValueError(f"TILSIT_JUDGE={self.judge} needs TILSIT_JUDGE_MODEL")
        if (self.judge_input_usd_per_mtok is None) != (self.judge_output_usd_per_mtok is None):
            raise ValueError(
                "set both TILSIT_JUDGE_INPUT_USD_PER_MTOK and TILSIT_JUDGE_OUTPUT_USD_PER_MTOK"
            )
        return self

    @property
    def judge_kind(self) -> JudgeKind:
        return self.judge or ("llm" if self.judge_model else "local")

    @property
    def judge_is_openai(self) -> bool:
        parts = urlsplit(self.judge_base_url)
        return parts.scheme == "https" and f".{parts.hostname}".endswith(".api.openai.com")
