"""Nothing of a secret word reaches the stage: not its text, length, colour or picture, nor that it has a meaning.

The one exception is that the word in play is a phrase.
"""

import pytest

from shlyapa_qt.words.pictures import picture_of
from tests.ui.room import CTRL, Key, record

HATS = (
    [{"text": text} for text in ("ox", "axe", "owl", "ant", "elk")],
    [
        {"text": "incomprehensibility", "level": "hard", "meaning": "being past all understanding"},
        {"text": "a storm in a teacup", "level": "simple", "meaning": "a fuss about nothing"},
        {"text": "serendipity", "level": "hard", "meaning": "a lucky find"},
        {"text": "once in a blue moon", "level": "hard"},
        {"text": "time is money", "level": "phrase"},
    ],
)
PICTURED = [{"text": text} for text in ("cat", "sun", "owl", "ant", "bus")]


def frames(room, hat, mode, ending, **fields):
    """Every moment of a turn up to the one at which its words are rightly announced."""
    taken = {}

    def take(name):
        room.settle()
        taken[name] = room.app.stage.grab().toImage()
        titles = room.app.stage.windowTitle() + room.app.explainer.windowTitle()
        assert not any(word["text"] in titles.split() for word in hat)

    def read(name):
        """Each step between two words, as one screen has them."""
        for _ in range(5):
            if hold := room.broadcast.status.hold:
                take(f"{name}: {hold}")
                if hold == "counting":
                    room.wait(2.2)
                else:
                    room.space()
        assert not room.broadcast.status.hold

    def guess():
        room.click("Guessed" if room.broadcast.game.in_teams else "Vera")

    room.open(record((mode, 3), (mode, 1), hat=hat, **fields))
    take("ready")
    room.session.play("reveal")
    room.session.play("roll", die=1)
    room.session.play("condition")
    take("prepare")
    room.click("Start")
    read("started")
    room.wait(5)
    take("playing")
    room.key(Key.Key_Minus)
    room.click("More")
    take("a violation, and more controls")
    room.click("More")
    room.key(Key.Key_Escape)
    take("paused")
    room.space()
    room.click("I don't know it" if "children" in fields else "Replace the word")
    read("next")
    room.wait(5)
    take("replaced")
    guess()
    with room.in_haste():  # All is undone before the stage names the word.
        room.wait(0.25)
        take("guessed")
        if not room.broadcast.game.in_teams:
            room.click("Boris")
            room.wait(0.5)
            room.click("Give the last word to: Gleb")
            assert room.turn.last_guessed.by == ("Gleb",)
        room.wait(0.25)
        take("guessed a moment ago")
        while room.turn.guessed:
            room.key(Key.Key_Z, CTRL)
            room.wait(0.75)
    room.wait(5)
    take("undone")
    room.space()
    read("again")
    if ending == "time_up":
        room.wait(room.broadcast.seconds + 10)
        take("buzzer")
        room.click("Not guessed")
    else:
        room.session.play(ending)
        room.wait(1)
        take("ended")
    room.wait(5)
    take("announced")
    holds = {name.partition(": ")[2] for name in taken} - {""}
    assert holds >= ({"waiting", "peeking", "counting"} if room.alone else {"reading"} if mode == "show" else set())
    return taken


@pytest.mark.parametrize(("mode", "ending"), [("explain", "time_up"), ("draw", "give_up"), ("show", "said")])
def test_games_that_differ_only_in_secret_words_give_the_same_pixels(any_room, mode, ending):
    one, other = (frames(any_room, hat, mode, ending, variants=["colour_bonus"]) for hat in HATS)
    assert [name for name in one if one[name] != other[name]] == ["announced"]


@pytest.mark.parametrize("mode", ["draw", "show"])
def test_a_childs_pictures_stay_off_the_stage(any_room, mode):
    assert all(picture_of(word["text"]) for word in PICTURED)
    one, other = (frames(any_room, hat, mode, "give_up", children=["Anna"]) for hat in (PICTURED, HATS[1]))
    assert [name for name in one if one[name] != other[name]] == ["announced"]


@pytest.mark.parametrize("mode", ["explain", "draw"])
def test_of_a_phrase_the_room_learns_only_that_it_is_one_and_only_while_it_is_in_play(room, mode):
    def with_second(text, level):
        return frames(room, [HATS[0][0], {"text": text, "level": level}, *HATS[0][2:]], mode, "give_up")

    plain, short, long = with_second("axe", "hard"), with_second("so so", "phrase"), with_second("a b c d e", "phrase")
    assert [name for name in plain if plain[name] != short[name]] == ["replaced", "undone", "announced"]
    assert [name for name in short if short[name] != long[name]] == ["announced"]


@pytest.mark.parametrize("mode", ["explain", "draw", "show"])
def test_on_one_screen_nothing_of_the_next_word_shows_from_the_applause_to_the_buzzer(enter, mode):
    room = enter(one_screen=True)

    def film(hat):
        room.begin(record((mode, 3), hat=[{"text": "echo"}, *hat]))
        room.click("Vera")
        taken = []
        for seconds in (0.5, 2, 1.5, None, 5, 0.8, 0.7, 0.7, 70):
            if seconds:
                room.wait(seconds)
            else:
                room.space()
            status = room.broadcast.status
            taken.append(((status.hold, status.beat, status.late_guess), room.app.stage.grab().toImage()))
        return taken

    one, other = map(film, HATS)
    assert [moment for moment, _ in one] == [
        *((hold, 0, False) for hold in ("applause", "applause", "waiting", "peeking")),
        *(("counting", beat, False) for beat in (3, 2, 1)),
        *((None, 0, rang) for rang in (False, True)),
    ]
    assert one == other


@pytest.mark.parametrize("mode", ["explain", "draw", "show"])
def test_of_a_hint_the_room_learns_only_that_it_was_taken(any_room, mode):
    def film(word):
        any_room.begin(record((mode, 1), hat=[word]))
        before = any_room.app.stage.grab().toImage()
        for _ in range(3):  # On one screen: the look-away, the word, and the hint.
            any_room.key(Key.Key_H)
        any_room.read_word()
        assert "Anna takes a hint" in any_room.stage
        return before, any_room.app.stage.grab().toImage()

    assert film(HATS[1][0]) == film(HATS[1][2])


def test_a_word_that_can_be_stolen_stays_off_the_stage(any_room):
    teams = [{"name": "Owls", "players": ["Anna", "Vera"]}, {"name": "Foxes", "players": ["Boris", "Gleb"]}]
    one, other = (frames(any_room, hat, "explain", "time_up", teams=teams, variants=["steal"]) for hat in HATS)
    assert one == other


def test_the_podium_shows_nothing_of_the_words_left_in_the_hat(any_room):
    def podium(hat):
        any_room.open(record(hat=hat, moves=[{"do": "end"}]))
        return any_room.app.stage.grab().toImage()

    assert podium(HATS[0]) == podium(HATS[1])
