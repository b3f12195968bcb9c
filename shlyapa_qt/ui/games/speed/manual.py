"""The speed game in the host's dialogs: its rules, its keys and its part of the menu."""

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.planning import speed_forms
from shlyapa_qt.model.planning.speed_settings import LEG_ORDER
from shlyapa_qt.ui.context import HelpPage, MenuStep
from shlyapa_qt.ui.dialogs.help import bans_and_signs, hint_rule
from shlyapa_qt.ui.dialogs.menu import more_words
from shlyapa_qt.ui.games.speed.view import view_of
from shlyapa_qt.ui.paint.key_names import key_names


def help_pages() -> dict[str, HelpPage]:
    return {
        "turn": HelpPage(tr("A turn"), _turn()),
        "points": HelpPage(tr("Rounds and points"), _game()),
        "signs": bans_and_signs(LEG_ORDER),
        "keys": HelpPage(tr("Keys"), _keys()),
    }


def supplies(evening: Evening) -> list[MenuStep]:
    view = view_of(evening.broadcast)
    return [more_words(evening, enabled=not view.paper and view.leg == 1)]


def paper_note(evening: Evening) -> str:
    if view_of(evening.broadcast).repeats_words:
        return ""
    return tr("The words are on paper slips. The app runs the clock and the score.")


def _turn() -> list[tuple[str, str]]:
    return [
        (tr("The words"), tr("Get across as many as you can. When one is guessed, press “Guessed” and take the next.")),
        (tr("Who guesses"), tr("In teams, the performer's team. Otherwise one partner, who changes every lap.")),
        (tr("Violation"), tr("The word burns for this round, and the turn ends.")),
        (
            tr("Skips"),
            tr("If the set-up allows them, a word can be skipped. It goes back into the hat, and may cost a point."),
        ),
        (
            tr("At the buzzer"),
            tr("The performer stops, and there are 3 seconds for one last try. In a Sprint any team may answer."),
        ),
        hint_rule(),
        (
            tr("An unguessed word"),
            tr("It goes back into the hat. Do not say what it was: somebody will draw it again."),
        ),
        (tr("Who presses"), tr("One device: the one with the word, unless you hand the buttons to another.")),
        (tr("A wrong press"), tr("Undo it, or put the word right after the turn.")),
    ]


def _game() -> list[tuple[str, str]]:
    forms = speed_forms.three_rounds(), speed_forms.pairs(), speed_forms.sprint()
    return [
        *((form.name, form.line) for form in forms),
        (tr("Points"), tr("A guessed word is +1 for the team, or +1 each for the performer and the partner.")),
        (tr("A new round"), tr("When the hat is empty, every word goes back in, and the next round has a new rule.")),
        (
            tr("Time left over"),
            tr("Whoever empties the hat with 5 seconds or more to spare opens the next round with them."),
        ),
        (tr("Out of words"), tr("In a Sprint or in pairs they all go back into the hat, and the performer goes on.")),
        (tr("Winning"), tr("The highest total wins")),
    ]


def _keys() -> list[tuple[str, str]]:
    return [
        (key_names(tr("Space"), "PageDown"), tr("The next step: start, guessed, continue.")),
        (key_names("Enter", "PageUp"), tr("Confirm the turn.")),
        ("−", tr("Violation")),
        ("H", tr("Hint")),
        ("→", tr("Skip the word, if skips are allowed.")),
        ("1 … 9", tr("That team took the last try, if it is open to all.")),
        (key_names("Esc"), tr("Pause, which hides the word.")),
        (key_names("Ctrl+Z", "Ctrl+Shift+Z"), tr("Undo and redo: of strokes while there are any, otherwise of steps.")),
        (key_names("F11", "F10", "F1"), tr("Full screen; swap the screens; this help.")),
    ]
