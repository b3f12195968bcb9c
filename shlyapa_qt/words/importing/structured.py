"""Parses JSON and YAML, also as people type them by hand."""

import json
import re
from contextlib import suppress
from typing import Any

import yaml

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.limits import check_cells, check_depth, too_deep
from shlyapa_qt.words.importing.result import ImportRefused, Progress

_JSON = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False)
_STRING_OR_COMMENT = re.compile(r'("(?:\\.|[^"\\])*+"?)|(?<!:)//.*|/\*[^*]*+\*/')
_MAY_OPEN_JSON = re.compile(r'\{|/\*|\[(?![^,"]*\])')  # One bracketed word is a heading.
_SURELY_OPENS_JSON = re.compile(r'[\[\s]*+\{|\s*\[[\[\s]*+"')
_OPENS_YAML = re.compile(r"---$|(?:- )?[a-z_]+:(?:\s|$)")
_NESTED_LINE = re.compile(r"(?m)^ *- |^ +\w+:(?: |$)")


def parse_structure(text: str, first_line: str, suffix: str, progress: Progress) -> list[Any] | None:
    """The documents, if the text is either. A mapping is a tuple of pairs, as a key may come twice."""
    is_nested = _NESTED_LINE.search(text)
    is_yaml_file = suffix in (".yaml", ".yml") and (is_nested or ":" in first_line or first_line == "---")
    try:
        if _MAY_OPEN_JSON.match(first_line):
            return _parse_json(text, progress)
        if is_yaml_file or (is_nested and _OPENS_YAML.match(first_line)):
            return _parse_yaml(text, progress)
    except RecursionError:
        raise too_deep() from None
    except (yaml.YAMLError, UnicodeError) as error:
        # Text that only looked like data is read as lines.
        if is_yaml_file or suffix in (".json", ".jsonl") or _SURELY_OPENS_JSON.match(text):
            raise _unreadable(error) from None
    return None


def _unreadable(error: Exception) -> ImportRefused:
    mark = getattr(error, "problem_mark", None)
    return ImportRefused(tr("The JSON or YAML cannot be read at line {line}.", line=mark.line + 1 if mark else 1))


def _parse_json(text: str, progress: Progress) -> list[Any]:
    check_cells(text.count(","))
    with suppress(ValueError):
        return [_JSON.decode(text)]
    with suppress(ValueError):
        return [_JSON.decode(line) for line in text.splitlines() if line.strip()]
    # What is typed by hand has comments, other quotes or spare commas. Without the comments, that is YAML.
    return _parse_yaml(_STRING_OR_COMMENT.sub(r"\1", text).replace("\t", " "), progress)


def _parse_yaml(text: str, progress: Progress) -> list[Any]:
    """From the parser's events, so that "no" stays a word, the limits hold, and no anchor multiplies the data."""
    open_lists: list[list[Any]] = [[]]
    for count, event in enumerate[Any](yaml.parse(text, yaml.CSafeLoader)):
        if isinstance(event, yaml.ScalarEvent):
            open_lists[-1].append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            check_depth(len(open_lists))
            open_lists.append([])
        elif isinstance(event, yaml.CollectionEndEvent):
            items = open_lists.pop()
            pairs = zip(map(str, items[::2]), items[1::2], strict=False)
            open_lists[-1].append(tuple(pairs) if isinstance(event, yaml.MappingEndEvent) else items)
        elif isinstance(event, yaml.AliasEvent):
            raise yaml.MarkedYAMLError(problem_mark=event.start_mark)  # type: ignore[arg-type]
        if count % 10_000 == 0:
            check_cells(count // 2)
            progress(0.3 * event.start_mark.index / (len(text) + 1))
    return open_lists[0]
