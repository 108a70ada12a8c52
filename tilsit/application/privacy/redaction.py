"""Takes personal details and credentials, or all text, out of what is kept."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, pairwise
from typing import Any

from pydantic import BaseModel

from tilsit.application.privacy.escapes import decoded, with_escapes_of
from tilsit.application.privacy.masks import Masks
from tilsit.domain.case import Case
from tilsit.domain.marks import emptied, rewritten, texts
from tilsit.domain.record import Record
from tilsit.text.sensitive.finder import Sensitive, find_sensitive, merged

#: Joins texts for one search. No pattern matches across it.
_BETWEEN_TEXTS = "\n\0"
_LEAST_CARD = 10**12
#: The name of a field whose value is hidden, whatever it looks like.
_SENSITIVE_NAME = re.compile(
    r"(?:passw(?:or)?d|passphrase|secret|token|authorization|cookie|phone|credential"
    r"|(?:api|access|private|secret)[ _-]?key|(?:national|tax)[ _-]?id"
    r"|(?:phone|mobile|card|passport|security)[ _-]?(?:number|no)"
    r"|(?<![a-z])(?:pwd|pin|otp|cv[vc]2?|ssn|iban|passport|tel|mobile|msisdn))$"
    r"|(?:password|secret|cookie|credential|api[ _-]?key|phone|phone[ _-]?number)s$",
    re.IGNORECASE,
)
#: Fields of JSON text that the search by cue word misses: any `secret`, a cookie, a list of phones.
_JSON_FIELD = re.compile(
    r'secret"\s*+:\s*+"(?P<secret>(?:[^"\\]|\\.){6,2000}+)"'
    r'|ookie"\s*+:\s*+"(?P<cookie>[^"\\=]{1,100}+=(?:[^"\\]|\\.){1,4000}+)"'
    r'|(?:hones|hone_?[nN]umbers)"\s*+:\s*+\[(?P<phones>[^][{}]{1,2000}+)\]'
)
#: Such a cookie, once a judge has put its record into words. A run keeps those without the JSON.
_COOKIE_IN_WORDS = re.compile(r"ookie: ((?:(?:; )?[\w.-]{1,100}+=[^\s;”\0]{1,4000}+){1,50}+)")
_LISTED_PHONE = re.compile(r"\+?\(?\d[\d ().-]{5,20}\d")
#: The fields of a result, at any depth, that hold Tilsit's own words. All others are text.
_OWN_WORDS = frozenset(
    {"id", "case_id", "traceparent", "language", "name", "kind", "verdict", "judge"}
    | {"unjudged", "case"}
)
_MAY_HOLD_TEXT = (str, BaseModel, tuple, list, dict)
#: A reply that is a value and nothing else, so that only the question says what it is.
_BARE_REPLY = re.compile(
    r"\s*(?:it's |it is |sure,? |yes,? |s[ií],? |es (?:el )?|ja,? |oui,? |c'est (?:le )?"
    r"|네,? ?|はい、?|是)?(?=.*\d)(\S+|[\d ()+.-]+)(?:입니다|이?에?요|です)?[.。]?\s*",
    re.I,
)
_ASKED_FOR = re.compile(
    r"(?:phone|mobile|password|cvv|cvc|security code|\bpin|\bssn|social security|passport"
    r"|teléfono|móvil|celular|contraseña|\bdni|\bnie|\bcurp|pasaporte|telefonnummer|handynummer"
    r"|passwort|steuer-id|ausweisnummer|mot de passe|sécurité sociale|passeport)(?![a-z])"
    r"|전화|휴대폰|연락처|비밀번호|인증번호|주민|외국인 ?등록|여권|電話|携帯|パスワード|暗証番号"
    r"|マイナンバー|個人番号|电话|手[机機]|密[码碼]|验证码|驗證碼|身[份分][证證]|[护護]照",
    re.I,
)

#: Gives what may be stored of a person's text: all of it, a masked form, or nothing.
Scrub = Callable[[str], str]


def redact(text: str) -> str:
    """Mask credentials, emails, and phone, card, account and id numbers. No offset moves."""
    plain, found = _search(text)
    return with_escapes_of(text, Masks(plain, merged(found)).masked()) if found else text


def redactor(secrets: Iterable[str]) -> Callable[[str], str]:
    """A `redact` that masks these secrets too. A short one is masked only as a whole word."""
    patterns = [
        re.escape(secret) if len(secret) >= 8 else rf"(?<!\w){re.escape(secret)}(?!\w)"
        for secret in sorted(filter(None, secrets), key=len, reverse=True)
    ]
    if not patterns:
        return redact
    known = re.compile("|".join(patterns))
    return lambda text: redact(known.sub("[credential]", text))


def redacted(record: Record) -> Record:
    """The record with every text masked. Its identifiers, such as `session_id`, stay."""
    case = record.case
    if case.metadata and (metadata := _without_sensitive_fields(case.metadata)) != case.metadata:
        case = case.model_copy(update={"metadata": metadata})
        record = record.model_copy(update={"case": case})
    # The reference comes before the answer, so that it has the same letters beside every answer.
    own = list(texts((case.query, case.reference, case)))
    masked = _masked_together(own, list(_quotes(record)), _bare_replies(case))
    if not masked:
        return record
    return _with_case(_requoted(record, masked.__getitem__), rewritten(case, masked.__getitem__))


def without_text(record: Record) -> Record:
    """The scores, offsets and identifiers alone. That the generation failed is still known."""
    case = emptied(record.case)
    if case.generation and record.case.generation and record.case.generation.error:
        failed = case.generation.model_copy(update={"error": "withheld"})
        case = case.model_copy(update={"generation": failed})
    return _with_case(_requoted(record, lambda _: None), case)


def _masked_together(
    own: list[str], quotes: Iterable[str] = (), known: dict[str, list[Sensitive]] | None = None
) -> dict[str, str]:
    """Each text's masked form, by one search and with one set of letters. Empty if none changes."""
    parts = list(dict.fromkeys(own))
    quotes_from = sum(len(text) + len(_BETWEEN_TEXTS) for text in parts)
    parts = list(dict.fromkeys([*parts, *quotes]))
    whole = _BETWEEN_TEXTS.join(parts)
    plain, found = _search(whole)
    if not found and not known:
        return {}
    places = accumulate((len(text) + len(_BETWEEN_TEXTS) for text in parts), initial=0)
    starts = dict(zip(parts, places, strict=False))
    for text, spans in (known or {}).items():
        found += [Sensitive(starts[text] + s.start, starts[text] + s.end, s.kind) for s in spans]
    masked = with_escapes_of(whole, Masks(plain, merged(found)).masked(quotes_from))
    return {text: masked[at : at + len(text)] for text, at in starts.items()}


def _search(text: str) -> tuple[str, list[Sensitive]]:
    """The text with its escapes decoded, and the values in it, which may overlap."""
    plain = decoded(text)
    found = [*find_sensitive(plain), *_in_json_fields(text)]
    if plain != text:  # in a password, what looks like an escape may be just its characters
        found += [span for span in find_sensitive(text) if span.kind == "credential"]
    return plain, found


def _in_json_fields(text: str) -> Iterator[Sensitive]:
    for field in _JSON_FIELD.finditer(text) if '":' in text else ():
        if field["phones"]:
            for phone in _LISTED_PHONE.finditer(text, *field.span("phones")):
                yield Sensitive(*phone.span(), "phone")
        else:
            yield Sensitive(*field.span("secret" if field["secret"] else "cookie"), "credential")
    for cookie in _COOKIE_IN_WORDS.finditer(text) if "ookie: " in text else ():
        yield Sensitive(*cookie.span(1), "credential")


def _bare_replies(case: Case) -> dict[str, list[Sensitive]]:
    """The values in replies such as "4155550142", after "What is your phone number?"."""
    known = {}
    said = [turn.content for turn in case.history]
    said += [case.query, case.answer, *(turn.content for turn in case.later)]
    for question, reply in pairwise(said):
        bare = _BARE_REPLY.fullmatch(reply) if len(reply) <= 64 else None
        if bare and (asked := _ASKED_FOR.findall(question[-200:])):
            lead = f"{asked[-1]}: "
            shift = bare.start(1) - len(lead)
            if found := [s for s in find_sensitive(lead + bare[1]) if s.start >= len(lead)]:
                known[reply] = [Sensitive(s.start + shift, s.end + shift, s.kind) for s in found]
    return known


def _without_sensitive_fields(value: Any) -> Any:
    """Hide the values of fields with sensitive names, and turn a number to mask into text."""
    if isinstance(value, dict):
        return {
            name: "[hidden]" if _is_sensitive_field(name, item) else _without_sensitive_fields(item)
            for name, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [_without_sensitive_fields(item) for item in value]
    if isinstance(value, int) and value >= _LEAST_CARD and find_sensitive(str(value)):
        return str(value)
    return value


def _is_sensitive_field(name: object, value: object) -> bool:
    values = value if isinstance(value, list) else [value]
    is_plain = bool(values) and all(type(each) in (str, int, float) for each in values)
    return is_plain and bool(_SENSITIVE_NAME.search(str(name)[-40:]))


def _quotes(value: object) -> Iterator[str]:
    """A result's texts. An enum is none, and nor is a dict's key, which names an axis."""
    if type(value) is str:
        if value:
            yield value
    elif isinstance(value, BaseModel):
        for name, item in value.__dict__.items():
            if isinstance(item, _MAY_HOLD_TEXT) and name not in _OWN_WORDS:
                yield from _quotes(item)
    elif isinstance(value, tuple | list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _quotes(item)


def _requoted(value: Any, change: Callable[[str], str | None]) -> Any:
    """Apply `change` to each of `_quotes`. Where it gives None, an item or a field is emptied."""
    if type(value) is str:
        return value and change(value)
    if isinstance(value, BaseModel):
        changes = {}
        for name, old in value.__dict__.items():
            if name not in _OWN_WORDS and (new := _requoted(old, change)) is not old:
                is_needed = new is None and type(value).model_fields[name].annotation is str
                changes[name] = "" if is_needed else new
        return value.model_copy(update=changes) if changes else value
    if isinstance(value, dict):
        return {key: _requoted(item, change) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return type(value)(new for item in value if (new := _requoted(item, change)) is not None)
    return value


def _with_case(record: Record, case: Case) -> Record:
    """The record with this case, and with its spans' text cut from this case's answer.

    A span may end in the middle of a value, so it can't be masked by itself.
    """
    spans = tuple(
        span.model_copy(update={"text": case.answer[span.start : span.end]})
        for span in record.unsupported
    )
    return record.model_copy(update={"case": case, "unsupported": spans})
