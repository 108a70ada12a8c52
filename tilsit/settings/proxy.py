"""Settings of the proxy."""

import re
from typing import Self

from pydantic import BaseModel, Field, SecretStr, field_validator, model_validator

from tilsit.settings.grading import check_endpoint


class ProxySettings(BaseModel):
    upstream_base_url: str | None = Field(
        None, description="An OpenAI-compatible endpoint. Setting it turns the proxy on."
    )
    upstream_api_key: SecretStr | None = Field(
        None,
        description="The provider's key, if the server holds it. Callers then send a proxy key.",
    )
    upstream_timeout_s: float = Field(
        600, gt=0, description="The longest that the upstream, or a reader, may stay silent."
    )
    proxy_body_mb: int = Field(
        32, ge=1, description="The largest request that the proxy forwards, in MiB."
    )

    @field_validator("upstream_base_url")
    @classmethod
    def _is_an_endpoint(cls, url: str | None) -> str | None:
        return url and check_endpoint(url, "TILSIT_UPSTREAM_API_KEY")

    @field_validator("upstream_api_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key is not None and not re.fullmatch("[!-~]+", key.get_secret_value()):
            raise ValueError("must be ASCII characters with no spaces")
        return key

    @model_validator(mode="after")
    def _key_has_an_upstream(self) -> Self:
        if self.upstream_api_key and not self.upstream_base_url:
            raise ValueError("TILSIT_UPSTREAM_API_KEY needs TILSIT_UPSTREAM_BASE_URL")
        return self
