"""What a key may do."""

from enum import Flag


class Role(Flag):
    """What a key may do.

    `needed in held` says whether a key is strong enough. `OPEN` is in every role. `PROXY` spends
    the upstream's money, outside the budget, so not even `ADMIN` holds it.
    """

    OPEN = 0
    API = 1
    METRICS = 2
    ADMIN = 7
    PROXY = 8
