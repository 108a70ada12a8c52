"""Values as Chinese, Japanese and Korean write them.

No space marks where one ends, so each is known by its unit or counter.
"""

import re

from tilsit.text.scripts import HIRAGANA
from tilsit.text.values.cjk.context import in_context
from tilsit.text.values.cjk.dates import take_dates
from tilsit.text.values.cjk.quantities import find_quantities, take_data_sizes
from tilsit.text.values.cjk.times import take_times
from tilsit.text.values.scan import Scan

__all__ = [
    "find_quantities",
    "in_context",
    "is_japanese",
    "take_data_sizes",
    "take_dates_and_times",
]

_KANA = re.compile(f"[{HIRAGANA}\u30a1-\u30fa円]")
#: List numbering, "24/7" and the sizes of batteries.
_NO_VALUE = re.compile(
    r"(?m:^[ >#*-]{0,8}\d{1,2}、(?!\d))|\(\d\)|(?<!\d)7 ?[x×*] ?24(?!\d)(?: ?小[时時])?"
    r"|単[1-5](?=[形型電乾])"
)


def is_japanese(text: str, locale: str) -> bool:
    """Some characters differ in Chinese: 3点 is three o'clock there, and 百五 is 150."""
    return locale.startswith("ja") or _KANA.search(text) is not None


def take_dates_and_times(scan: Scan, japanese: bool) -> None:
    for match in scan.find_in_script(_NO_VALUE):
        scan.skip(match.span())
    take_dates(scan)
    take_times(scan, japanese)
