"""A scripted provider in a process of its own, so that its CPU isn't the proxy's."""

import gc
from contextlib import contextmanager

from benchmarks.rig import spawned
from tests.support.upstream import Says, Upstream


@contextmanager
def upstream_process():
    """Its URL. It says what a request has under `says`, which are the fields of a `Says`.

    Any other request is told how many `calls` are open.
    """
    with spawned(_serve) as address:
        yield address


def _serve(pipe):
    with Upstream() as upstream:

        def script(call):
            if "says" not in call.body:
                return {"calls": upstream.in_flight - 1}
            return upstream.give(Says(**call.body["says"]), call)

        upstream.say(script)
        gc.freeze()
        pipe.send(upstream.url)
        while not pipe.poll(1):
            upstream.calls.clear()
