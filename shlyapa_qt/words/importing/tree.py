"""Finds the lists in parsed JSON or YAML, and passes over what only describes them."""

from collections.abc import Iterator

from shlyapa_qt.words.importing.flow import Mapping, Node
from shlyapa_qt.words.importing.levels import is_level, is_level_name
from shlyapa_qt.words.importing.limits import check_cells, check_rows
from shlyapa_qt.words.importing.notes import Note, Notes
from shlyapa_qt.words.importing.table import Table, make_row, sample, share
from shlyapa_qt.words.importing.vocabulary import Role, plain, role_of

_DESCRIBING = (Role.ASIDE, Role.LEVEL, Role.MODES)
# As keys, these name the groups that the words are sorted into.
_GROUPS = ("categories", "themes", "topics", "категории", "темы")


def tables_in(nodes: list[Node], notes: Notes) -> list[Table]:
    finder = _Finder()
    for node in nodes:
        # Beside a list, a block of plain keys is its front matter.
        finder.visit(node, "", "", expected=len(nodes) == 1)
    notes.add(Note.FIELD_LEFT_OUT, *finder.passed_over)
    return finder.tables


class _Finder:
    def __init__(self) -> None:
        self.tables: list[Table] = []
        self.passed_over: dict[str, None] = {}
        self._rows = 0

    def visit(self, node: Node, name: str, level: str, expected: bool) -> None:
        """`expected` says that this is where words belong, so that even a plain mapping is read for them."""
        if isinstance(node, Mapping):
            self._mapping(node, name, level, expected)
        elif isinstance(node, list):
            self._list(node, name, level)
        else:
            self._add([[node]], name, level)

    def _add(self, rows: list[list[str]], name: str, level: str, header: list[str] | None = None) -> None:
        self._rows += len(rows)
        check_rows(self._rows)
        last = self.tables[-1] if self.tables else None
        rows = [make_row(row) for row in rows]
        if last and (last.name, last.level, last.header) == (name, level, header):
            last.rows += rows
        elif rows:
            self.tables.append(Table(rows, name, level, header, is_data=True))

    def _list(self, values: list[Node], name: str, level: str) -> None:
        records: list[Mapping] = []
        rows: list[list[str]] = []
        for value in values:
            if isinstance(value, str):
                rows.append([value])
            elif isinstance(value, list) and all(isinstance(cell, str) for cell in value):
                rows.append([str(cell) for cell in value])
            elif isinstance(value, Mapping) and _is_record(value):
                records.append(value)
            else:
                self.visit(value, name, level, expected=False)
        if all(len(record.pairs) == 1 and not role_of(record.pairs[0][0]) for record in records):
            # In YAML, "- маяк: простое" is a pair; but among plain entries it is an entry with a colon in it.
            pairs = [list(field) for record in records for field in _fields(record)]
            rows += pairs if len(pairs) > len(rows) else [[": ".join(pair)] for pair in pairs]
            records = []
        self._add(rows, name, level)
        self._records(records, name, level)

    def _records(self, records: list[Mapping], name: str, level: str) -> None:
        fields = [dict(_fields(record)) for record in records]
        header = list(dict.fromkeys(key for record in fields for key in record))
        check_cells(len(header) * len(records))
        self._add([[record.get(key, "") for key in header] for record in fields], name, level, header)

    def _mapping(self, mapping: Mapping, name: str, level: str, expected: bool) -> None:
        pairs = mapping.pairs
        roles = [role_of(key) for key, _ in sample(pairs)]
        if expected and pairs and share(roles) < 0.5 and not all(is_level_name(key) for key, _ in pairs):
            if all(isinstance(value, str) for _, value in pairs):
                self._add([[key, str(value)] for key, value in pairs], name, level)
                return
            records = [(key, value) for key, value in pairs if isinstance(value, Mapping) and _is_described(value)]
            if len(records) == len(pairs):
                self._records([_with_key(key, record) for key, record in records], name, level)
                return
        for key, value in pairs:
            if isinstance(value, str) and role_of(key) is Role.LEVEL:
                level = value
            elif isinstance(value, str) and role_of(key) is Role.LABEL:
                name, level = value, value if is_level_name(value) else level
        has_words = any(role_of(key) is Role.WORDS for key, _ in pairs)
        for key, value in pairs:
            role = role_of(key)
            named = role is Role.WORDS or is_level_name(key)
            describes = role in _DESCRIBING and (has_words or plain(key) not in _GROUPS or _is_flat(value))
            if named or not (isinstance(value, str) or describes or (has_words and _is_flat(value))):
                inner_name = name if role is Role.WORDS else key
                self.visit(value, inner_name, key if is_level(key) else level, named or role is Role.LABEL)
            elif role is not Role.LEVEL:
                self.passed_over[key] = None


def _is_flat(value: Node) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _is_record(mapping: Mapping) -> bool:
    """Whether it describes one entry, rather than holding a list of them."""
    holds_list = False
    for key, value in mapping.pairs:
        role = role_of(key)
        if isinstance(value, str):
            if role is Role.WORDS:
                return True
        elif role not in _DESCRIBING:
            holds_list |= isinstance(value, list) or not _is_record(value)
    return not holds_list


def _is_described(mapping: Mapping) -> bool:
    return _is_record(mapping) and share(role_of(key) for key, _ in mapping.pairs) >= 0.5


def _with_key(key: str, record: Mapping) -> Mapping:
    """A record kept under a key, which is its word unless a field is."""
    has_word = any(role_of(name) in (Role.WORDS, Role.LABEL, Role.LANGUAGE) for name, _ in record.pairs)
    return Mapping([("id" if has_word and key.isascii() else "word", key), *record.pairs])


def _fields(record: Mapping, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.pairs:
        if isinstance(value, str):
            yield prefix + key, value
        elif isinstance(value, Mapping) and role_of(key) not in _DESCRIBING:
            yield from _fields(value, f"{prefix}{key[:60]}.")
        elif isinstance(value, list) and role_of(key) is Role.MODES:
            yield prefix + key, " ".join(mode for mode in value if isinstance(mode, str))
