"""Settings of access, load, privacy and logs."""

import re
from typing import Literal

from pydantic import BaseModel, Field, SecretStr, field_validator

from tilsit.domain.access import Role


class ServerSettings(BaseModel):
    api_keys: SecretStr | None = Field(
        None,
        description="Comma-separated keys that may grade, read a grade back and send feedback.",
    )
    admin_keys: SecretStr | None = Field(
        None, description="Comma-separated keys for every route, and for the dashboard."
    )
    metrics_keys: SecretStr | None = Field(
        None, description="Comma-separated keys that may only read `/metrics`."
    )
    proxy_keys: SecretStr | None = Field(
        None,
        description="Comma-separated keys for the proxy. Only they may spend the upstream's key.",
    )
    allow_keyless: bool = Field(
        False, description="True lets a server with no keys listen beyond loopback."
    )
    allowed_hosts: str = Field(
        "", description="Comma-separated names, besides localhost, of a server with no keys."
    )
    rate_limit_per_minute: int | None = Field(
        None, ge=1, description="The requests that each key may make in a minute, even all at once."
    )

    max_in_flight: int = Field(2048, ge=1, description="Grades that each process holds at once.")
    max_in_flight_mb: int = Field(
        32, ge=2, description="The total size of those grades' bodies, in MiB."
    )
    body_timeout_s: float = Field(30, gt=0, description="The longest that a body may take to come.")
    idle_timeout_s: int = Field(
        75, ge=1, description="The longest that a connection may take to send its next headers."
    )
    drain_delay_s: int = Field(
        0, ge=0, description="How long a stopping server goes on serving, with `/ready` failing."
    )
    drain_timeout_s: int = Field(
        25, ge=1, description="How long it then waits for the requests in flight."
    )

    store_text: Literal["redacted", "raw", "none"] = Field(
        "redacted", description="What is kept of the graded text: `redacted`, `raw` or `none`."
    )
    retention_days: float | None = Field(
        None,
        gt=0,
        le=36_500,
        description="Older grades, and older runs' text, are deleted. Daily totals stay.",
    )

    log_level: Literal["debug", "info", "warning", "error"] = Field(
        "info", description="`info` has a line for each request."
    )
    log_format: Literal["json", "text"] | None = Field(
        None, description="`text` on a terminal, else `json`."
    )

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: object) -> object:
        return level.lower() if isinstance(level, str) else level

    @field_validator("api_keys", "admin_keys", "metrics_keys", "proxy_keys")
    @classmethod
    def _fit_a_header(cls, keys: SecretStr | None) -> SecretStr | None:
        listed = _listed(keys)
        if keys is not None and not (listed and all(re.fullmatch("[!-~]+", k) for k in listed)):
            raise ValueError("must be keys of ASCII characters with no spaces, between commas")
        return keys

    @field_validator("allowed_hosts")
    @classmethod
    def _are_names(cls, hosts: str) -> str:
        if not all(re.fullmatch(r"[\w.-]+", host) for host in _listed(hosts)):
            raise ValueError("must be host names between commas, with no scheme, port or wildcard")
        return hosts.lower()

    @property
    def key_roles(self) -> dict[str, Role]:
        """Each key's roles. A key that is in several lists may do what any of them allows."""
        lists = {
            Role.API: self.api_keys,
            Role.METRICS: self.metrics_keys,
            Role.PROXY: self.proxy_keys,
            Role.ADMIN: self.admin_keys,
        }
        roles: dict[str, Role] = {}
        for role, keys in lists.items():
            for key in _listed(keys):
                roles[key] = roles.get(key, role) | role
        return roles

    @property
    def host_names(self) -> list[str]:
        return _listed(self.allowed_hosts)


def _listed(value: SecretStr | str | None) -> list[str]:
    text = value.get_secret_value() if isinstance(value, SecretStr) else value or ""
    return [item.strip() for item in text.split(",") if item.strip()]
