import pytest
from hypothesis import given
from hypothesis import strategies as st

from shlyapa_qt.words.importing import AmbiguousList, Choice, ImportRefused, read_text
from shlyapa_qt.words.pack_format import Entry, format_pack
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, tidy, word_key
from tests.words.importing.lists import ENGLISH, LEVELS, WORDS, each, levels, noted, texts

PLAIN = each("{w}")


@pytest.mark.parametrize(
    "pattern",
    [
        *("{n}. {w}", "{n}.{w}", "{n}) {w};", "({n}) {w}", "[{n}] {w}", "{n} - {w}", "{n}: {w}", "{n} {w}", "№{n} {w}"),
        *("{n}.\t{w}", "{n}\t{w}", "1.{n}. {w}", "1. {w}", "а) {w}", "a. {w}", "0{n}. {w}", "{n}-{w}", "#{n} {w}"),
        *("- {w}", "-{w}", "— {w}", "* {w}", "•\t{w}", "\uf0b7\t{w}", "o\t{w}", "- [ ] {w}", "✅ {w}", "#{w}", "> {w}"),
        *(
            "{w},",
            "{w};",
            "{w}.",
            "{w};;",
            ";{w}",
            "\t{w}",
            '"{w}",',
            "«{w}».",
            "'{w}'",
            "**{w}**",
            "<li>{w}&nbsp;</li>",
        ),
        *("{w} {n}00", "{w}: {n}0", "{w} ({n}0)", "{w} — {n}0", "{w}     {n}0", "{n}. {w}, {n}0", "| {w} |", "{w}\x00"),
    ],
)
def test_decoration_comes_off(pattern):
    assert texts(read_text(each(pattern))) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "маяк,ёжик,белая ворона,самовар,жар-птица,совесть",
        "маяк\tёжик\tбелая ворона\tсамовар\tжар-птица\tсовесть",
        "маяк | ёжик | белая ворона | самовар | жар-птица | совесть",
        "маяк • ёжик • белая ворона • самовар • жар-птица • совесть",
        '"маяк", "ёжик", "белая ворона", "самовар", "жар-птица", "совесть"',
        "маяк, ёжик, белая ворона,\nсамовар, жар-птица, совесть.",
        "маяк, ёжик, белая ворона, самовар,\nжар-птица, совесть",
        "маяк, ёжик, белая ворона, самовар, жар-птица,\nсовесть",
        "маяк; ёжик; белая ворона; самовар\nжар-птица; совесть",
        "маяк, ёжик, белая ворона; самовар, жар-птица, совесть",
        "Слова: маяк, ёжик, белая ворона, самовар, жар-птица, совесть",
        "Слова для пятницы\nмаяк, ёжик, белая ворона, самовар, жар-птица, совесть",
        "Аня: маяк, ёжик, белая ворона\nБорис: самовар, жар-птица, совесть",
        "1. маяк 2. ёжик 3. белая ворона 4. самовар 5. жар-птица 6. совесть",
        "1) маяк, 2) ёжик, 3) белая ворона, 4) самовар, 5) жар-птица, 6) совесть",
        "Звери:\nмаяк\nёжик\nбелая ворона\nВещи:\nсамовар\nжар-птица\nсовесть",
        "Звери\nмаяк\nёжик\nбелая ворона\n\nВещи\nсамовар\nжар-птица\nсовесть",
        "[Звери]\nмаяк\nёжик\nбелая ворона\n=== Вещи ===\nсамовар\n-----\nжар-птица\nсовесть",
        "# Дача\n\n## Звери\n- маяк\n- ёжик\n- белая ворона\n\n## Вещи\n- самовар\n- жар-птица\n- совесть",
        "Дача\nАвтор: мама\n\n" + each("{n}. {w}"),
        each("{n}\ufe0f\u20e3 {w}"),
        PLAIN + "\nВсего: 6 слов",
        PLAIN + "Total 6",
        "маяк\n\nёжик\nбелая ворона\nсамовар\nжар-птица\nсовесть",
    ],
)
def test_ways_to_lay_out_a_list(text):
    assert texts(read_text(text)) == WORDS


@pytest.mark.parametrize(
    "entries",
    [
        ["маяк", "ёжик", "3 мушкетёра", "самовар"],
        ["12 стульев", "3 мушкетёра", "101 далматинец"],
        ["8 Марта", "9 Мая", "маяк", "ёжик", "самовар"],
        ["А. С. Пушкин", "Л. Толстой", "Пётр I", "и т. д.", "Что? Где? Когда?", "Ту-154", "3D-принтер", "5-й элемент"],
        ["тише едешь, дальше будешь", "семь раз отмерь, один отрежь", "ни рыба, ни мясо"],
        ["пришёл, увидел, победил", "маяк", "ёжик", "самовар", "Ну, погоди!"],
        ["маяк", "повторение — мать учения", "ёжик", "лук (растение)", "самовар"],
        ["Баба Яга", "маяк", "ёжик"],
        ["Белая ворона", "Маяк", "Ёжик"],
        ["Москва ✅", "маяк", "ёжик"],
        ["cat", "dog", "total"],
        ["белая ворона", "маяк", "фраза", "слово", "уровень", "красный", "выражение", "уровень моря"],
        ["cat", "hard", "dog", "easy", "Dr. Who", "rock 'n' roll", "AC/DC", "Tom & Jerry", "café"],
        ["витамин C", "SMSка", "CD-диск", "iPhone", "крейсер «Аврора»"],
        ["маяк"],
        ["белая ворона"],
    ],
)
def test_entries_stay_as_written(entries):
    assert texts(read_text("\n".join(entries))) == entries


@pytest.mark.parametrize(
    ("typed", "meant"), [("cаt", "cat"), ("ëжик", "ёжик"), ("кот c усами", "кот с усами"), ("Mосква", "Москва")]
)
def test_lookalikes_are_mended_and_reported(typed, meant):
    imported = read_text(f"маяк\n{typed}")
    assert texts(imported) == ["маяк", meant]
    assert noted(imported) == [meant]


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ("Слова для пятницы\n", "Слова для пятницы"),
        ("слово\n", "слово"),
        ("Домашнее задание\n", "Домашнее задание"),
        ("ПЯТНИЦА\n", "ПЯТНИЦА"),
        ("Дача\n\n", "Дача"),
        ("Дача\n====\n", "Дача"),
        ("дача:\n", "дача"),
        ("# Дача\n", "Дача"),
    ],
)
def test_a_title_is_left_out_and_can_be_kept(top, title):
    imported = read_text(top + PLAIN)
    assert (imported.title, texts(imported), noted(imported)) == (title, WORDS, [title])
    kept = read_text(top + PLAIN, Choice(keep_title=True))
    assert (kept.title, texts(kept)) == ("", [title, *WORDS])


def test_a_doubtful_first_line_is_kept_with_a_remark():
    imported = read_text("Москва\n" + PLAIN)
    assert (imported.title, texts(imported), noted(imported)) == ("", ["Москва", *WORDS], ["Москва"])


@pytest.mark.parametrize(
    "text",
    [
        "Простые:\nмаяк\nёжик\nСловосочетания:\nбелая ворона\nЛёгкие слова\nсамовар\nсложные\nжар-птица\nсовесть",
        "Easy\nмаяк\nёжик\nPhrases\nбелая ворона\nEasy\nсамовар\nHard\nжар-птица\nсовесть",
        "Уровень 1\nмаяк\nёжик\nбелая ворона\nсамовар\nУровень 2\nжар-птица\nсовесть",
        "маяк\nёжик\nбелая ворона\nсамовар\nжар-птица (сложное)\nсовесть — hard",
        "Уровень 1: маяк, ёжик, белая ворона, самовар\nУровень 2: жар-птица, совесть",
        each("{w} - {0}", LEVELS),
        each("{w}, {0}", LEVELS),
        each("{w} [{0}]", LEVELS),
    ],
)
def test_levels_from_headings_and_tags(text):
    imported = read_text(text)
    assert (texts(imported), levels(imported)) == (WORDS, LEVELS)


@pytest.mark.parametrize("pattern", ["{w} - {e}", "{n}. {w} — {e}", "{w}: {e}", "{w} = {e}", "{w} ({e})", "{w}, {e}"])
def test_pairs_ask_which_side(pattern):
    with pytest.raises(AmbiguousList) as asked:
        read_text(each(pattern))
    assert [option.key for option in asked.value.options] == ["1", "2", "lines", "all"]
    assert "lighthouse" in str(asked.value) and "совесть" not in str(asked.value) + str(asked.value.options)
    assert texts(read_text(each(pattern), Choice("1"))) == WORDS
    english = read_text(each(pattern), Choice("2"))
    assert (texts(english), english.language) == (ENGLISH, "en")


def test_sayings_with_a_dash_can_be_taken_whole():
    sayings = ["повторение — мать учения", "молчание — золото"]
    assert texts(read_text("\n".join(sayings), Choice("lines"))) == sayings


@pytest.mark.parametrize(
    ("text", "split"),
    [
        ("маяк ёжик самовар совесть", ["маяк", "ёжик", "самовар", "совесть"]),
        ("белая ворона, чёрный кот", ["белая ворона", "чёрный кот"]),
        ("зонт\nмаяк, ёжик, самовар, совесть\nкот", ["зонт", "маяк", "ёжик", "самовар", "совесть", "кот"]),
    ],
)
def test_a_doubtful_line_asks_whether_to_split(text, split):
    with pytest.raises(AmbiguousList) as asked:
        read_text(text)
    assert [option.key for option in asked.value.options] == ["split", "lines"]
    assert texts(read_text(text, Choice("split"))) == split
    assert texts(read_text(text, Choice("lines"))) == text.splitlines()


def test_the_word_on_commas_overrules_an_earlier_answer():
    assert texts(read_text("белая ворона, чёрный кот", Choice("split", split=False))) == ["белая ворона, чёрный кот"]


@pytest.mark.parametrize("line", ["кот, дом, лес", "пришёл, увидел, победил"])
def test_a_line_of_three_words_with_commas_can_be_read_both_ways(line):
    assert (texts(found := read_text(line)), found.choice.split) == (line.split(", "), True)
    assert texts(read_text(line, Choice(split=False))) == [line]


def test_an_emoji_makes_no_phrase():
    assert levels(read_text("тимбилдинг 🎄\n🎁 подарок\nДед Мороз 🎅")) == ["simple", "simple", "phrase"]


def test_every_line_left_out_is_reported_with_its_reason():
    imported = read_text(PLAIN + "Маяк\nежик\n1984\nhttps://example.com\n" + "я" * 81 + "\nма\ufffdк\n# потом")
    assert texts(imported) == WORDS
    assert sorted(imported.remarks(1)) == [
        "Left out as having no letters: 1 (1984)",
        "Left out as headings, comments or totals: 1 (# потом)",
        "Left out as links, formulas or code: 1 (https://example.com)",
        f"Left out as longer than 80 characters: 1 ({'я' * 81})",
        "Left out as repeats: 2 (Маяк, …)",
        "Left out for unreadable characters: 1 (ма\ufffdк)",
    ]


def test_an_exported_pack_comes_back_exactly():
    entries = (
        Entry("Слова для пятницы", "phrase", ("explain",)),
        Entry("#тег", "hard"),
        Entry("1. а, б, в, г.", "simple", ("explain", "draw")),
        Entry("[hard]", "simple"),
        Entry("1984", "hard"),
    )
    assert read_text("# дача\n" + format_pack(entries)).entries == entries


def test_a_pack_with_a_bad_header_is_refused_by_line():
    with pytest.raises(ImportRefused, match="Line 3 "):
        read_text("[simple]\nмаяк\n[hrad]\nсовесть")


PIECES = [
    *WORDS,
    "cat",
    "Слово",
    "hard",
    "Уровень",
    "words",
    "1",
    "2.",
    "sep=",
    "---",
    "- ",
    ": ",
    *'\n\n\n\t ,;"[]{}#|(',
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text())
def test_any_text_gives_sound_entries_or_a_refusal(text):
    try:
        results = [read_text(text)]
    except AmbiguousList as question:
        results = list(_answers(text, question.options))
    except ImportRefused:
        return
    for imported in results:
        words = texts(imported)
        assert all(word == tidy(word) and 0 < len(word) <= MAX_ENTRY_LENGTH for word in words)
        assert len(set(map(word_key, words))) == len(words) > 0


def _answers(text, options):
    for option in options:
        try:
            yield read_text(text, Choice(option.key))
        except ImportRefused as refusal:
            assert not isinstance(refusal, AmbiguousList), "one answer must be enough"


@pytest.mark.parametrize("text", ["кот дом лес\nсад мост луна\nёж", "CAT DOG OWL FOX\n\nHEN PIG ANT BEE"])
def test_spaces_on_several_lines_ask(text):
    with pytest.raises(AmbiguousList):
        read_text(text)
    assert texts(read_text(text, Choice("split"))) == text.split()
    assert texts(read_text(text, Choice("lines"))) == [line for line in text.splitlines() if line]


def test_sayings_do_not_ask_but_can_be_split():
    sayings = ["кот в мешке", "дело в шляпе", "как с гуся вода"]
    imported = read_text("\n".join(sayings))
    assert (texts(imported), imported.separator, imported.choice.split) == (sayings, " ", False)
    assert texts(read_text("кот дом\nлес сад", Choice(split=True))) == ["кот", "дом", "лес", "сад"]


@pytest.mark.parametrize("group", ["({})", "звери: [{}]", "words = [{}];", "звери: {{{}}}", "1: [[{}]]"])
def test_the_brackets_of_a_group_come_off(group):
    assert texts(read_text(group.format(", ".join(f'"{word}"' for word in WORDS)))) == WORDS


@pytest.mark.parametrize("title", ["2001: A Space Odyssey", "1917 - The Film", "300: Rise of an Empire"])
def test_a_number_that_counts_nothing_stays_with_a_remark(title):
    imported = read_text(f"Casablanca\nVertigo\n{title}\n1408: The Room\nJaws\nPsycho")
    assert title in texts(imported) and title in noted(imported)
