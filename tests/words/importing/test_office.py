import tracemalloc
import zipfile

import pytest

from shlyapa_qt.words.importing import AmbiguousList, Choice, read_file
from tests.words.importing.lists import (
    ENGLISH,
    LEVELS,
    WORDS,
    each,
    levels,
    noted,
    ods_cell,
    ods_row,
    texts,
    write_odf,
    write_ods,
    write_xlsx,
    write_zip,
    xlsx_cell,
)


def column(words):
    return [[word] for word in words]


@pytest.fixture(params=[write_xlsx, write_ods])
def book(request, tmp_path):
    return lambda sheets: request.param(tmp_path / "book", sheets)


@pytest.mark.parametrize(
    "rows",
    [
        column(WORDS),
        [WORDS],
        [[""], ["", "Слово"], *(["", word] for word in WORDS)],
        [["№", "Слово", "Частота"], *([n, word, n + 0.5] for n, word in enumerate(WORDS))],
        column(f"{n},{word},40.5" for n, word in enumerate(WORDS)),
        column([", ".join(WORDS)]),
        [["Дача"], WORDS[:3], [""], ["Вторая страница"], WORDS[3:]],
        [*column(WORDS), [1984]],
    ],
)
def test_sheets(book, rows):
    assert texts(read_file(book({"Лист1": rows}))) == WORDS


def test_sheets_named_for_levels_and_a_sheet_of_notes(book):
    path = book({"Инструкция": [["Пишите по слову"]], "Уровень 1": column(WORDS[:4]), "Сложные": column(WORDS[4:])})
    imported = read_file(path)
    assert (texts(imported), levels(imported)) == (WORDS, LEVELS)
    assert noted(imported) == ["Инструкция", "Уровень 1: Column 1", "Сложные: Column 1"]
    assert texts(read_file(path, Choice("сложные"))) == WORDS[4:]


def test_sheets_in_two_languages_ask(book):
    path = book({"Лист1": column(WORDS), "Лист2": column(ENGLISH)})
    with pytest.raises(AmbiguousList):
        read_file(path)
    assert texts(read_file(path, Choice("en"))) == ENGLISH
    assert texts(read_file(path, Choice("all"))) == WORDS + ENGLISH


def test_an_answer_about_one_sheet_leaves_the_other_alone(book):
    path = book({"А": [[1, "маяк"], [2, "ёжик"]], "Б": list(zip(WORDS[2:], ENGLISH[2:], strict=True))})
    assert texts(read_file(path, Choice("1"))) == WORDS


def test_a_hidden_sheet_is_left_out(tmp_path):
    imported = read_file(write_xlsx(tmp_path / "a", {"А": column(WORDS), "Б": [["зонт"]]}, hidden=["Б"]))
    assert (texts(imported), noted(imported)) == (WORDS, ["Б"])


def test_the_empty_rest_of_an_ods_sheet_does_not_count(tmp_path):
    rows = "".join(ods_row(ods_cell(word) + ods_cell("", 16383)) for word in WORDS)
    assert texts(read_file(write_ods(tmp_path / "a", {"А": rows + ods_row(ods_cell("", 16384), 1048570)}))) == WORDS


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def paragraphs(*lines, properties=""):
    return "".join(f"<w:p><w:pPr>{properties}</w:pPr>{run(line)}</w:p>" for line in lines)


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraphs(*cell.split('¶'))}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


SPACES = 'xmlns:w="urn:w" xmlns:mc="urn:mc"'


def read_docx(folder, body):
    styles = f'<w:styles {SPACES}><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style></w:styles>'
    return read_file(
        write_zip(folder / "a", {"word/document.xml": f"<w:body {SPACES}>{body}</w:body>", "word/styles.xml": styles})
    )


HEADING = '<w:pStyle w:val="1"/>'
TAB_STOP = '<w:tabs><w:tab w:pos="5"/></w:tabs>'


@pytest.mark.parametrize(
    "body",
    [
        paragraphs("дача", properties=HEADING) + paragraphs(*WORDS, properties=TAB_STOP),
        paragraphs(*WORDS, properties=HEADING),
        paragraphs("дача") + paragraphs(*WORDS, properties='<w:numPr><w:numId w:val="1"/></w:numPr>'),
        paragraphs("Дача") + table(WORDS[:3], WORDS[3:]),
        table(["№", "Слово"], *(["", word] for word in WORDS)),
        table(["маяк¶ёжик", "белая ворона¶самовар", "жар-птица¶совесть"]),
        f"<w:p>{'<w:r><w:br/></w:r>'.join(map(run, WORDS))}</w:p>",
        paragraphs(*WORDS[:4])
        + f"<w:p>{run('жар')}<w:noBreakHyphen/>{run('пти')}<w:ins>{run('ца')}</w:ins><w:del>{run('чка')}</w:del></w:p>"
        + f"<w:p><mc:Choice>{paragraphs('совесть')}</mc:Choice><mc:Fallback>{paragraphs('зонт')}</mc:Fallback></w:p>",
    ],
)
def test_documents(body, tmp_path):
    assert texts(read_docx(tmp_path, body)) == WORDS


@pytest.mark.parametrize("between", [" – ", "¶"])
def test_a_table_that_only_lays_out_words_and_translations(between, tmp_path):
    pairs = [between.join(pair) for pair in zip(ENGLISH, WORDS, strict=True)]
    with pytest.raises(AmbiguousList) as asked:
        read_docx(tmp_path, table(["¶".join(pairs[:3]), "¶".join(pairs[3:])]))
    assert [option.cells for option in asked.value.options[:2]] == [tuple(ENGLISH[:3]), tuple(WORDS[:3])]


def test_a_number_is_not_ignored_when_only_a_clear_sheet_has_it(book):
    path = book({"А": [["Слово", "Тема", "Пример"], ["маяк", "море", "зонт"]], "Б": [["кот", "cat"], ["дом", "house"]]})
    assert texts(read_file(path, Choice("3"))) == ["зонт"]


def test_a_heading_gives_its_level_to_the_table_under_it(tmp_path):
    body = paragraphs(*WORDS[:4]) + paragraphs("Сложные", properties=HEADING) + table(WORDS[4:])
    assert levels(read_docx(tmp_path, body)) == LEVELS


def bold(text):
    return f"<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>{text}</w:t></w:r></w:p>"


def test_bold_lines_are_headings_only_over_plain_ones(tmp_path):
    headed = bold("звери") + paragraphs(*WORDS[:4]) + bold("сложные") + paragraphs(*WORDS[4:])
    assert (texts(found := read_docx(tmp_path, headed)), levels(found)) == (WORDS, LEVELS)
    assert texts(read_docx(tmp_path, "".join(map(bold, WORDS)))) == WORDS
    assert texts(read_docx(tmp_path, paragraphs(*WORDS[:3]) + bold(WORDS[3]) + paragraphs(*WORDS[4:]))) == WORDS


def test_bold_and_merged_headings_of_an_odt_document(tmp_path):
    style = '<style name="B"><text-properties font-weight="bold"/></style>'
    lines = '<text:p><text:span style-name="B">звери</text:span></text:p>' + each("<text:p>{w}</text:p>")
    assert texts(read_file(write_odf(tmp_path / "a", "text", style + lines))) == WORDS
    merged = ods_row('<table:table-cell table:number-columns-spanned="3"><text:p>вещи</text:p></table:table-cell>')
    top, bottom = (ods_row("".join(map(ods_cell, words))) for words in (WORDS[:3], WORDS[3:]))
    grid = f"<table:table>{top}{merged}{bottom}</table:table>"
    assert texts(read_file(write_odf(tmp_path / "b", "text", grid))) == WORDS


def test_a_merged_row_of_a_spreadsheet_is_a_heading(tmp_path):
    path = write_xlsx(tmp_path / "a", {"А": [WORDS[:3], ["вещи"], WORDS[3:]]})
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    merged = b'</sheetData><mergeCells><mergeCell ref="A2:C2"/></mergeCells>'
    members["xl/worksheets/1.xml"] = members["xl/worksheets/1.xml"].replace(b"</sheetData>", merged)
    assert texts(read_file(write_zip(path, members))) == WORDS


def test_a_cell_far_down_a_sheet_costs_no_memory_for_the_rows_between(tmp_path):
    cells = {"маяк": 1, "ёжик": 2, "самовар": 100_000}
    rows = "".join(f'<row r="{row}">{xlsx_cell(word, f"A{row}")}</row>' for word, row in cells.items())
    path = write_xlsx(tmp_path / "a", {"А": rows})
    tracemalloc.start()
    try:
        assert texts(read_file(path)) == list(cells)
        assert tracemalloc.get_traced_memory()[1] < 2**21
    finally:
        tracemalloc.stop()


def test_an_odt_document(tmp_path):
    items = "".join(
        f"<text:list-item><text:p>{word.replace(' ', '<text:s/>')}</text:p></text:list-item>" for word in WORDS
    )
    comment = "<text:p><office:annotation><text:p>зонт</text:p></office:annotation></text:p>"
    imported = read_file(
        write_odf(tmp_path / "a", "text", f"<text:h>дача</text:h><text:list>{items}</text:list>{comment}")
    )
    assert (imported.title, texts(imported)) == ("дача", WORDS)
