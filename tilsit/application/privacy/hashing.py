"""What a stored hash may cover.

A hash of the original text, beside the masked text, would let whoever holds both try every phone
number or PIN until one fits. A key would have to be stored too, for replicas to share it.
"""

from tilsit.application.privacy.redaction import redacted
from tilsit.domain.case import Case
from tilsit.domain.marks import decisive_fields
from tilsit.domain.record import Record
from tilsit.domain.result import Status


def safe_to_hash(case: Case) -> Case:
    """Its decisive fields, masked. Masks keep lengths, and which values are equal."""
    decisive = Case.model_construct(**{name: getattr(case, name) for name in decisive_fields(Case)})
    return redacted(Record(status=Status.PENDING, case=decisive)).case
