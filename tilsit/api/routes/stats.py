"""Statistics on traffic."""

from typing import Annotated

from fastapi import APIRouter, Query

from tilsit.api.routing import new_router
from tilsit.application.statistics.failures import Failures
from tilsit.application.statistics.service import Statistics, Stats, StatsQuery
from tilsit.domain.base import Frozen
from tilsit.domain.statistics.period import ProfileQuery


class ProfileNames(Frozen):
    profiles: list[str]


def router(statistics: Statistics) -> APIRouter:
    routes = new_router("statistics")

    @routes.get("/stats")
    async def get_stats(query: Annotated[StatsQuery, Query()]) -> Stats:
        """Quality, latency, cost and feedback over whole UTC days, in all and by group."""
        return await statistics.stats(query)

    @routes.get("/stats/failures")
    async def get_failures(query: Annotated[ProfileQuery, Query()]) -> Failures:
        """Why answers were rejected: the reasons in rank, by day and by label."""
        return await statistics.failures(query)

    @routes.get("/stats/profiles")
    async def list_profiles() -> ProfileNames:
        """The profiles that are set up, and any other that has had traffic."""
        return ProfileNames(profiles=await statistics.profiles())

    return routes
