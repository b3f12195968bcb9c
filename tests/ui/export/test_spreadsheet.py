import csv
import io

import pytest
from PySide6.QtCore import QLocale

from shlyapa_qt import i18n
from shlyapa_qt.model.finale.tables import Column, Table
from shlyapa_qt.ui.export import spreadsheet

pytestmark = pytest.mark.usefixtures("qapp")


def table(name):
    return Table("", [Column("Name", [name]), Column("Points", [-3]), Column("Rate", [4.5]), Column("None", [None])])


@pytest.mark.parametrize(
    ("language", "region", "expected"),
    [
        ("ru", "en_US", '"Аня";"-3";"4,50";""'),
        ("en", "ru_RU", '"Аня";"-3";"4,50";""'),
        ("en", "en_US", '"Аня","-3","4.50",""'),
    ],
)
def test_the_separator_goes_with_the_decimal_mark(monkeypatch, language, region, expected):
    i18n.set_language(language)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    data = spreadsheet.csv_bytes([table("Аня")])
    assert data.startswith(b'\xef\xbb\xbf"Name"') and data.decode().split("\r\n")[1] == expected


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f'="{name}"') for name in ("=1+1", "-Аня", "+7", "@Аня", "007", "1-2", "Май 5", "Истина", "А;Б")),
        ('="&A1&"', '="=""&A1&"""'),
        ("Аня\t=1+1", '="Аня =1+1"'),
        ("Анна-Мария К.", "Анна-Мария К."),
    ],
)
def test_a_name_stays_text(name, cell):
    i18n.set_language("ru")
    rows = list(csv.reader(io.StringIO(spreadsheet.csv_bytes([table(name)]).decode("utf-8-sig")), delimiter=";"))
    copied = spreadsheet.for_the_clipboard([table(name)]).text().splitlines()
    assert rows[1] == copied[1].split("\t") == [cell, "-3", "4,50", ""]


def test_copied_cells_are_typed_and_escaped():
    html = spreadsheet.for_the_clipboard([table("<b>007")]).html()
    name, points, rate = html.split("<tr>")[2].split("</td>")[:3]
    assert name.endswith(">&lt;b&gt;007") and r'mso-number-format:"\@"' in name and 'sdnum="1033;0;@"' in name
    assert 'x:num="-3"' in points and 'sdval="4.5"' in rate
