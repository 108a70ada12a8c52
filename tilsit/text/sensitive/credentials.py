"""Finding keys and passwords in plain text.

`keys` is sure enough to block an answer on. `passwords` is broader, and serves only for masking.
"""

import re
import string
from collections.abc import Iterator

from tilsit.text.sensitive.scanning import IS, PARTICLES, Stretch, around, at_stems, within

_ISSUED_KEY = re.compile(
    r"""(?<![\w-])(?:
        sk-(?=[\w-]{0,60}\d)(?=[\w-]{0,60}[A-Za-z0-9]{16})[\w-]{20,}+    # OpenAI, Anthropic
      | sk-[A-Za-z0-9]{32,}+
      | [sr]k_live_\w{16,}+ | whsec_\w{24,}+                             # Stripe
      | (?:AKIA|ASIA)[A-Z0-9]{16}\b                                      # AWS
      | gh[pousr]_\w{30,}+ | github_pat_\w{30,}+ | glpat-[\w-]{20,}+
      | xox[abeprs]-\d[\w-]{16,}+                                        # Slack
      | AIza[\w-]{35} | ya29\.[\w-]{30,}+ | GOCSPX-[\w-]{24,}+           # Google
      | (?:hf|npm|gsk)_[A-Za-z0-9]{30,}+ | pypi-AgE[\w-]{40,}+
      | SG\.[\w-]{20,}+\.[\w-]{30,}+                                     # SendGrid
      | eyJ[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]{16,}+                        # a signed JWT
    )""",
    re.VERBOSE | re.ASCII,
)
_PRIVATE_KEY = re.compile(
    r"""-----BEGIN[A-Z ]{1,20}PRIVATE\ KEY(?:\ BLOCK)?-----
    (?:\s|\\n|[A-Za-z-]{4,12}:\ [^\n\\]{1,80}){0,20}+
    [A-Za-z0-9+/]{16}[A-Za-z0-9+/=]*+(?:(?:\s|\\n)++[A-Za-z0-9+/=]{16,}+)*+
    (?:[\sA-Za-z0-9+/=\\]{0,40}+-----END[A-Z ]{1,30}-----)?""",
    re.VERBOSE,
)
_URL_PASSWORD = re.compile(r"://[^\s:/@]{0,64}+:(?P<secret>[^\s/@]{3,128}+)@")
_SET_TO = rf"(?:[ ]{{0,3}}[:=]|(?:[ ]is|[ ]?[{PARTICLES}]):?)[ ]{{0,3}}「?"
_NAMED_SECRET = re.compile(
    rf"""(?:(?:api|access|secret|account)[ _-]?key|secret|token|password|passwd)
        ["'*`]{{0,3}}{_SET_TO}["'*`]{{0,3}}
        (?P<secret>[\w+/=.~-]{{20,}}+)
      | bearer[ ](?P<bearer>[\w+/=.~-]{{20,}}+)""",
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)
#: The names of tokens that mark a place in a list, or tell one request from another.
_HARMLESS_NAME = re.compile(
    rf"""(?:(?:pag(?:e|ing|ination)|next|prev(?:ious)?|continu(?:e|ation)|cursor|marker|scroll|offset
             |sync|delta|skip|resum(?:e|ption)|start(?:ing)?|after|idempotency|correlation
             |tracking|trace|version|change|hash|checksum)[ _-]?token
          |cursor)
        \\?["'*`]{{0,3}}{_SET_TO}\\?["'*`]{{0,3}}\Z
      | (?:next|previous|further|more)\ (?:page|results|batch)\b
        (?:(?!auth|access|api|secret|sign|log)[^.\n]){{0,40}}
        (?<![\w-])token["'*`]{{0,3}}{_SET_TO}["'*`]{{0,3}}\Z""",
    re.VERBOSE | re.IGNORECASE,
)
#: A contract's address, a digest that names its algorithm, and Stripe's ids and publishable keys.
_PUBLIC_VALUE = re.compile(
    r"0x[0-9a-fA-F]{40}$|(?:sha(?:1|256|384|512)|md5)[-=]|(?:tok|pm|pk_live|pk_test)_", re.ASCII
)
_KEY_CHARACTERS = (string.ascii_letters + string.digits + "_+/=.~-").encode()
_KEY_SHAPE = bytes(ord("x" if byte in _KEY_CHARACTERS else " ") for byte in range(256))
_LONG_TOKEN = re.compile(b"x" * 20 + b"x*")  # a literal prefix is found several times faster
_LONG_RUN = re.compile(r"[A-Za-z0-9+/]{12,}")
# The last one is the payload `{"sub":"1234567890"`, which every tutorial's JWT carries.
_PLACEHOLDER = re.compile(
    r"example|your[_-]|placeholder|redacted|xxxxx|eyJzdWIiOiIxMjM0NTY3ODkw", re.IGNORECASE
)
_STAND_IN_PASSWORD = re.compile(r"^[$<{\[%*.•]|pass|pwd|secret|^[a-z_-]+$", re.IGNORECASE)

# A password may hold an at sign itself, so it runs to the last one before the host.
_ANY_URL_PASSWORD = re.compile(
    r"""://[^\s:/]{0,64}+:(?!\d{1,5}[/?#])(?P<secret>(?:(?!://)[^\s\0"'<>]){1,128})@"""
)
_PASSWORD_WORDS = (
    *("password", "passwd", "passphrase", "passcode", "passwort", "pwd", "pw", "pass", "kennwort"),
    *("contraseña", "mot de passe", "senha", "wachtwoord", "пароль"),
    *("비밀번호", "비번", "パスワード", "密码", "密碼"),
)
_PASSWORD_STEMS = [w for w in _PASSWORD_WORDS if w in ("pass", "pw") or w[:2] not in ("pa", "pw")]
_PASSWORD = re.compile(
    rf"""(?P<cue>{"|".join(map(re.escape, _PASSWORD_WORDS))})(?!(?<=[a-z])[a-z])
        (?:[ ](?:for|of|on|to|für|de|para)(?:[ ][\w.@'-]{{1,40}}+){{1,3}}?
          (?=:|[ ](?:is|was|ist|es)\b))?
        (?:\\?["'*`]){{0,3}}+
        (?P<link>[ ]{{0,3}}(?:=>|[:=])|[ ](?:is[ ]now|is|was|to|ist|lautet|es|est|é)\b:?
          |(?:[ ]?[{PARTICLES}]|[改设設][为為成]):?|(?P<object>[이가을를がを])|(?=[ ])|(?<![a-z]))
        (?:\*\*)?[ \t]{{0,3}}+(?:\*\*|[「『【])?
        (?:\\?(?P<quote>["'`])(?P<quoted>[^\n\0]{{3,128}}?)\\?(?P=quote)
          |(?P<bare>[^\s\0"`\u2e80-\ud7ff]{{3,128}}+))""",
    re.VERBOSE,
)
_KEY_WORDS = ("토큰", "トークン", "密钥", "密鑰", "金鑰", "令牌")
_SHORT_KEY = re.compile(
    rf"""(?:(?:api|access|secret|private|license|licence)[ _-]?(?:key|키|キー|schlüssel)|secret
          |(?<!page_)(?<!page)token|(?:clé|clave)[ ](?:d'|de[ ])?api|{"|".join(_KEY_WORDS)})
        (?:\\?["'*`]){{0,3}}(?:{_SET_TO}|[ ](?:ist|lautet|es|est):?[ ])(?:\\?["'*`]){{0,3}}
        (?P<secret>[a-z0-9_+/=~-]{{8,256}}+)(?!\.\w|\()
      | authorization["']?:[ ]?["']?(?:basic|bearer|token)[ ]
        (?P<header>[a-z0-9_+/=.~-]{{8,256}}+)""",
    re.VERBOSE | re.ASCII,
)
_SHORT_KEY_STEMS = (
    *("api", "access", "secret", "private", "licen", "token", "authorization", "clé", "clave"),
    *_KEY_WORDS,
)
_CODE_WORDS = (
    *("인증번호", "인증 번호", "暗証番号", "認証コード", "確認コード", "验证码", "驗證碼"),
    *("código de verificación", "bestätigungscode", "code de vérification"),
)
_CODE = re.compile(
    rf"""(?<![a-z])
        (?:pin|otp|(?:verification|one-time|2fa)[ ]code|{"|".join(map(re.escape, _CODE_WORDS))})
        (?:[ _-]?(?:code|number|번호|番号|コード|[码碼]))?(?:[ ]to)?{IS}(?<![a-z])
        (?P<secret>\d{{4,8}}+)(?![a-z]|[.,:/-]\d)""",
    re.VERBOSE,
)
_CODE_STEMS = ("pin", "otp", "verification", "one-time", "2fa", *_CODE_WORDS)
#: A variable, an expression, a mask, a link or a manual's word for a password.
_NO_PASSWORD = re.compile(
    r"""\$[{(]|\$[A-Z_]+$|[<{\[•]|%[(s]|[*x.]+$|https?:|[a-z_.]+[(\[]
      |(?:self|os|process|settings|config)\.
      |(?:(?:my|your|the|db|new|user)[_ -]?)?(?:password|passwd|pass|pwd|secret)(?:[_ -]here)?$
      |(?:null|none|true|false|str|string)$|\d+(?:-\d+|\+|-[a-z]+)$""",
    re.VERBOSE | re.IGNORECASE,
)
#: What a sentence says about a password, where it could have given one.
_SAID_OF_A_PASSWORD = re.compile(
    r"""(?:in)?(?:correct|valid|secure)$|(?:un)?(?:safe|known|set|clear)$
      |(?:wrong|right|weak|strong|short|long|empty|blank|fine|good|bad|okay|old|new|same|lost|gone
         |hidden|stolen|forgotten|broken|reset|private|unique|simple|easy|complex|ready|not|too|yes
         |here|there|below|above|enough|that|this|yours|mine|continue|proceed|login|enter|open|click
         |required|optional|expired|changed|updated|unchanged|missing|same|n/a|see|use
         |falsch|ungültig|abgelaufen|incorrecta)$""",
    re.VERBOSE | re.IGNORECASE,
)
_ADJECTIVE = re.compile(r"(?:ed|ing|ly|ive|[ai]ble|less|ful|[ao]ry|[cnt]al|[ae]nt)$")
_END_OF_CLAUSE = re.compile(r"[.,;!)]|[ \t]*(?:[\r\n\0\"\u2e80-\ud7ff]|\Z)| (?:and|but|so|user)")
_WORD = re.compile(r"[^\W\d_]+(?:['/-][^\W\d_]+)*")


def keys(text: str) -> list[Stretch]:
    """API keys, tokens, private keys and passwords in URLs, but not a manual's placeholders."""
    spans = []
    if "PRIVATE KEY" in text:
        spans += [match.span() for match in _PRIVATE_KEY.finditer(text)]
    if "@" in text:
        for match in _URL_PASSWORD.finditer(text):
            if not _STAND_IN_PASSWORD.search(match["secret"]):
                spans.append(match.span("secret"))
    shape = text.encode("ascii", "replace").translate(_KEY_SHAPE)  # a byte for each code point
    if tokens := around(_LONG_TOKEN.finditer(shape)):
        issued = within(tokens, _ISSUED_KEY, text)
        for match in issued:
            is_cursor = match[0].startswith("eyJ") and _is_no_secret(text, match.start())
            if not (is_cursor or _PLACEHOLDER.search(match[0])):
                spans.append(match.span())
        for match in within(tokens, _NAMED_SECRET, text):
            start = match.start("secret" if match["secret"] else "bearer")
            value = text[start : match.end()].rstrip(".")
            is_harmless = _is_no_secret(text, start) or _PUBLIC_VALUE.match(value)
            if _looks_random(value) and not (is_harmless or _PLACEHOLDER.search(value)):
                spans.append((start, start + len(value)))
    return spans


def passwords(text: str, lowered: str) -> Iterator[Stretch]:
    """What the words before it show to be a password, a PIN or a key, however it looks."""
    if "@" in text:
        for match in _ANY_URL_PASSWORD.finditer(text):
            if not _NO_PASSWORD.match(match["secret"]):
                yield match.span("secret")
    for match in at_stems(_PASSWORD_STEMS, _PASSWORD, lowered):
        if found := _password_in(match, text):
            yield found
    for match in at_stems(_SHORT_KEY_STEMS, _SHORT_KEY, lowered):
        start, end = match.span("secret" if match["secret"] else "header")
        value = text[start:end].rstrip(".")
        is_key = _mixes_digits_and_letters(value) or "basic" in match[0]
        if is_key and not _PLACEHOLDER.search(value):
            yield start, start + len(value)
    for match in at_stems(_CODE_STEMS, _CODE, lowered):
        yield match.span("secret")


def _password_in(match: re.Match[str], text: str) -> Stretch | None:
    start, end = match.span("quoted" if match["quoted"] else "bare")
    value, link = text[start:end], match["link"].strip()
    if not match["quoted"]:
        value = re.split(r"[;&](?=\w+=)", value)[0].rstrip(".,;:?)}]*'\\")
        value = value.rstrip("!") if _WORD.fullmatch(value.rstrip("!")) else value
    if len(value) < 3 or _NO_PASSWORD.match(value):
        return None
    found = start, start + len(value)
    if match["cue"] in ("pass", "pw", "pwd"):  # these have other meanings
        before = text[match.start() - 1 : match.start()]
        if (before.isascii() and before.isalpha()) or link not in (":", "=", "is", *PARTICLES):
            return None
        if match["cue"] == "pass" and (link == "is" or not _mixes_digits_and_letters(value)):
            return found if before == "_" else None
    if not link:
        return found if len(value) >= 6 and _mixes_digits_and_letters(value) else None
    if match["quoted"]:
        return found
    if not _WORD.fullmatch(value) or re.search("[a-z][A-Z]", value):
        return found if len(value) >= 4 else None
    if match["object"]:  # "send the password by SMS"
        return None
    ends_clause = link == "=" or _END_OF_CLAUSE.match(text, found[1])
    is_said = _SAID_OF_A_PASSWORD.match(value) or (link.isalpha() and _ADJECTIVE.search(value))
    return found if ends_clause and not is_said else None


def _mixes_digits_and_letters(value: str) -> bool:
    return any(map(str.isdigit, value)) and any(map(str.isalpha, value))


def _is_no_secret(text: str, start: int) -> bool:
    """Whether the words before a value name it as a paging token or an id."""
    return bool(_HARMLESS_NAME.search(text, max(start - 80, 0), start))


def _looks_random(value: str) -> bool:
    """Tell a key from an expression such as `settings.oauth2_client_secret`."""
    return any(
        sum(map(str.isdigit, run)) >= 2 and not run.isdigit() for run in _LONG_RUN.findall(value)
    )
