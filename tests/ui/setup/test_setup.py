"""Names, seats, teams and the hat."""

import pytest
from PySide6.QtWidgets import QLineEdit

from shlyapa_qt.ui.setup.player_chip import PlayerChip
from tests.ui.room import CTRL, NAMES, Key

pytestmark = pytest.mark.usefixtures("unpainted_stage")

SIX = [*NAMES, "Dan", "Eve"]


def typed(room):
    return room.find("Name of a new player", kind=QLineEdit).text()


def listed(room):
    return [
        row.accessibleName() for row in sorted(room.within_reach(PlayerChip), key=lambda chip: (chip.y(), chip.x()))
    ]


def test_names_are_typed_one_after_another_and_fill_the_lobby(room):
    room.seat()
    assert (listed(room), typed(room)) == (NAMES, "")
    assert all(name in room.stage for name in NAMES)
    room.clicks("Boris", "Remove")
    room.type("Dan")
    assert listed(room) == ["Anna", "Vera", "Gleb", "Dan"]
    assert "Boris" not in room.stage


def test_a_pasted_list_is_taken_at_once_and_what_is_refused_stays(room):
    room.paste("1. Anna\r\n2. Boris\n\n- Vera, anna;Gleb\n")
    assert (listed(room), typed(room)) == (NAMES, "anna")
    assert "“anna” is taken" in room.seen


@pytest.mark.parametrize(
    ("name", "complaint"),
    [(" ANNA", "“ANNA” is taken"), ("x" * 41, "40 characters at most")],
)
def test_a_bad_name_is_refused_in_place(room, name, complaint):
    room.seat(["Anna", name])
    assert complaint in room.seen
    assert (listed(room), typed(room)) == (["Anna"], name.strip())


def test_enter_in_the_empty_field_asks_for_a_name_only_while_there_is_none(room):
    room.seat([""])
    assert "Type a name first." in room.seen
    room.seat(["Anna", ""])
    assert "Type a name first." not in room.seen


def test_the_thirty_first_player_is_refused(room):
    room.paste("\n".join(f"Guest {n}" for n in range(1, 32)))
    assert "at most 30 players" in room.seen
    assert (len(listed(room)), typed(room)) == (30, "Guest 31")
    assert not room.within_reach(PlayerChip)[-1].visibleRegion().isEmpty()


def test_a_name_left_in_the_field_plays_too(room):
    room.type("Anna")
    room.type("Boris", enter=False)
    room.key(Key.Key_Return, CTRL)
    assert list(room.scores) == ["Anna", "Boris"]


def test_a_player_is_dragged_or_keyed_to_another_seat(room):
    room.seat()
    room.drag(room.find("Anna"), (0.4, 0.5), (0.4, 1), (0.4, 1.6))
    assert listed(room) == room.plan.players == ["Boris", "Vera", "Anna", "Gleb"]
    room.drag(room.find("Gleb"), (0.1, 0.5), (0.04, 0), (-0.8, -0.6))
    assert listed(room) == ["Gleb", "Boris", "Vera", "Anna"]
    room.drag(room.find("Vera"), (0.4, 0.5), (0.5, 0.5), (0.6, 0.7))
    assert room.dialog is None
    room.tab_to("Boris")
    room.key(Key.Key_Down)
    room.key(Key.Key_Down)
    room.click("Start the game")
    assert list(room.scores) == ["Gleb", "Vera", "Anna", "Boris"]


def test_the_owner_of_the_hat_starts(room):
    room.seat()
    assert "The first player is picked at random." in room.seen
    room.clicks("Vera", "Owns the hat and starts", "Done")
    assert "Vera starts." in room.seen
    room.click("Start the game")
    assert room.broadcast.game.performer == "Vera"


def test_a_child_gets_childrens_words_and_may_replace_one(room):
    room.seat()
    room.clicks("Anna", "A child", "Owns the hat and starts", "Done", "Start the game")
    room.begin()
    (pack,) = (pack for pack in room.evening.library.word_store.packs("en") if pack.id == "en/children")
    first = room.secret
    room.click("I don't know it")
    assert first != room.secret
    assert {first, room.secret} <= {entry.text for entry in pack.entries.values()}


def test_teams_are_suggested_dealt_and_adjusted(room):
    room.paste(", ".join(SIX))
    assert "We suggest 2 teams." in room.seen
    room.click("2 teams")
    deals = set()
    for _ in range(3):
        room.click("Deal the teams again")
        deals.add(tuple(room.plan.members(0)))
    assert len(deals) > 1
    assert {len(deal) for deal in deals} == {3}
    first, second, _ = room.plan.members(0)
    room.drag(room.find(first), (0.5, 0.5), (1, 0.5), (1.5, 0.5))
    room.clicks(second, "Hedgehogs", "Done", "2 teams", "Start the game")
    assert "The team “Owls” needs at least two players." in room.seen
    room.clicks(first, "Owls", "Done")
    assert "needs at least" not in room.seen
    room.click("Start the game")
    assert [len(side.members) for side in room.broadcast.game.sides] == [2, 4]


def test_each_team_has_its_own_tint(room):
    def tint(name):
        picture = room.find(name).grab().toImage()
        return picture.pixel(picture.width() // 2, 5)

    room.paste(", ".join(SIX))
    room.click("3 teams")
    assert len({tint(f"{name}: 2") for name in ("Owls", "Hedgehogs", "Foxes")}) == 3


def test_a_team_is_named_and_a_bad_name_is_refused_in_place(room):
    room.seat()
    room.clicks("2 teams", "Owls: 2")
    for name, complaint in (("hedgehogs", "“hedgehogs” is taken"), ("x" * 41, "too long")):
        room.type(name, into="Name of the team")
        assert complaint in room.seen
        assert name in room.seen
    room.type("Bats", into="Name of the team")
    assert "Bats: 2" in room.seen
    assert "Bats" in room.stage


def test_a_game_that_cannot_start_says_why(room):
    room.type("Anna")
    room.clicks("Everyone writes", "Start the game")
    assert room.dialog is None
    assert "Type in at least two players." in room.seen
    room.type("Boris")
    room.clicks("Our packs", "Themes and levels", "simple", "hard", "phrases", "Done", "Start the game")
    assert "The hat is empty" in room.seen
    assert listed(room) == ["Anna", "Boris"]


def test_the_levels_and_the_length_are_as_chosen(room):
    room.seat()
    assert "24 cards · about 60 min" in room.seen
    room.clicks("Themes and levels", "simple", "hard", "Done", "By rounds", "Rounds: more")
    assert "12 turns · about 25 min" in room.seen
    room.click("Start the game")
    assert room.broadcast.game.turns_left == 12
    assert {word.level for word in room.session.state.hat} == {"phrase"}


def test_a_stepper_counts_quick_clicks(room):
    room.click("By rounds")
    room.double_click("Rounds: more")
    assert room.plan.rounds == 4


def test_the_set_up_is_remembered(room):
    room.seat()
    room.clicks("2 teams", "Themes and levels", "hard", "Done")
    plan, seen = room.plan, room.seen
    room.restart()
    assert (room.plan, room.seen) == (plan, seen)


def test_markup_in_a_name_shows_as_typed_everywhere(any_room):
    room, name = any_room, "<b>Аня</b> & Co"

    def shown():
        labels = [label for label in room.within_reach() if label.inherits("QLabel")]
        assert all(label.textFormat().name == "PlainText" for label in labels)
        assert not any(name in widget.toolTip() for widget in room.within_reach())
        return name in room.seen

    room.seat([name, "Boris", name])
    assert f"“{name}” is taken" in room.seen
    assert shown()
    room.type("", into="Name of a new player", enter=False)
    room.key(Key.Key_Backspace)
    room.clicks("Boris", "Owns the hat and starts", "Done", name)
    assert shown()
    room.clicks("Done", "By rounds", "Rounds: less", "Start the game")
    room.win_turn(by=name)
    for step in ("Players", "Rename", "Close", "Done", "Turns and points", "Adjust a score", "Close", "Done"):
        room.click(step)
        assert shown(), step
    room.begin()
    assert name in room.stage
    room.win_turn()
    assert shown()
    room.clicks("Play again", "Past games")
    assert shown()
