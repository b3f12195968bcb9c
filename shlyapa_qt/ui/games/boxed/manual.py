"""The boxed game in the host's dialogs: its rules, its keys and its part of the menu."""

from functools import partial

from shlyapa_qt.engine.boxed.variants import Variant, caption
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.ui.context import HelpPage, MenuStep
from shlyapa_qt.ui.dialogs.help import bans_and_signs, hint_rule
from shlyapa_qt.ui.dialogs.menu import more_words
from shlyapa_qt.ui.games.boxed.view import view_of
from shlyapa_qt.ui.paint.key_names import key_names

MORE_CARDS = 6


def help_pages() -> dict[str, HelpPage]:
    return {
        "turn": HelpPage(tr("A turn"), _turn()),
        "points": HelpPage(tr("Points"), _points()),
        "signs": bans_and_signs(MODES),
        "variants": HelpPage(tr("Variants"), _variants()),
        "keys": HelpPage(tr("Keys"), _keys()),
    }


def supplies(evening: Evening) -> list[MenuStep]:
    view = view_of(evening.broadcast)
    left = trn("now {n} card", "now {n} cards", view.cards_left)
    add = partial(evening.extension.supply_turns, MORE_CARDS)
    cards = MenuStep(tr("Add cards"), left, "layers", add, enabled=view.turns_left is None, closes=False)
    return [cards, more_words(evening, enabled=not view.paper)]


def paper_note(evening: Evening) -> str:
    return tr("The words are on paper slips. The app runs the cards, the clock and the score.")


def _turn() -> list[tuple[str, str]]:
    return [
        (
            tr("1. The card"),
            tr("Reveal the top card. It says whether to explain, draw or mime, how many words, and in what time."),
        ),
        (
            tr("2. The risk"),
            tr("If you like, roll the die for a shorter time, draw a condition, or both. There is no taking back."),
        ),
        (
            tr("3. The words"),
            tr("You see one word at a time and cannot skip it. The others guess aloud; mark who was first."),
        ),
        (
            tr("4. The end"),
            tr("The turn ends when every word is guessed, time runs out, you give up, or you say the word itself."),
        ),
        (
            tr("A spoiled word"),
            tr("A word that somebody else glimpsed or blurted out can be replaced, once a turn. It scores nothing."),
        ),
        hint_rule(),
        (tr("Teams"), tr("Teams take turns, and only the performer's team guesses. The next team watches the rules.")),
        (
            tr("Winning"),
            tr("The game ends with the last card, word or round. The highest total wins; a tie can be played off."),
        ),
    ]


def _points() -> list[tuple[str, str]]:
    return [
        (tr("A guess"), tr("+1 to each player who guesses a word, at once and for good.")),
        (
            tr("All guessed!"),
            tr("+2 for the card; +1 for a roll, or +2 for a one or a two; and the points of the condition."),
        ),
        (
            tr("Some guessed"),
            tr("+1: the card's 2 points, less 1 for the rest. The die and the condition bring nothing."),
        ),
        (tr("None guessed"), tr("−1, and the card goes back under the deck.")),
        (tr("Saying the word"), tr("−1 and nothing else, even if earlier words were guessed.")),
        (tr("Violation"), tr("−1, at most once for each word. The word can still be guessed.")),
        (tr("Teams"), tr("Only cards, conditions and the die score. There is no +1 for a guess, and no −1.")),
    ]


def _variants() -> list[tuple[str, str]]:
    return list(map(caption, Variant))


def _keys() -> list[tuple[str, str]]:
    return [
        (key_names(tr("Space"), "PageDown"), tr("The next step: reveal, start, guessed, confirm, continue.")),
        (
            "1 … 9, 0",
            tr("That player guessed; another within a second shares the word. Up to ten players, without teams."),
        ),
        (key_names("Enter", "PageUp"), tr("Peek at a hidden word: hold the first key, or press the second.")),
        ("−", tr("Violation")),
        ("H", tr("Hint")),
        (key_names("Esc"), tr("Pause, which hides the word.")),
        ("D, C", tr("Roll the die; draw a condition.")),
        (key_names("Ctrl+Z", "Ctrl+Shift+Z"), tr("Undo and redo: of strokes while there are any, otherwise of steps.")),
        ("←, →", tr("Turn the pages of the lesson, the awards and the gallery.")),
        (key_names("F11", "F10", "F1"), tr("Full screen; swap the screens; this help.")),
    ]
