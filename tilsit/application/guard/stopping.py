"""Stopping a generation midway, without taking a cancelled caller for a stop."""

import asyncio
from collections.abc import Callable
from typing import Any


class Stopped(BaseException):
    """Raised into a generation that is to end. No `except Exception` of the host's may retry it."""


async def ran_to_its_end(generation: asyncio.Future[Any], is_stopped: Callable[[], bool]) -> bool:
    """Await the generation. False if it raised `Stopped`, or was cancelled for a stop."""
    try:
        await generation
    except Stopped:
        return False
    except asyncio.CancelledError:
        caller = asyncio.current_task()
        if not is_stopped() or (caller and caller.cancelling()):
            raise
        return False
    finally:
        del generation  # its error's traceback refers back to this frame
    return True
