"""Settings of Redis and background jobs."""

from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr, field_validator

from tilsit.settings.monitoring import WebhookUrl


class ReplicaSettings(BaseModel):
    redis_url: SecretStr | None = Field(
        None,
        description="A Redis server, which shares rate limits among replicas and speeds up the "
        "budget.",
    )
    run_jobs: bool = Field(
        True, description="False leaves background work to `tilsit worker` processes."
    )
    job_concurrency: int = Field(
        128, ge=1, description="Queued cases that each process grades at once."
    )
    result_webhook_url: WebhookUrl | None = Field(
        None, description="Gets the result of each case that was queued in `async` mode."
    )

    @field_validator("redis_url")
    @classmethod
    def _is_redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url and urlsplit(url.get_secret_value()).scheme not in ("redis", "rediss", "unix"):
            raise ValueError("must be a URL such as redis://localhost:6379/0")
        return url
