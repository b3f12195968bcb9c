"""Every turn with its points and reasons, and the means to put a score right."""

from collections.abc import Sequence
from functools import partial

from shlyapa_qt.engine.pieces import MAX_POINTS
from shlyapa_qt.engine.state import Adjustment
from shlyapa_qt.engine.views import TurnView, past_turn
from shlyapa_qt.i18n import number, signed, tr
from shlyapa_qt.model import captions
from shlyapa_qt.model.plan import PlanError
from shlyapa_qt.ui import objects, theme
from shlyapa_qt.ui.desk import Desk
from shlyapa_qt.ui.sheets.sheet import Sheet
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, column, grid, heading, hint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import stepper
from shlyapa_qt.ui.widgets.painted import Painted
from shlyapa_qt.ui.word_review import guesser_chips
from shlyapa_qt.words.text import tidy

PAGE = 12
MAX_NOTE = 80


def _points(points: int) -> Line:
    return heading(signed(points), 24, theme.colours.penalty if points < 0 else theme.colours.accent)


class HistorySheet(Sheet):
    designed_width = 1000
    scene_bound = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, desk.evening.broadcast.changed)
        self._listed = PAGE
        self._editing: tuple[int, int] | None = None

    def title(self) -> str:
        return tr("Turns and points")

    def body(self) -> Sequence[Item]:
        state = self.evening.session.state
        played, items = len(state.history), list[Item]()
        unlisted = played - self._listed
        for count in range(played, unlisted if unlisted > 0 else -1, -1):
            items += [self._adjustment(made) for made in reversed([*state.adjustments]) if made.after_turns == count]
            if count:
                items.append(self._turn(count, past_turn(state, count - 1)))
        if unlisted > 0:
            items.append(Button(tr("Earlier turns"), self._list_more))
        return items or [hint(tr("No turn has been played yet."))]

    def buttons(self) -> Sequence[Item]:
        adjust = Button(tr("Adjust a score"), lambda: AdjustSheet(self.desk).open(), icon="pencil-line", height=54)
        return adjust, STRETCH, self.main_button(tr("Done"))

    def _adjustment(self, made: Adjustment) -> Panel:
        label = self.evening.broadcast.game.side_named(made.side).label
        words = text(tr("Adjustment, {name}: {note}", name=label, note=made.note))
        return Panel(row((words, 1), _points(made.points), margin=14), outline=theme.colours.accent)

    def _turn(self, count: int, turn: TurnView) -> Panel:
        view = self.evening.broadcast.game
        names = [view.label(turn.performer), *([view.side_named(turn.side).label] if view.in_teams else [])]
        title = heading(" · ".join([tr("Turn {n}", n=count), *names]), 19)
        reasons = ";  ".join(f"{captions.bill_line(line, turn)} ({signed(line.points)})" for line in turn.bill)
        top = row(Painted(objects.mode_badge, turn.mode, width=36, height=36), (title, 1), _points(turn.total))
        words = [item for index in range(len(turn.slips)) for item in self._word(count, turn, index)]
        return Panel(column(top, hint(reasons or captions.outcome(turn)), *words, gap=4, margin=14))

    def _word(self, count: int, turn: TurnView, index: int) -> list[Item]:
        view, slip = self.evening.broadcast.game, turn.slips[index]
        verdict = ", ".join(f"{view.label(name)} +1" for name in slip.by if not view.in_teams) or captions.fate(slip)
        if slip.fate == "stolen":
            verdict = f"{verdict}: {view.side_named(turn.rival or '').label} +1"
        editing = self._editing == (count, index)
        edit = Button(
            tr("Who guessed?"),
            partial(self._edit, None if editing else (count, index)),
            checked=editing,
            height=36,
            size=16,
        )
        correctable = slip.fate == "guessed" and not view.in_teams
        line = row((Line(f"«{captions.slip_text(slip, index)}» — {verdict}"), 1), edit if correctable else None)

        def correct(by: list[str]) -> None:
            self.attempt(partial(self.evening.session.play, "correct", turn=count, word=index + 1, by=by))

        return [line, guesser_chips(view, slip, correct, 5) if editing else None]

    def _edit(self, word: tuple[int, int] | None) -> None:
        self._editing = word
        self.refresh()

    def _list_more(self) -> None:
        self._listed += 2 * PAGE
        self.refresh()


class AdjustSheet(Sheet):
    designed_width = 860
    scene_bound = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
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
        self.evening.session.play("adjust", side=self._side, points=self._change, note=note)

    def _pick(self, side: str) -> None:
        self._side = side
        self.refresh()

    def _set(self, change: int) -> None:
        self._change = change
        self.refresh()
