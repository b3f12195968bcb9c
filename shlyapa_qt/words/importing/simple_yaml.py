"""The part of YAML that lists are written in: nested keys, dashes, quotes, comments and blocks of text."""

import re
from dataclasses import dataclass

from shlyapa_qt.words.importing.flow import QUOTED, Malformed, Mapping, Node, parse_flow, scalar
from shlyapa_qt.words.importing.limits import check_depth, check_rows

_KEY = re.compile(rf"""({QUOTED}|[^\s"'\[{{][^:]{{0,200}}+)\s?:(?:\s+|$)""")
_QUOTED_VALUE = re.compile(rf"({QUOTED})\s*+(?:#.*)?")
_COMMENT = re.compile(r"(?:^|\s)#")
_DOCUMENT_MARK = re.compile(r"(?:---|\.\.\.)(?:\s+#.*)?|%YAML.*")
_BLOCK_TEXT = re.compile(r"[|>][+-]?")


@dataclass(slots=True)
class _Line:
    number: int
    indent: int
    text: str

    @property
    def is_item(self) -> bool:
        return self.text[0] == "-" and not self.text[1:2].strip()


def parse_yaml(lines: list[str]) -> list[Node]:
    """Every top-level block of every document."""
    content = []
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if text and not text.startswith("#"):
            indent = -1 if _DOCUMENT_MARK.fullmatch(text) else len(line) - len(line.lstrip())
            content.append(_Line(number, indent, text))
    return _Parser(content).blocks()


class _Parser:
    def __init__(self, lines: list[_Line]) -> None:
        self._ahead = lines[::-1]

    def blocks(self) -> list[Node]:
        blocks = []
        while self._ahead:
            if self._ahead[-1].indent < 0:
                self._ahead.pop()
            else:
                blocks.append(self._block(1))
                check_rows(len(blocks))
        return blocks

    def _next_at(self, indent: int) -> _Line | None:
        line = self._ahead[-1] if self._ahead else None
        if line and line.indent > indent:
            raise Malformed(line.number)
        return line if line and line.indent == indent else None

    def _block(self, depth: int) -> Node:
        check_depth(depth)
        line = self._ahead[-1]
        if line.is_item:
            return self._sequence(line.indent, depth)
        if _KEY.match(line.text):
            return self._mapping(line.indent, depth)
        if depth == 1 and line.text[0] not in "[{":
            raise Malformed(line.number)
        self._ahead.pop()
        return self._value(line, line.text, depth)

    def _sequence(self, indent: int, depth: int) -> Node:
        values = []
        while (line := self._next_at(indent)) and line.is_item:
            rest = line.text[1:].lstrip()
            if rest and (rest.startswith("- ") or _KEY.match(rest)):
                self._ahead[-1] = _Line(line.number, indent + len(line.text) - len(rest), rest)
                values.append(self._block(depth + 1))
            else:
                values.append(self._value(self._ahead.pop(), rest, depth))
            check_rows(len(values))
        return values

    def _mapping(self, indent: int, depth: int) -> Node:
        pairs = []
        while (line := self._next_at(indent)) and not line.is_item:
            key = _KEY.match(line.text)
            if key is None:
                raise Malformed(line.number)
            self._ahead.pop()
            value = self._value(line, line.text[key.end() :], depth)
            if value == "" and (below := self._next_at(indent)) and below.is_item:
                value = self._sequence(indent, depth + 1)
            pairs.append((self._text(line, key[1]), value))
            check_rows(len(pairs))
        return Mapping(pairs)

    def _value(self, line: _Line, text: str, depth: int) -> Node:
        if quoted := _QUOTED_VALUE.fullmatch(text):
            return self._text(line, quoted[1])
        if text.startswith(("[", "{")):
            rest = self._deeper(line)
            if self._ahead and self._ahead[-1].text in ("]", "}"):
                rest.append(self._ahead.pop().text)
            try:
                return parse_flow("\n".join([text, *rest]))
            except Malformed as error:
                raise Malformed(line.number + error.line - 1) from None
        text = _COMMENT.split(text, maxsplit=1)[0].strip()
        if text.startswith(("&", "*", "!", '"', "'")):  # anchors, tags and open quotes
            raise Malformed(line.number)
        if _BLOCK_TEXT.fullmatch(text):
            return ("\u2029" if text[0] == "|" else " ").join(self._deeper(line))
        if text:
            return self._text(line, text)
        return self._block(depth + 1) if self._ahead and self._ahead[-1].indent > line.indent else ""

    def _deeper(self, line: _Line) -> list[str]:
        texts = []
        while self._ahead and self._ahead[-1].indent > line.indent:
            texts.append(self._ahead.pop().text)
        return texts

    @staticmethod
    def _text(line: _Line, token: str) -> str:
        try:
            return scalar(token)
        except ValueError:
            raise Malformed(line.number) from None
