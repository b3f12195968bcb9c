"""JSON and YAML data to columns: one for the values at each path, and one for the keys where they are data."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.columns import Cell, Column, Grid, alphabet, are_topics
from shlyapa_qt.words.importing.limits import check_depth
from shlyapa_qt.words.importing.result import Choice
from shlyapa_qt.words.importing.table import grid_from_rows, holds_levels
from shlyapa_qt.words.importing.vocabulary import ColumnKind, column_kind_of, is_level, is_level_name

_MOST_FIELDS, _MOST_LEVELS = 30, 8
_DATA_STEP = ""  # in a path, for a key that is a word or a topic
_LEVEL_STEP = "words"  # for a key that is a level

_Path = tuple[str, ...]
_Pairs = Iterable[tuple[str, Any]]


class _Node(NamedTuple):
    """A string, a list or a mapping (a tuple of pairs), with what its surroundings say of it."""

    value: Any
    level: str = ""
    modes: str = ""
    record: object = None  # Each item of a list and each key that is data starts a new one.


def grid_from_tree(documents: list[Any]) -> Grid:
    columns = _columns([_Node(document, record=object()) for document in documents], (), 0)
    _weigh_short_columns([column for column in columns if column.name and column.has_text])
    return Grid(columns, is_data=True)


def _weigh_short_columns(columns: list[Column]) -> None:
    """A short column beside a long one names its topics, or else it may be the words, whatever the other is called."""
    possible = [column for column in columns if column.column_kind is not ColumnKind.ASIDE]
    if not possible:
        return
    longest = max(possible, key=lambda column: len(column.cells))
    are_hints = len(set(longest.texts)) < 0.8 * len(longest.texts)  # Unlike words, they come again and again.
    for column in columns:
        if column is longest or column.column_kind not in (None, ColumnKind.LABEL, ColumnKind.ASIDE):
            continue
        is_short = len(column.cells) * 2 <= len(longest.cells)
        if are_hints and is_short and 10 < len(set(column.texts)) == len(column.texts):
            column.column_kind = longest.column_kind = None
        elif are_topics(len(column.cells), len(longest.cells)):
            column.column_kind = ColumnKind.ASIDE
        elif is_short and column.column_kind is not ColumnKind.ASIDE:
            longest.column_kind = None


def _columns(nodes: list[_Node], path: _Path, depth: int) -> list[Column]:
    """Of all the nodes that stand at one path."""
    check_depth(depth)
    columns = []
    if strings := _of_kind(str, nodes):
        columns.append(_column(path, strings))
    if mappings := _of_kind(tuple, nodes):
        columns += _mapping_columns(mappings, path, depth)
    items = [_Node(item, node.level, node.modes, object()) for node in _of_kind(list, nodes) for item in node.value]
    if not items:
        return columns
    if all(_is_row(item.value) for item in items):
        return columns + grid_from_rows((item.value for item in items), Choice()).columns
    return columns + _columns(items, path, depth + 1)


def _of_kind(kind: type, nodes: list[_Node]) -> list[_Node]:
    return [node for node in nodes if isinstance(node.value, kind)]


def _is_row(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(cell, str) for cell in value)


def _mapping_columns(mappings: list[_Node], path: _Path, depth: int) -> list[Column]:
    data_keys = _data_keys([dict(mapping.value) for mapping in mappings])
    keys: list[_Node] = []
    steps: defaultdict[str, list[_Node]] = defaultdict(list)
    for mapping in mappings:
        around = _described(mapping, (pair for pair in mapping.value if pair[0] not in data_keys))
        has_levels = len(data_keys) <= _MOST_LEVELS and any(is_level_name(key) for key, _ in mapping.value)
        for key, value in mapping.value:
            if has_levels and isinstance(value, list | tuple) and (key in data_keys or is_level_name(key)):
                steps[_LEVEL_STEP].append(_Node(value, key, around.modes, object()))
            elif key in data_keys:
                key_node, value_node = _key_and_value(key, value, around)
                keys.append(key_node)
                steps[_DATA_STEP].append(value_node)
            else:
                steps[key].append(_Node(value, around.level, around.modes, around.record))
    columns = [_column((*path, tr("keys")), keys)] if keys else []
    for step, nodes in steps.items():
        columns += _columns(nodes, (*path, step), depth + 1)
    return columns


def _key_and_value(key: str, value: Any, around: _Node) -> tuple[_Node, _Node]:
    """Either may be the word, and either may give the other its level."""
    record = object()
    key_level = value if isinstance(value, str) and is_level_name(value) else around.level
    value_level = key if isinstance(value, list) and is_level(key) else around.level
    key_node = _described(_Node(key, key_level, around.modes, record), value if isinstance(value, tuple) else ())
    return key_node, _Node(value, value_level, around.modes, record)


def _described(node: _Node, fields: _Pairs) -> _Node:
    """With what the fields of a mapping say of everything in it."""
    level, modes = node.level, node.modes
    for key, value in fields:
        column_kind = column_kind_of(key)
        if column_kind is ColumnKind.MODES:
            modes = str(value)
        elif isinstance(value, str) and (
            column_kind is ColumnKind.LEVEL or (column_kind is ColumnKind.LABEL and is_level_name(value))
        ):
            level = value
    return _Node(node.value, level, modes, node.record)


def _data_keys(mappings: list[dict[str, Any]]) -> set[str]:
    """The keys that are words or topics, and not the names of fields."""
    counts = Counter(key for mapping in mappings for key in mapping)
    lists = {key: value for mapping in mappings for key, value in mapping.items() if isinstance(value, list | tuple)}
    # A few plain values beside lists are the file's own name, version and the like.
    keys = set(lists if lists and len(counts) - len(lists) <= _MOST_FIELDS else counts)
    if len(keys) > _MOST_FIELDS:
        return keys
    are_records = len(mappings) > 1 and max(counts.values(), default=0) > 0.8 * len(mappings)
    if are_records or _are_two_languages(lists):
        return set()
    return _topics(keys, lists)


def _are_two_languages(lists: dict[str, Any]) -> bool:
    alphabets = {alphabet(list(map(str, values[:20]))) for values in lists.values() if values}
    return len(lists) == len(alphabets) == 2


def _topics(keys: set[str], lists: dict[str, Any]) -> set[str]:
    unknown = {key for key in keys if column_kind_of(key) in (None, ColumnKind.LABEL)}
    if len(unknown) > len(keys) * 2 / 3:
        return {key for key in keys if not lists or column_kind_of(key) is not ColumnKind.WORDS}
    topics = unknown & set(lists)
    if len(unknown) > 1:  # Among topics, a long list of "colors" or "players" is one more.
        topics |= {key for key in lists if column_kind_of(key) is ColumnKind.ASIDE and len(lists[key]) > 5}
    return topics


def _column(path: _Path, strings: list[_Node]) -> Column:
    column_kind = column_kind_of(path[-1]) if path else None
    if column_kind in (None, ColumnKind.WORDS, ColumnKind.LABEL) and ColumnKind.LANGUAGE in map(column_kind_of, path):
        column_kind = ColumnKind.LANGUAGE
    cells = (Cell(node.value.strip(), row, node.level, node.modes, node.record) for row, node in enumerate(strings))
    column = Column(".".join(filter(None, path)) or tr("values"), column_kind, cells)
    if holds_levels(column, has_company=bool(path)):
        column.column_kind = ColumnKind.LEVEL
    elif column_kind is ColumnKind.LEVEL:  # It is named for levels, but may hold the words of one.
        column.column_kind = ColumnKind.ASIDE
    return column
