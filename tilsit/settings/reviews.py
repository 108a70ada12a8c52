"""Settings of the review queue and the report."""

from pathlib import Path

from pydantic import BaseModel, Field


class ReviewSettings(BaseModel):
    review_share: float = Field(
        1, ge=0, le=1, description="At most this share of verdicts is drawn for review at random."
    )
    review_margin: float = Field(
        2,
        ge=0,
        le=100,
        description="An answer within this many points of another grade is queued for review.",
    )
    review_room: int = Field(
        100, ge=0, le=2500, description="Reviews that may wait for each reason. 0 queues none."
    )
    review_raters: int = Field(
        2, ge=1, le=2, description="The reviewers who must agree to settle a review."
    )
    report_targets: Path | None = Field(
        None, description="A TOML file of targets for `tilsit report`."
    )
