"""JSON and its looser kin: comments, trailing commas, single or no quotes, one value to a line.

Parsed here rather than by `json`, which takes none of those and would hold the interpreter for a whole file.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from shlyapa_qt.words.importing.limits import check_cells, check_depth, check_rows

Node: TypeAlias = "str | list[Node] | Mapping"

QUOTED = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\n]++|'')*+'"""
_TOKEN = re.compile(
    rf"(?:\s++|(?://|#)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z))*+({QUOTED}|[\[\]{{}},:]|[^\s\[\]{{}},:\"'][^\[\]{{}},:\"\n]*+|.|\Z)"
)


@dataclass(slots=True)
class Mapping:
    pairs: list[tuple[str, Node]]  # a key may repeat


class Malformed(Exception):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


def scalar(token: str) -> str:
    """The text of a quoted or bare value. Raises ValueError on a bad escape."""
    if token[0] == '"':
        return str(json.loads(token, strict=False)) if "\\" in token else token[1:-1]
    if token[0] == "'":
        return token[1:-1].replace("''", "'")
    token = token.strip()
    return "" if token in ("null", "~", "None") else token


def parse_flow(text: str) -> Node:
    check_cells(text.count(","))
    values = _Parser(text).values()
    return values[0] if len(values) == 1 else values


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._matches: Iterator[re.Match[str]] = _TOKEN.finditer(text)
        self._advance()

    def _advance(self) -> None:
        self._match = next(self._matches)
        self._token = self._match[1]

    def _malformed(self) -> Malformed:
        return Malformed(self._text.count("\n", 0, self._match.start(1)) + 1)

    def values(self) -> list[Node]:
        values = []
        while self._token:
            if self._token not in ("[", "{"):
                raise self._malformed()
            values.append(self._value(1))
            check_rows(len(values))
            if self._token == ",":
                self._advance()
        return values

    def _value(self, depth: int) -> Node:
        opening = self._token
        if opening not in ("[", "{"):
            return self._scalar()
        check_depth(depth)
        closing = "]" if opening == "[" else "}"
        values: list[Node] = []
        keys = []
        self._advance()
        while self._token != closing:
            if opening == "{":
                keys.append(self._scalar())
                self._skip(":")
            values.append(self._value(depth + 1))
            check_rows(len(values))
            if self._token != closing:
                self._skip(",")
        self._advance()
        return values if opening == "[" else Mapping(list(zip(keys, values, strict=True)))

    def _skip(self, token: str) -> None:
        if self._token != token:
            raise self._malformed()
        self._advance()

    def _scalar(self) -> str:
        if self._token in ("", "[", "]", "{", "}", ",", ":", '"', "'"):
            raise self._malformed()
        try:
            value = scalar(self._token)
        except ValueError:
            raise self._malformed() from None
        self._advance()
        return value
