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
    enabled: bool = Field(True, description="False skips every grade, with no work done.")
    profiles: Path | None = Field(None, description="A TOML file of profiles.")
    sources: Sources = Field(
        "auto", description="`strict` wants support for every claim, even with no sources."
    )
    mode: Mode = Field(Mode.SYNC, description="`async` and `shadow` grade after replying.")
    deadline_ms: int = Field(
        10_000, gt=0, le=MAX_DEADLINE_MS, description="The longest that a caller waits."
    )
    sample_rate: float = Field(1, ge=0, le=1, description="The share of traffic that is judged.")
    max_regenerations: int = Field(
        1, ge=0, description="A C asks to regenerate while `attempt` is under this."
    )
    on_reject: OnReject = Field(
        "withhold", description="If all attempts are a C: `withhold` what is false, or `fallback`."
    )
    fallback_text: str | None = Field(
        None,
        min_length=1,
        description="What a guard delivers for a withheld answer. "
        "If not set, an apology in the conversation's language.",
    )
    database_url: SecretStr = Field(
        SecretStr("sqlite:///tilsit.db"), description="SQLite or PostgreSQL. It holds the ledger."
    )

    judge: JudgeKind | None = Field(
        None, description="`llm` if there is a judge model, else `local`. `none` is L1 alone."
    )
    judge_model: Label | None = Field(None, description="The LLM's name at its endpoint.")
    judge_base_url: str = Field(OPENAI_URL, description="Any OpenAI-compatible endpoint.")
    judge_api_key: SecretStr | None = Field(
        None, description="For OpenAI's own endpoint, `OPENAI_API_KEY` serves too."
    )
    judge_input_usd_per_mtok: float | None = Field(
        None, ge=0, le=1e6, description="Dollars a million input tokens, if not the list price."
    )
    judge_output_usd_per_mtok: float | None = Field(
        None, ge=0, le=1e6, description="The same for output. Set both or neither."
    )
    judge_temperature: float = Field(0.1, ge=0, le=2, description="Left out where it is refused.")
    judge_max_tokens: int = Field(
        1000, ge=1, le=10**6, description="The longest reply, thinking included."
    )
    judge_concurrency: int = Field(256, ge=1, description="Calls in flight, in each process.")
    judge_window_tokens: int | None = Field(
        None, ge=1, description="The model's window, for a server that cuts long prompts silently."
    )
    self_consistency: SelfConsistency = Field(
        SelfConsistency.DECISIVE, description="`decisive`, `boundary` or `off`."
    )
    votes: int = Field(3, ge=1, le=15, description="Votes on a doubtful axis; an odd number.")
    breaker_failures: int = Field(5, ge=1, description="Failures in a row that open the breaker.")
    breaker_cooldown_s: float = Field(
        15, gt=0, description="Seconds until an open breaker lets a probe through."
    )

    daily_budget_usd: float = Field(10, ge=0, le=1e9, description="For a UTC day, all processes.")
    max_cost_usd: float = Field(0.25, ge=0, le=1e9, description="For one grade, all its calls.")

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
