"""Choosing the code that an answer means, among its Markdown code blocks."""

import re
from collections.abc import Iterator

from tilsit.text.markdown import CodeBlock, split_at_fences

_INLINE_TAG = re.compile(r"(sql|json)[ \t]++", re.IGNORECASE)
_SQL_TAG = re.compile(r".*sql.*|postgres|pg|bigquery|snowflake|duckdb|oracle|redshift|trino")
_QUERY = re.compile(
    r"(?:\s++|--[^\n]*+|/\*(?>.*?\*/)|\()*+(?:select|with|values)\b", re.IGNORECASE | re.DOTALL
)


def code_blocks(text: str) -> Iterator[CodeBlock]:
    """The code blocks, inline ones too, with a lower-case language. The last may be unclosed."""
    for part in split_at_fences(text, anywhere=True):
        if isinstance(part, CodeBlock) and (part.text or part.is_closed):
            yield _with_language(part)


def _with_language(code: CodeBlock) -> CodeBlock:
    """What follows a fence may be a query's first word, or a language and then the code."""
    if _QUERY.fullmatch(code.language):
        return code._replace(text=f"{code.language}\n{code.text}", language="")
    if not code.language and (tag := _INLINE_TAG.match(code.text)):
        code = code._replace(text=code.text[tag.end() :], language=tag[1])
    return code._replace(language=code.language.lower())


def query_in(text: str) -> str:
    """The SQL of an answer: its first query in a block that is marked as SQL, or the next best.

    Schemas, sample rows and the host's code often stand in blocks beside it.
    """

    def rank(block: CodeBlock) -> tuple[bool, bool, bool]:
        is_sql = bool(_SQL_TAG.fullmatch(block.language))
        may_be_sql = is_sql or not block.language
        return may_be_sql, bool(_QUERY.match(block.text)), is_sql

    return max(code_blocks(text), key=rank, default=CodeBlock(text.strip())).text
