"""A teacher's list, from the clipboard to the game of the missed words."""

import pytest

from shlyapa_qt.model.terms import Act
from tests.ui.room import Key

LESSON = {
    **{"otter": "выдра", "fern": "папоротник", "acorn": "жёлудь", "anvil": "наковальня", "badger": "барсук"},
    **{"chimney": "дымовая труба", "crutch": "костыль", "dew": "роса", "elbow": "локоть", "feather": "перо"},
    **{"glacier": "ледник", "hedge": "живая изгородь", "icicle": "сосулька", "kettle": "чайник", "yawn": "зевок"},
    **{"ladder": "стремянка", "meadow": "луг", "nettle": "крапива", "oar": "весло", "puddle": "лужа"},
    **{"quilt": "одеяло", "raft": "плот", "saddle": "седло", "thimble": "напёрсток", "wild goose": "дикий гусь"},
}


@pytest.mark.usefixtures("unpainted_stage")
def test_a_pasted_list_is_played_gone_over_and_its_missed_words_played_again(room, qtbot):
    room.seat()
    for step, target in (
        (room.drop, "\n".join(f"{word} - {meaning}" for word, meaning in LESSON.items())),
        (room.click, "Column 1"),
    ):
        step(target)
        qtbot.waitUntil(lambda: "Reading the list…" not in room.texts())
        room.settle()
    room.clicks("Play only these", "Start the game")
    missed = []
    for _ in range(2):
        room.begin()
        missed.append(room.session.state.current.slips[-1].word.text)
        room.click("Give up")
        room.wait(3)
        assert LESSON[missed[-1]] in room.stage
        room.click("Confirm")
    room.begin()
    assert not {"simple word", "phrase"} & set(room.seen.split("\n"))
    room.win_turn()
    room.session.play("end")

    room.click("Go over the words")
    read = []
    while room.broadcast.show.act == Act.RECAP:
        lines = room.stage.split("\n")
        read += [(line, lines[number + 1]) for number, line in enumerate(lines) if line in LESSON]
        room.take_aim()
        room.key(Key.Key_Right)
    assert [word for word, _ in read[:2]] == sorted(missed) and sorted(read) == sorted(LESSON.items())

    room.key(Key.Key_Escape)
    room.click("Play the missed ones")
    assert room.scene == "ready" and sorted(word.text for word in room.session.state.hat) == sorted(missed)
