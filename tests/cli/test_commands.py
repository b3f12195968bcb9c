"""The command line, as docs/command-line.md promises it."""

import json
import re
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import shlyapa_qt
from shlyapa_qt import cli
from shlyapa_qt._version import __version__
from shlyapa_qt.cli import commands
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.error_log import log_path
from shlyapa_qt.storage.folders import data_folder, library_path
from shlyapa_qt.storage.games import Games
from tests.processes import ROOT, outcome, record_file, start
from tests.records.samples import VERSIONS, sample

EXAMPLES = sorted((ROOT / "tests" / "engine" / "examples").rglob("*.json"))
WORD_FILES = ROOT / "tests" / "words" / "samples"
GAME = VERSIONS / "1.json"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return cli.main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.fixture
def refusal(run):
    def refusal(*arguments):
        status, output, errors = run(*arguments)
        assert (status, output) == (2, "") and re.fullmatch(r"[^\n]+\.\n", errors) and ". " not in errors
        assert not log_path().exists()
        return errors

    return refusal


def test_every_example_scores_as_it_expects(run):
    assert len(EXAMPLES) > 30
    for path in EXAMPLES:
        status, output, errors = run("score", path)
        expected = json.loads(path.read_bytes())["expect"]
        assert (status, errors) == (0, "") and {key: json.loads(output)[key] for key in expected} == expected, path


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (b'{"format": ', "not valid JSON"),
        (b"\xff\xff\xff\x01", "not text"),
        (b"[" * 100_000, "nested"),
        (b"[]", "record"),
        (json.dumps({**sample(), "version": 99}).encode(), "newer"),
        (json.dumps({**sample(), "players": "Аня"}).encode(), "players"),
        (json.dumps({**sample(), "moves": [{"do": "reveal"}, {"do": "confirm"}]}).encode(), "Move 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_command_refuses_a_bad_record_in_one_sentence(refusal, tmp_path, content, cause):
    path = tmp_path / "bad.json"
    if content is not None:
        path.write_bytes(content)
    for arguments in (["score", path], ["poster", path, tmp_path / "out.png"], [path]):
        assert cause in refusal(*arguments)
    assert not (tmp_path / "out.png").exists() and not data_folder().exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("scroe a.json", "no command “scroe”"),
        ("score", "needs GAME.json"),
        ("poster a.json", "needs OUT.png"),
        ("score a.json b.json", "“b.json”"),
        ("a.json b.json", "“b.json”"),
        ("score a.json --tall", "“--tall”"),
        ("--fast", "“--fast”"),
        ("packs --lang de", "not “de”"),
        ("--lang", "--lang"),
        ("demo --out", "--out"),
        ("--phones 8080", "not “8080”"),
        ("--tv 8080", "--tv takes an address"),
        ("--tv 127.0.0.1:1 --phones 127.0.0.1:2", "give them one address"),
        ("--public-url http://hat.example.com", "must begin with https://"),
        ("--phones 127.0.0.1", "not “127.0.0.1”"),
        ("--phones 127.0.0.1:99999", "not “127.0.0.1:99999”"),
        ("export out.json", "no saved game"),
        ("words gone.txt", "gone.txt"),
        ("score .", "it is a folder"),
    ],
)
def test_a_wrong_command_is_refused_with_its_cause(refusal, line, cause):
    assert cause in refusal(*line.split())


@pytest.mark.parametrize(
    "line", ["--lang ru score gone.json", "score --lang=ru gone.json", "score gone.json --lang ru"]
)
def test_the_language_may_stand_anywhere(refusal, line):
    assert "файл" in refusal(*line.split()).lower()


def test_options_and_files_come_in_any_order():
    def parsed(line, *names):
        return [getattr(cli.parse(line.split()), name) for name in names]

    assert parsed("--phones a.json", "phones", "game") == [True, Path("a.json")]
    assert parsed("a.json --phones [::1]:80", "bind", "game") == [("::1", 80), Path("a.json")]
    assert parsed("--tv a.json", "tv", "phones", "bind", "game") == [True, False, None, Path("a.json")]
    assert parsed("--phones --tv 127.0.0.1:80", "tv", "phones", "bind") == [True, True, ("127.0.0.1", 80)]
    assert parsed("--one-screen", "phones", "game", "one_screen") == [False, None, True]
    assert parsed("poster a --tall b", "game", "out", "tall") == [Path("a"), Path("b"), True]
    assert parsed("words --column 2 demo", "file", "column") == [Path("demo"), "2"]
    assert parsed("score -- -a.json", "game") == [Path("-a.json")]


def test_the_docs_and_the_parser_know_every_command_of_the_help(run):
    page = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8").replace("\\|", "|")
    usages = [re.split(r"\s{2,}", line.strip())[0] for line in run("--help")[1].splitlines()[1:]]
    assert len(usages) > 10
    for usage in usages:
        assert f"`{usage}`" in page
        full = usage.replace("HOST:PORT", "127.0.0.1:0").replace("ru|en", "ru").removeprefix("shlyapa")
        for line in (re.sub(r"[][]", "", full), re.sub(r"\[.*?\]", "", full)):
            assert cli.parse(line.split()).command == re.match(r" ?([a-z]*)", line)[1], line


def test_export_writes_the_latest_game(run, refusal, tmp_path):
    with closing(Database(library_path())) as database:
        for id_, name in (("older", "1-no-teams"), ("latest", "1")):
            Games(database).add(id_, Game(sample(name)))
    assert run("export", tmp_path / "out.json") == (0, "", "")
    assert json.loads((tmp_path / "out.json").read_bytes()) == Game(sample()).record()
    assert "cannot be written" in refusal("export", tmp_path / "missing" / "out.json")


def test_words_prints_entries_and_remarks_apart(run, tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("ru;en\nмаяк;lighthouse\nсова;owl\nмаяк;beacon\n", encoding="utf-8")
    status, output, errors = run("words", path, "--column", "ru")
    assert (status, output) == (0, "маяк\nсова\n") and "маяк" in errors
    assert run("words", path, "--column", "2")[1] == "lighthouse\nowl\nbeacon\n"


def test_meanings_are_printed_on_request(run, refusal, tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("word;meaning\notter;выдра\nfern;\n", encoding="utf-8")
    assert run("words", path)[1] == "otter\nfern\n"
    assert run("words", path, "--meanings")[1] == "otter\tвыдра\nfern\t\n"
    rows = [line.split("\t") for line in run("packs", "--dump", "--meanings")[1].splitlines()]
    assert ["\t".join(row[:5]) for row in rows] == run("packs", "--dump")[1].splitlines()
    assert {len(row) for row in rows} == {6} and {row[1] for row in rows if row[5]} == {"ru", "en"}
    assert "--dump" in refusal("packs", "--meanings")


def test_packs_lists_as_many_words_as_it_dumps(run):
    rows = [line.split("\t") for line in run("packs", "--dump")[1].splitlines()]
    assert {len(row) for row in rows} == {5} and {row[1] for row in rows} == {"ru", "en"}
    assert {row[2] for row in rows} == {"simple", "hard", "phrase"}
    assert {mode for row in rows for mode in row[3].split(",")} == {"explain", "draw", "show"}
    assert sum(int(line.split()[-5]) for line in run("packs")[1].splitlines()[1:]) == len(rows)
    assert not data_folder().exists()


def test_poster_needs_no_display(run, refusal, qapp, tmp_path):
    assert outcome(start("poster", GAME, "итог.png", cwd=tmp_path, LC_ALL="C")) == (0, "", "")
    assert run("poster", GAME, tmp_path / "tall.png", "--tall") == (0, "", "")
    wide, tall = (QImage.fromData((tmp_path / name).read_bytes()) for name in ("итог.png", "tall.png"))
    assert wide.width() > wide.height() and tall.height() > tall.width()
    assert "cannot be written" in refusal("poster", GAME, tmp_path / "missing" / "out.png")


def test_commands_speak_utf8_in_any_locale_and_need_no_qt(tmp_path):
    def run(*arguments):
        hostile = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
        return outcome(start(*arguments, first="import sys; sys.modules['PySide6'] = None", **hostile))

    status, output, errors = run("score", record_file(tmp_path, sample()))
    assert (status, errors) == (0, "") and "Аня" in output and json.loads(output) == shlyapa_qt.score(sample())
    assert run("export", tmp_path / "out.json", "--lang", "ru") == (2, "", "Сохранённых игр пока нет.\n")
    assert run("--version") == (0, f"shlyapa {__version__}\n", "")
    for arguments in (["words", WORD_FILES / "grid.xlsx"], ["packs", "--lang", "ru"]):
        status, output, _ = run(*arguments)
        assert status == 0 and re.search("[а-я]", output)


def test_a_reader_that_leaves_early_is_no_error():
    with start("packs", "--dump") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == ""
    assert process.returncode == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="There is no full device to write to.")
def test_output_to_a_full_disk_is_an_error():
    to_full = "import os; os.dup2(os.open('/dev/full', os.O_WRONLY), 1)"
    assert outcome(start("score", GAME, first=to_full)) == (2, "", "The output cannot be written: the disk is full.\n")


def test_a_windowed_build_has_no_streams(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    lines = ["--help"], ["score", str(GAME)], ["words", str(WORD_FILES / "duplicates.txt")], ["score", "gone.json"]
    assert [cli.main(line) for line in lines] == [0, 0, 0, 2] and not log_path().exists()


def test_an_unexpected_error_is_one_sentence_too(run, monkeypatch):
    monkeypatch.setattr(commands, "run", lambda options: 1 // 0)
    assert run("packs") == (2, "", f"Something went wrong; the details are in {log_path()}.\n")
    assert "ZeroDivisionError" in log_path().read_text(encoding="utf-8")
