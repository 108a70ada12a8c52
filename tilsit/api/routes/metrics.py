"""The page that Prometheus scrapes."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from tilsit.api.routing import new_router
from tilsit.application.statistics.service import Statistics
from tilsit.domain.base import Label


def router(scrape: Callable[[str | None], Awaitable[bytes]], statistics: Statistics) -> APIRouter:
    routes = new_router("health")

    @routes.get("/metrics", response_class=PlainTextResponse)
    async def metrics(profile: Label | None = None) -> PlainTextResponse:
        """Prometheus's text format. Counters cover all the workers of this server.

        With `profile`, it has only that profile's series.
        """
        await statistics.require(profile)
        return PlainTextResponse(await scrape(profile), media_type="text/plain; version=0.0.4")

    return routes
