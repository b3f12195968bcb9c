"""Tells the kinds of text apart by their content, since pasted text has no name and names mislead."""

import re

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.delimited import table_from_lines
from shlyapa_qt.words.importing.flow import Malformed, parse_flow
from shlyapa_qt.words.importing.limits import check_cells, check_rows
from shlyapa_qt.words.importing.notes import Notes
from shlyapa_qt.words.importing.result import ImportRefused
from shlyapa_qt.words.importing.simple_yaml import parse_yaml
from shlyapa_qt.words.importing.table import LONG_TEXT, Table
from shlyapa_qt.words.importing.tree import tables_in
from shlyapa_qt.words.pack_format import Entry, parse_header, parse_pack

_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
_FENCE = re.compile(r"```\w*\s*")
_MARKUP = re.compile(r"(?i)<(?:\?xml|!doctype|html|svg)")
_SURELY_JSON = re.compile(r'(?:\[\s*)*(?:\{|\[\s*")')
_YAML_START = re.compile(r"---$|[a-z_]+:(?:\s|$)|- [a-z_]+:\s")


def split_into_lines(text: str) -> list[str]:
    """Without the code fence that text copied from a chat brings along."""
    text = text.replace("\r\n", "\n")
    check_cells(sum(text.count(end) for end in _LINE_ENDS))
    return ["" if _FENCE.fullmatch(line) else line for line in text.lstrip("\ufeff").rstrip("\x00\x1a").splitlines()]


def read_pack(lines: list[str]) -> list[Entry] | None:
    """The entries, if this is the game's own format. They are taken as written."""
    if not _first_line(lines).startswith("["):
        return None
    if not any(parse_header(line.strip()) for line in lines if "[" in line[:LONG_TEXT]):
        return None
    check_rows(sum(1 for line in lines if line and not line.startswith("[")))
    try:
        return parse_pack("\n".join(line[:LONG_TEXT] for line in lines))
    except ValueError as error:
        raise ImportRefused(str(error)) from None


def read_tables(lines: list[str], suffix: str, notes: Notes) -> list[Table]:
    first = _first_line(lines)
    if _MARKUP.match(first):
        raise ImportRefused(tr("This is a web page or XML; copy the words from it and paste them instead."))
    is_yaml = suffix in (".yaml", ".yml")
    if first.startswith(("[", "{", "/*")):
        text = "\n".join(lines)
        try:
            # One bracketed word to a line is a list with headings, not a run of arrays.
            if not (first.endswith("]") and "," not in first and '"' not in first):
                return tables_in([parse_flow(text)], notes)
        except Malformed as error:
            if not is_yaml and (suffix in (".json", ".jsonl") or _SURELY_JSON.match(text.lstrip()[:LONG_TEXT])):
                raise ImportRefused(tr("The JSON is broken at line {line}.", line=error.line)) from None
    has_dashes = any(line.lstrip().startswith("- ") for line in lines)
    if is_yaml or (has_dashes and _YAML_START.match(first)):
        try:
            return tables_in(parse_yaml(lines), notes)
        except Malformed as error:
            if is_yaml and (has_dashes or ":" in first):
                raise ImportRefused(tr("Line {line} is not part of a simple YAML list.", line=error.line)) from None
    return [table_from_lines(lines, is_csv=suffix in (".csv", ".tsv"))]


def _first_line(lines: list[str]) -> str:
    return next((text for line in lines if (text := line.strip()) and not text.startswith(("#", "//"))), "")
