from collections import Counter
from random import Random

import pytest

from shlyapa_qt.words.filling import Mix, Source, mix_json, read_mix
from shlyapa_qt.words.meanings import written_meanings
from shlyapa_qt.words.packs import Pack, built_in_packs
from shlyapa_qt.words.text import word_key


def source(*texts, seen=(), left_out=(), levels=("simple", "hard", "phrase")):
    packs = [Pack(str(number), "en", "", text) for number, text in enumerate(texts)]
    mix = Mix("en", levels, tuple(pack.id for pack in packs))
    return Source(mix, packs, {key: number for number, key in enumerate(seen, 1)}, left_out)


def taken(words, needs):
    return [word.text for word in words.take(needs, Random(0))]


def test_fresh_words_come_first_and_then_the_oldest():
    words = source("a\nb\nc\nd\ne", seen="dbe")
    assert (len(words), words.fresh) == (5, 2)
    result = taken(words, {None: 4})
    assert (sorted(result[:2]), result[2:]) == (["a", "c"], ["d", "b"])
    assert taken(words, {None: 9}) == ["e"]


def test_pictured_words_can_come_before_fresh_ones():
    words = source("echo\ncat\nowl\nsun\nidea", seen=["sun", "idea", "cat"])
    result = words.take({None: 4}, Random(0), pictured_first=True)
    assert [word.text for word in result] == ["owl", "sun", "cat", "echo"]


def test_a_mode_takes_only_words_that_suit_it():
    words = source("any\n[simple: explain]\ntalk\n[simple: draw explain]\npicture")
    assert [taken(words, {mode: 9}) for mode in ("show", "draw", "explain")] == [["any"], ["picture"], ["talk"]]


def test_levels_bans_and_twins_across_packs():
    words = source("[hard]\nЁж\nbanned\n[simple]\neasy", "[hard]\nеж", levels=("hard",), left_out={"banned"})
    assert taken(words, {None: 9}) == ["еж"]


def test_a_small_pack_chosen_by_name_is_felt_beside_a_large_one():
    packs = ["\n".join(f"{name}{number}" for number in range(size)) for name, size in (("L", 5000), ("s", 200))]
    assert 70 < Counter(text[0] for text in taken(source(*packs), {None: 200}))["s"] < 130


def test_the_default_mix_is_mostly_simple_words_and_leaves_out_the_users_packs():
    packs = [*built_in_packs("ru"), Pack("own", "ru", "", "ours")]
    assert Mix("ru").chosen(packs) == [pack for pack in packs if pack.id not in ("ru/cheeky", "own")]
    words = Source(Mix("ru"), packs, {}, ()).take({None: 300}, Random(0))
    assert Counter(word.level for word in words)["simple"] > 150


def test_a_word_is_dealt_with_its_own_meaning_or_else_the_built_in_one():
    (first, built_in), (second, _), *_ = written_meanings("en")
    words = source(f"[meanings]\n{first}\n{second} = ours\nqwerty").take({None: 3}, Random(0), last_resort=True)
    assert {word.text: word.meaning for word in words} == {first: built_in, second: "ours", "qwerty": ""}


def test_cheeky_words_are_felt_once_they_are_chosen_beside_all_the_rest():
    packs = built_in_packs("ru")
    words = Source(Mix("ru", packs=tuple(pack.id for pack in packs)), packs, {}, ()).take({None: 100}, Random(0))
    assert packs[-1].name == "cheeky"
    assert 10 < sum(word_key(word.text) in packs[-1].entries for word in words) < 35


@pytest.mark.parametrize("levels", [("simple", "hard", "phrase"), ("simple",)])
@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_theme_deals_mostly_what_is_particular_to_it(language, levels):
    themes = [pack for pack in built_in_packs(language) if pack.background]
    assert len(themes) > 6
    for theme in themes:
        for mode in ("explain", "draw", "show"):
            hats = (Source(Mix(language, levels, (theme.id,)), themes, {}, ()) for _ in range(3))
            words = [word for seed, hat in enumerate(hats) for word in hat.take({mode: 10}, Random(seed))]
            particular = [word for word in words if word_key(word.text) not in theme.background]
            assert len(particular) >= len(words) / 2, (theme.id, mode)


@pytest.mark.parametrize("mix", [Mix("ru"), Mix("en", ("hard",), ()), Mix("ru").for_children()])
def test_a_mix_round_trips(mix):
    assert read_mix(mix_json(mix)) == mix


@pytest.mark.parametrize("value", [None, [], {"language": "../ru", "levels": []}, {"language": "ru", "levels": 1}])
def test_a_mix_that_makes_no_sense_is_ignored(value):
    assert read_mix(value) is None
