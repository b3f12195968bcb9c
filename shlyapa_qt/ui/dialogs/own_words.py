"""The laptop goes round, and each player drops their own words into the hat."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit

from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.planning.choices import MAX_OWN_WORDS
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.terms import OwnOrder
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.questions import Confirm
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, column, grid, hint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import choices, stepper


class OwnWordsDialog(Dialog):
    designed_width = 940
    scene_bound = True

    def __init__(self, context: Context, start: Callable[[], object] | None = None) -> None:
        """`start` is given when the host wants to start although some have not written yet."""
        super().__init__(context, context.evening.planner.changed)
        self._start = start

    def title(self) -> str:
        return tr("The players' own words")

    def body(self) -> Sequence[Item]:
        plan, update = self.evening.planner.value, self.evening.planner.update
        name = tr("Words from each player")
        count = stepper(
            name, str(plan.own_count), plan.own_count, range(1, MAX_OWN_WORDS + 1), lambda n: update(own_count=n)
        )
        writers = [
            Button(
                player,
                partial(self._write, player),
                "choice",
                detail=self._progress(player),
                checked=player not in self.evening.planner.awaited,
                height=66,
                size=19,
            )
            for player in plan.players
        ]
        if not writers:
            advice = tr("Type in the players first.")
        elif self.context.phones.on and plan.writes_words:
            advice = tr("Those with a phone write there. The others click their own name here.")
        else:
            advice = tr("Pass the laptop round: each player clicks their own name.")
        return (
            text(plan.description.own_words_note),
            row((Line(name, 19, face="strong"), 1), count),
            self._order() if plan.description.cards_set_the_mode and not plan.paper else None,
            hint(advice),
            grid(writers, 4, 8),
            self._warning(),
        )

    def _progress(self, player: str) -> str:
        plan = self.evening.planner.value
        if player in self.evening.planner.typing:
            return tr("still writing")
        if player in plan.written:
            return tr("words are in")
        kept = len(plan.kept.get(player, ()))
        return trn("{n} word is left", "{n} words are left", kept) if kept else tr("click to write")

    def _order(self) -> Item:
        planner = self.evening.planner
        orders = {OwnOrder.FIRST: tr("Before the packs"), OwnOrder.MIXED: tr("Mixed with the packs")}
        pick = choices(orders, planner.value.own_place, lambda order: planner.update(own_order=str(order)))
        return row((Line(tr("When they come up"), 19, face="strong"), 1), pick)

    def _warning(self) -> Item:
        plan = self.evening.planner.value
        if plan.own_supply < sum(len(plan.words_by(name)) for name in plan.players):
            return hint(tr("Explaining is switched off, so words that are only to be explained wait for another game."))
        return None

    def buttons(self) -> Sequence[Item]:
        plan, label = self.evening.planner.value, tr("Done")
        if self._start:
            label = tr("Start without their words") if self.evening.planner.awaited else tr("Start the game")
        discard = Button(tr("Throw out the words left over"), self._ask_to_discard, icon="trash-2", height=54)
        return discard if plan.kept else None, STRETCH, self.main_button(label)

    def proceed(self) -> None:
        self.dismiss()
        if self._start:
            self._start()

    def _ask_to_discard(self) -> None:
        words = tr("The words that were written for earlier games and not played will be gone for good.")
        discard = partial(self.evening.planner.update, kept={})
        Confirm(self.context, tr("Throw out the words left over?"), words, tr("Throw them out"), discard).open()

    def _write(self, player: str) -> None:
        WriteDialog(self.context, player).open()


class WriteDialog(Dialog):
    """It opens empty every time, so that nobody can look at what another has handed in."""

    designed_width = 820
    scene_bound = True

    def __init__(self, context: Context, player: str) -> None:
        super().__init__(context)
        self._player = player
        self._count = context.evening.planner.value.own_count
        self._explain_only: set[int] = set()
        self._public = context.screens.tv is None

    def title(self) -> str:
        return tr("Writing: {name}", name=self._player)

    def body(self) -> Sequence[Item]:
        plan = self.evening.planner.value
        notes = [tr("Nouns or set phrases that everyone here knows.")]
        if self._count > 1:
            notes.append(tr("Not every line has to be filled."))
        if self._player in plan.kept:
            notes.append(captions.words_kept(len(plan.kept[self._player])))
        if self._player in plan.written:
            notes.append(tr("These will replace the words that you handed in before."))
        if self._public:
            notes.append(tr("Others may see this screen, so the letters are masked."))
        return hint(" ".join(notes)), column(*map(self._line, range(self._count)), gap=8)

    def buttons(self) -> Sequence[Item]:
        check = Button(tr("Check: everyone looks away"), self.toggle_seal, icon="eye", checked=self.unsealed, height=54)
        return check if self._public else None, STRETCH, self.main_button(tr("Into the hat"))

    def proceed(self) -> None:
        words = [(self.typed[str(n)], n in self._explain_only) for n in range(self._count)]
        self.attempt(partial(self.evening.planner.hand_in, self._player, words), then_close=True)

    def _line(self, index: int) -> Item:
        field = self.field(str(index), tr("word {n}", n=index + 1), partial(self._advance, index))
        if self._public and not self.unsealed:
            field.setEchoMode(QLineEdit.EchoMode.Password)
        if not self.evening.planner.value.can_mark_explain_only:
            return field
        only = Button(tr("Explaining only"), partial(self._mark, index), checked=index in self._explain_only, size=16)
        return row((field, 1), only, gap=8)

    def _advance(self, index: int) -> None:
        if index + 1 < self._count:
            self.fields[str(index + 1)].setFocus()
        else:
            self.proceed()

    def _mark(self, index: int) -> None:
        self._explain_only ^= {index}
        self.refresh()

    def seal(self) -> None:
        """After a change of screens, this window may well be on the TV."""
        self._public = True
        super().seal()
