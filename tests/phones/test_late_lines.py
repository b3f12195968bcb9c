"""Lines that were drawn with no link, and come after their word."""

import pytest

from shlyapa_qt.model.play.sketch import PEN_COLOURS, PEN_WIDTHS
from shlyapa_qt.model.terms import Act
from shlyapa_qt.phones.reading import read

RED = ["pen", PEN_COLOURS[1], PEN_WIDTHS[1]]
POINTS = [[0.1, 0.1, 0], [0.3, 0.4, 0.1], [0.6, 0.5, 0.2]]


@pytest.fixture
def artist(party):
    party.open("reveal", mode="draw")
    (a,) = party.seat("A")
    a.tap("start")
    a.game = party.session.recorder.id
    a.line = {"type": "pen", "sheet": a.block("pad")["sheet"], "line": 7, "down": True, "up": True}
    a.line |= {"points": POINTS, "nib": RED}
    return a


def play(party, *moves):
    for move in moves:
        party.wait(2)
        party.session.resume()
        party.session.play(move, **({"by": ["B"]} if move == "guess" else {}))
    party.catch_up()


def saved(party, artist, serial=0):
    return party.evening.library.games.strokes(artist.game, serial)


WON = ("guess", "guess", "confirm", "end")
AFTERWARDS = {
    "the next word": lambda party: play(party, "guess"),
    "the summary": lambda party: play(party, "give_up"),
    "the podium": lambda party: play(party, *WON),
    "the set-up": lambda party: (play(party, *WON), party.evening.back_to_setup()),
    "another game": lambda party: (play(party, *WON), party.open()),
    "a restart": lambda party: (play(party, "guess"), party.restart()),
}


@pytest.mark.parametrize("moment", AFTERWARDS)
def test_a_late_line_is_saved_once_with_its_own_pen_and_word(party, artist, moment):
    artist.sleep()
    AFTERWARDS[moment](party)
    latest = party.evening.library.games.newest_first(1)[0].id
    artist.wake()
    for _ in range(2):
        artist.say(artist.line)
    assert artist.last("lifted")["line"] == 7
    party.restart()
    (stroke,) = saved(party, artist)
    assert [stroke.tool, stroke.colour, stroke.width] == RED
    assert (saved(party, artist, 1), party.evening.library.games.newest_first(1)[0].id) == ((), latest)


def test_a_line_that_the_gap_cut_is_made_whole_on_the_stages_sheet_too(party, artist):
    artist.say(artist.line | {"points": POINTS[:2], "up": False})
    artist.sleep()
    play(party, "give_up")
    artist.wake()
    artist.say(artist.line)
    (stroke,) = party.session.sketch.strokes
    assert (stroke.points[-1][:2], saved(party, artist)) == (pytest.approx((0.6, 0.5), abs=0.01), (stroke,))


def test_only_the_phone_that_had_the_word_adds_to_its_drawing(party, artist):
    others = party.seat("D", "shared")
    play(party, "guess")
    for phone in others:
        phone.say(artist.line)
    artist.say(artist.line | {"sheet": f"{artist.game}.5"})
    assert party.session.game.drawings == {}


def test_a_clean_sheet_joins_the_gallery_behind_the_drawing_that_is_up(party, artist):
    play(party, "guess")
    artist.draw((0.1, 0.1), (0.5, 0.5))
    play(party, *WON[1:])
    party.evening.ceremony.go_to(Act.GALLERY)
    artist.say(artist.line)
    assert ([one.serial for one in party.broadcast.programme.exhibits], party.broadcast.show.item) == ([0, 1], 1)
    party.open("go, guess by=B, guess by=B")
    play(party, "confirm", "end")
    assert [one.serial for one in party.broadcast.programme.exhibits] == [0, 1]


@pytest.mark.parametrize("nib", ['["clear","#24101F",0.007]', '["pen","red",0.007]', '["pen","#24101F",9.5]', "5"])
def test_a_pen_that_the_pad_does_not_have_is_malformed(nib):
    assert read(f'{{"type":"pen","sheet":"a.0","line":1,"points":[],"nib":{nib}}}') is None
