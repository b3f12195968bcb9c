"""The rules and the keys."""

from collections.abc import Callable, Sequence
from functools import partial

from shlyapa_qt.engine.terms import GameKind, Mode
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.engine.variants import Variant, caption
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.speed_settings import LEG_ORDER
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs import speed_help
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.key_names import key_names
from shlyapa_qt.ui.widgets.basics import Item, hint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import choices
from shlyapa_qt.ui.widgets.scale import px

Pages = dict[str, tuple[str, Callable[[], list[tuple[str, str]]]]]


class HelpDialog(Dialog):
    designed_width = 1040

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page = "turn"

    def title(self) -> str:
        return tr("Rules and keys")

    def body(self) -> Sequence[Item]:
        pages = _PAGES[self.evening.briefing.kind]()
        tabs = choices({page: name for page, (name, _) in pages.items()}, self._page, self._turn_to)
        return tabs, *(_entry(*entry) for entry in pages.get(self._page, pages["turn"])[1]())

    def buttons(self) -> Sequence[Item]:
        credit = hint(tr("The boxed game «Шляпа» is by С. Мачин (2010). This app is unofficial."))
        lesson = Button(tr("Teach the room in a minute"), self._teach, icon="graduation-cap", height=54)
        return (credit, 1), lesson if self.evening.can_start_lesson else None, self.main_button(tr("Done"))

    def wanted_height(self, width: int) -> int:
        """The same for every page, so that the tabs stay under the pointer."""
        return px(720)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.refresh()

    def _teach(self) -> None:
        self.context.overlay.close_all()
        self.evening.start_lesson()


def _boxed_pages() -> Pages:
    return {
        "turn": (tr("A turn"), _turn),
        "points": (tr("Points"), _points),
        "signs": (tr("Bans and signs"), partial(_signs, MODES)),
        "variants": (tr("Variants"), _variants),
        "keys": (tr("Keys"), _keys),
    }


def _speed_pages() -> Pages:
    return {
        "turn": (tr("A turn"), speed_help.turn),
        "points": (tr("Rounds and points"), speed_help.game),
        "signs": (tr("Bans and signs"), partial(_signs, LEG_ORDER)),
        "keys": (tr("Keys"), speed_help.keys),
    }


_PAGES = {GameKind.BOXED: _boxed_pages, GameKind.SPEED: _speed_pages}


def _entry(term: str, meaning: str) -> Item:
    name = text(term, theme.colours.accent, 18, "strong")
    name.setFixedWidth(px(250))
    return row(name, (text(meaning), 1))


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
        (tr("Some guessed"), tr("+2 for the card and −1. The die and the condition bring nothing.")),
        (tr("None guessed"), tr("−1, and the card goes back under the deck.")),
        (tr("Saying the word"), tr("−1 and nothing else, even if earlier words were guessed.")),
        (tr("Violation"), tr("−1, at most once for each word. The word can still be guessed.")),
        (tr("Teams"), tr("Only cards, conditions and the die score. There is no +1 for a guess, and no −1.")),
    ]


def _variants() -> list[tuple[str, str]]:
    return list(map(caption, Variant))


def _signs(modes: Sequence[Mode]) -> list[tuple[str, str]]:
    bans = [(captions.mode_name(mode), f"{captions.mode_bans(mode)}. {captions.mode_allows(mode)}.") for mode in modes]
    signs = [(meaning, tr("Mime: {gesture}. Draw: {mark}.", gesture=a, mark=b)) for meaning, a, b in captions.signs()]
    return bans + signs


def _keys() -> list[tuple[str, str]]:
    return [
        (key_names(tr("Space"), "PageDown"), tr("The next step: reveal, start, guessed, confirm, continue.")),
        (
            "1 … 9, 0",
            tr("That player guessed; another within a second shares the word. Up to ten players, without teams."),
        ),
        (key_names("Enter", "PageUp"), tr("Peek at a hidden word: hold the first key, or press the second.")),
        ("−", tr("Violation")),
        (key_names("Esc"), tr("Pause, which hides the word.")),
        ("D, C", tr("Roll the die; draw a condition.")),
        (key_names("Ctrl+Z", "Ctrl+Shift+Z"), tr("Undo and redo: of strokes while there are any, otherwise of steps.")),
        ("←, →", tr("Turn the pages of the lesson, the awards and the gallery.")),
        (key_names("F11", "F10", "F1"), tr("Full screen; swap the screens; this help.")),
    ]
