import errno
import json
from pathlib import Path

import pytest

from shlyapa_qt import RecordError
from shlyapa_qt.records.files import MAX_MEGABYTES, WriteError, read_record, record_bytes, write_file
from tests.records.samples import sample


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_what_editors_save_is_read(path, encoding, bom, newline):
    path.write_bytes((bom + record_bytes(sample()).decode().replace("\n", newline)).encode(encoding))
    assert read_record(path) == sample()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b'{\n"a": }', "line 2, column 6"),
        ('{"a": "Аня"}'.encode("cp1251"), "UTF-8 or UTF-16"),
        (b"9" * 5000, "too long"),
        (b"[" * 65 + b"]" * 65, "deeper than 64"),
        (b'{"a":' * 100_000, "deeper than 64"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(RecordError, match=f"“game.json”.*{cause}"):
        read_record(path)


def test_the_deepest_nesting_allowed_is_read(path):
    path.write_bytes(b"[" * 64 + b"]" * 64)
    assert read_record(path)


def test_a_missing_or_huge_file_is_refused(path):
    with pytest.raises(RecordError, match="no such file"):
        read_record(path)
    with pytest.raises(RecordError, match="cannot be read"):
        read_record(path.parent)
    with path.open("wb") as file:
        file.truncate(MAX_MEGABYTES * 1024 * 1024 + 1)
    with pytest.raises(RecordError, match="larger than 32 MB"):
        read_record(path)


def test_any_text_survives_writing():
    record = {'quote"': ["Аня\n\u2028", "\\ud800", "\ud800", "🎩"], "mixed": [{}, 1], "empty": []}
    assert json.loads(record_bytes(record).decode()) == record


def test_a_full_disk_leaves_the_older_file(path, monkeypatch):
    def write_half(draft, data):
        draft.write_text("ne")
        raise OSError(errno.ENOSPC, "")

    write_file(path, b"old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(WriteError, match="the disk is full"):
        write_file(path, b"new")
    assert (path.read_bytes(), list(path.parent.glob("*game*"))) == (b"old", [path])


def test_writing_into_a_missing_folder_is_refused(path):
    with pytest.raises(WriteError, match="no such file or folder"):
        write_file(path / "game.json", b"")
