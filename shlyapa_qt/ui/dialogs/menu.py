"""The length of a game in progress, and everything that is needed only now and then."""

from collections.abc import Callable, Sequence
from functools import partial

from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.ui.context import Context, MenuStep
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.help import HelpDialog
from shlyapa_qt.ui.dialogs.phones import PhonesDialog
from shlyapa_qt.ui.dialogs.screens import ScreensDialog
from shlyapa_qt.ui.dialogs.settings import SettingsDialog
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, grid, heading, hint
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import Switch


def more_words(evening: Evening, *, enabled: bool) -> MenuStep:
    left = evening.broadcast.status.words_left
    detail = tr("there are enough for now") if left is None else trn("now {n} word", "now {n} words", left)
    return MenuStep(tr("Add words"), detail, "plus", evening.extension.add_words, enabled, closes=False)


class MenuDialog(Dialog):
    designed_width = 900
    scene_bound = True

    def __init__(self, context: Context, from_the_bar: Sequence[MenuStep] = ()) -> None:
        evening = context.evening
        super().__init__(context, evening.broadcast.changed, evening.library.warning_changed, context.screens.settled)
        self._from_the_bar = from_the_bar

    def title(self) -> str:
        return tr("Menu")

    def body(self) -> Sequence[Item]:
        dialogs = (
            (tr("Settings"), "settings", SettingsDialog),
            (tr("Screens"), "tv", ScreensDialog),
            (tr("Phones"), "smartphone", PhonesDialog),
        )
        others = [Button(name, partial(self._open, dialog), icon=icon, height=54) for name, icon, dialog in dialogs]
        screens = self.context.screens
        keyed = (
            (tr("Rules"), "book-open", "F1", partial(self._open, HelpDialog), True),
            (tr("Swap the screens"), "arrow-left-right", "F10", screens.swap, screens.tv is not None),
            (tr("Full screen"), "maximize", "F11", self.context.toggle_full, screens.can_fill),
        )
        others += [Button(name, act, icon=icon, key=key, enabled=on, height=54) for name, icon, key, act, on in keyed]
        rare = grid((self._step(step, 54) for step in self._from_the_bar), 3) if self._from_the_bar else None
        return grid(others, 3), heading(tr("This game"), 19, theme.colours.accent), rare, *self._game()

    def _game(self) -> list[Item]:
        view, evening, play = self.evening.broadcast.game, self.evening, self.evening.session.play
        if view.turn:
            return [hint(tr("The players and the length of the game can be changed between turns."))]

        extension, manual = evening.extension, self.context.manual_of(view.kind)
        each = tr("another turn for each team") if view.in_teams else tr("another turn for each")
        one_more = MenuStep(tr("One more round"), each, "rotate-ccw", extension.one_more_round)
        if view.phase == Phase.OVER:
            return [grid([self._step(one_more)], 2) if extension.can_add_round else hint(tr("The game is over."))]

        def move(do: Move, name: str, detail: str, icon: str) -> MenuStep:
            return MenuStep(name, detail, icon, partial(play, do), enabled=do in view.legal)

        steps = [
            move(Move.SKIP, tr("Skip the turn"), view.side_named(view.side).label, "skip-forward"),
            move(Move.LAST_ROUND, tr("Last round"), tr("so everyone gets equal turns"), "flag"),
            move(Move.END, tr("End the game"), tr("to the podium, right now"), "trophy"),
            *([one_more] if extension.can_add_round else []),
            *manual.supplies(evening),
        ]
        items: list[Item] = [grid(map(self._step, steps), 3)]
        if note := manual.paper_note(evening):
            items.append(Switch(tr("A real hat"), note, view.paper, self._use_paper))
        return items

    def _step(self, step: MenuStep, height: float = 72) -> Button:
        press = partial(self.attempt, step.act, then_close=step.closes)
        return Button(
            step.name, press, "choice", icon=step.icon, detail=step.detail, enabled=step.enabled, height=height, size=19
        )

    def _use_paper(self, on: bool) -> None:
        self.attempt(partial(self.evening.extension.use_paper, on))

    def buttons(self) -> Sequence[Item]:
        kept, later = map(self.evening.library.if_saved, (tr("this one stays saved"), tr("you can continue later")))
        return (
            Button(tr("New game"), self.evening.back_to_setup, icon="rotate-ccw", detail=kept, height=60),
            Button(tr("Quit"), self.context.quit, icon="log-out", detail=later, height=60),
            STRETCH,
            self.main_button(tr("Back to the game")),
        )

    def _open(self, dialog: Callable[[Context], Dialog]) -> None:
        dialog(self.context).open()
