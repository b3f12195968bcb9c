"""Every turn with its points and reasons, and the means to put a score right."""

from collections.abc import Sequence
from functools import partial

from shlyapa_qt.engine.disclosure import past_turn, turn_numbers
from shlyapa_qt.engine.piece_json import MAX_POINTS
from shlyapa_qt.engine.state import Adjustment
from shlyapa_qt.engine.terms import Fate, Move
from shlyapa_qt.engine.views import TurnView
from shlyapa_qt.i18n import in_quotes, number, signed, tr
from shlyapa_qt.model.planning.plan import PlanError
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.offer import Offer
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.table import TableDialog
from shlyapa_qt.ui.dialogs.word_review import word_review
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, column, grid, heading, hint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import stepper
from shlyapa_qt.ui.widgets.painted import Painted
from shlyapa_qt.words.text import tidy

PAGE = 12
MAX_NOTE = 80


def _points(points: int) -> Line:
    return heading(signed(points), 24, theme.colours.penalty if points < 0 else theme.colours.accent)


class HistoryDialog(Dialog):
    designed_width = 1000
    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.broadcast.changed)
        self._listed = PAGE
        self._editing: int | None = None  # The number of a turn.

    def title(self) -> str:
        return tr("Turns and points")

    def body(self) -> Sequence[Item]:
        state = self.evening.session.state
        played, items, numbers = len(state.history), list[Item](), turn_numbers(state)
        unlisted = played - self._listed
        for count in range(played, unlisted if unlisted > 0 else -1, -1):
            items += [self._adjustment(made) for made in reversed([*state.adjustments]) if made.after_turns == count]
            if count:
                items.append(self._turn(count, numbers[count - 1], past_turn(state, count - 1)))
        if unlisted > 0:
            items.append(Button(tr("Earlier turns"), self._list_more))
        return items or [hint(tr("No turn has been played yet."))]

    def buttons(self) -> Sequence[Item]:
        adjust = Button(tr("Adjust a score"), lambda: AdjustDialog(self.context).open(), icon="pencil-line", height=54)
        table = Button(tr("Table"), lambda: TableDialog(self.context).open(), icon="chart-no-axes-column", height=54)
        return table, adjust, STRETCH, self.main_button(tr("Done"))

    def _adjustment(self, made: Adjustment) -> Panel:
        label = self.evening.broadcast.game.side_named(made.side).label
        words = text(tr("Adjustment, {name}: {note}", name=label, note=made.note))
        return Panel(row((words, 1), _points(made.points), margin=14), outline=theme.colours.accent)

    def _turn(self, count: int, called: int, turn: TurnView) -> Panel:
        view = self.evening.broadcast.game
        names = [view.label(turn.performer), *([view.side_named(turn.side).label] if view.in_teams else [])]
        if turn.partners:
            names = [captions.together([*names, *map(view.label, turn.partners)])]
        title = heading(" · ".join([tr("Turn {n}", n=called), *names]), 19)
        rows = self.evening.session.description.bill_rows(turn)
        reasons = " · ".join(f"{words} ({signed(points)})" if points else words for _, words, points in rows)
        editing = self._editing == count
        edit = Button(
            tr("Correct the turn"), partial(self._edit, None if editing else count), checked=editing, height=36, size=16
        )
        top = row(
            Painted(game_pieces.mode_badge, turn.mode, width=36, height=36), (title, 1), edit, _points(turn.total)
        )

        def correct(offer: Offer) -> None:
            self.evening.session.attempt(Move.CORRECT, turn=count, **offer.fields)

        words = [
            word_review(self.evening, turn, index, correct, self.refresh) if editing else self._word(turn, index)
            for index, slip in enumerate(turn.slips)
            if editing or slip.text is not None or slip.fate != Fate.GUESSED
        ]
        return Panel(column(top, hint(reasons), *words, gap=4, margin=14))

    def _word(self, turn: TurnView, index: int) -> Line:
        view, slip = self.evening.broadcast.game, turn.slips[index]
        verdict = captions.credits(view, slip) or captions.fate(slip)
        if slip.text is None:
            return Line(f"? — {self.evening.session.description.fate(view, turn, slip)}")
        if slip.taken_by:
            verdict = f"{verdict}: {view.side_named(slip.taken_by).label} +1"
        return Line(f"{in_quotes(captions.slip_text(slip, index))} — {verdict}")

    def _edit(self, turn: int | None) -> None:
        self._editing = turn
        self.refresh()

    def _list_more(self) -> None:
        self._listed += 2 * PAGE
        self.refresh()


class AdjustDialog(Dialog):
    designed_width = 860
    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._side, self._change = "", 1

    def title(self) -> str:
        return tr("Adjust a score")

    def body(self) -> Sequence[Item]:
        sides = [
            Button(
                f"{side.label}: {number(side.score)}",
                partial(self._pick, side.name),
                "choice",
                checked=side.name == self._side,
            )
            for side in self.evening.broadcast.game.sides
        ]
        amount = stepper(
            tr("Points"), signed(self._change), self._change, range(-MAX_POINTS, MAX_POINTS + 1), self._set
        )
        note = self.field("note", tr("What for? Everyone will see this"), self.proceed)
        note.setMaxLength(MAX_NOTE)
        return grid(sides, min(4, len(sides)), 6), row(amount, (note, 1), gap=20)

    def buttons(self) -> Sequence[Item]:
        return STRETCH, self.main_button(tr("Apply"))

    def proceed(self) -> None:
        self.attempt(self._adjust, then_close=True)

    def _adjust(self) -> None:
        if not self._side:
            raise PlanError(tr("Choose whose score to change."))
        note = tidy(self.typed["note"]) or tr("the host's correction")
        self.evening.session.play(Move.ADJUST, side=self._side, points=self._change, note=note)

    def _pick(self, side: str) -> None:
        self._side = side
        self.refresh()

    def _set(self, change: int) -> None:
        self._change = change
        self.refresh()
