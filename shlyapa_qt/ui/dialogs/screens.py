"""Which screen is which, how to get a second one, and how to play without."""

import sys
from collections.abc import Sequence
from functools import partial
from itertools import starmap

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.browser_link import MOST_SCREENS, Screen
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.browsers import AddBrowserDialog, browser_name
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import Easel, faded
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.screens.roles import Monitor, Role
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, column, complaint, grid, heading, hint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import Switch, choices
from shlyapa_qt.ui.widgets.painted import Painted


def how_to_extend() -> str:
    if sys.platform == "win32":
        return tr("Plug in the TV, press Win+P and choose “Extend”.")
    if sys.platform == "darwin":
        return tr("Plug in the TV, open System Settings, Displays, and use it as an extended display.")
    return tr(
        "Plug in the TV, open the computer's Settings, Displays, and choose “Join” or “Extend” in place of “Mirror”."
    )


def title_for_sharing() -> str:
    return tr("Shlyapa: share this window")


def without_a_cable(context: Context) -> tuple[str, str] | None:
    """Where the stage is, and what the host has to do about it."""
    if context.screens.over_a_call:
        return tr("Over a call"), tr("Share only the window “{title}”, not the screen.", title=title_for_sharing())
    if context.screens.only_in_browsers and context.evening.planner.value.paper:
        return tr("The stage is in a browser"), tr("The buttons and the drawing pad will be here.")
    if context.screens.only_in_browsers:
        return tr("The stage is in a browser"), tr("The words will be here. Turn the laptop away from the room.")
    return None


def room_plan(easel: Easel, box: Box) -> None:
    """From the side: the sofa sees the TV, and only the performer sees the laptop."""
    colours, labelled = theme.colours, box.h > 120
    size = 0.42 * box.h if labelled else 0.62 * box.h
    middle = 0.42 * box.h if labelled else box.h / 2
    tv, sofa, laptop, player = (box.w * share for share in (0.11, 0.37, 0.67, 0.9))
    for source, target, colour in (
        (tv + size / 2, sofa, theme.GOLD),
        (laptop, player, theme.MODE_COLOURS[Mode.EXPLAIN]),
    ):
        beam = QPainterPath(QPointF(source, middle - 0.3 * size))
        for x, y in ((target, -0.7), (target, 0.7), (source, 0.3)):
            beam.lineTo(x, middle + y * size)
        easel.shape(beam, faded(colour, 0.22))
    easel.line(laptop, middle - 0.36 * size, laptop + 0.08 * size, middle + 0.36 * size, colours.text, size / 11)
    easel.line(
        laptop + 0.08 * size, middle + 0.36 * size, laptop + 0.7 * size, middle + 0.36 * size, colours.text, size / 11
    )
    for x, icon in ((tv, "tv"), (sofa, "sofa"), (player, "user-round-check")):
        easel.icon(icon, x, middle, size, colours.text)
    if labelled:
        for left, words in ((0, tr("The TV faces everyone")), (0.52, tr("The laptop has its back to the room"))):
            easel.text(Box(left * box.w, 0.78 * box.h, 0.48 * box.w, 0.2 * box.h), words, 18, colours.muted)


def move_the_words(context: Context) -> None:
    if len(context.screens.monitors) > 2:
        ScreensDialog(context).open()
    else:
        context.screens.swap()


def end_the_mirror(context: Context) -> None:
    context.mirror.end()
    if context.mirror.refused and not isinstance(context.overlay.top, ScreensDialog):
        ScreensDialog(context).open()


def offers_to_extend(context: Context) -> bool:
    return context.mirror.found and not context.mirror.refused and not context.screens.only_one


class ScreensDialog(Dialog):
    designed_width = 860

    def __init__(self, context: Context) -> None:
        context.mirror.look()
        screens, browsers = context.screens, context.browsers
        news = screens.settled, screens.trust_changed, context.mirror.changed
        super().__init__(context, *news, browsers.changed, browsers.arrangement.changed)

    def title(self) -> str:
        if self.context.mirror.found:
            return tr("The TV repeats the laptop")
        if news := without_a_cable(self.context):
            return news[0]
        if self.context.screens.tv:
            return tr("The TV is connected")
        return tr("Screens") if self.context.browsers.screens else tr("There is one screen")

    def body(self) -> Sequence[Item]:
        screens, browsers = self.context.screens, self.context.browsers
        plan = Painted(room_plan, height=130)
        if len(screens.monitors) > 1 and not screens.only_one:
            words = tr("Turn the screen with the secret words away from the room. Each screen remembers its role.")
            cable = [plan, text(words), *map(self._roles_of, screens.monitors), self._refusal()]
        else:
            cable = [] if screens.two else [None if browsers.screens else plan, *self._cable_advice()]
        enough = tr(
            "One screen is enough to play: before each word the clock waits and everyone looks away. With a real "
            "hat, or with the words on a phone, nobody has to."
        )
        if screens.over_a_call:
            return *self._call(), *cable, *self._browsers()
        return *cable, *self._browsers(), *self._call(), None if screens.two else hint(enough)

    def _cable_advice(self) -> list[Item]:
        advice = tr("The app was started with --one-screen.") if self.context.screens.only_one else how_to_extend()
        offer = tr("Make the TV a second screen, and the words stay on the laptop. Quitting the app puts it back.")
        wireless = tr("AirPlay and Miracast work like a cable, if they extend the picture and do not repeat it.")
        return [
            heading(tr("By cable"), 19, theme.colours.accent),
            self._refusal() or text(offer if offers_to_extend(self.context) else f"{advice} {wireless}"),
        ]

    def _browsers(self) -> list[Item]:
        browsers, screens = self.context.browsers, self.context.screens
        has_room = len(browsers.screens) < MOST_SCREENS
        note = tr("A TV with a browser, a tablet or a laptop on this Wi-Fi shows the stage: score, clock and drawing.")
        full = tr("There can be {n} at most. Remove one to add another.", n=MOST_SCREENS)
        add = Button(
            tr("Add a screen"), lambda: AddBrowserDialog(self.context).open(), icon="plus", enabled=has_room, height=50
        )
        off = Button(tr("Switch off"), browsers.forget_all, "flat", height=50)
        words = column(heading(tr("With no cable"), 19, theme.colours.accent), text(note if has_room else full), gap=4)
        private = Switch(
            tr("Only the performer sees the laptop"),
            tr("The words stay up on it, and nobody looks away."),
            screens.two and not screens.in_doubt,
            lambda on: screens.make_private() if on else screens.use_one(),
            enabled=not screens.cast.private.mirrored,
        )
        return [
            row((words, 1), off if browsers.on or browsers.screens else None, add),
            grid(starmap(self._browser, enumerate(browsers.screens, 1)), 2, 6) if browsers.screens else None,
            private if browsers.screens and not (screens.tv or screens.over_a_call) else None,
        ]

    def _browser(self, number: int, screen: Screen) -> Panel:
        if not screen.present:
            state = tr("away")
        elif screen.sounds:
            state = tr("plays the sounds")
        else:
            state = tr("connected") if screen.can_sound else tr("press OK on it for sound")
        size = "{}×{}".format(*screen.size) if screen.size else ""
        name = " · ".join(filter(None, (browser_name(number), tr("far guest") if screen.far else size)))
        colour = theme.colours.muted if screen.present else theme.colours.penalty
        remove = partial(self.context.browsers.remove, screen.key)
        words = column(Line(name, 18, face="strong"), Line(state, 16, colour), gap=0)
        button = Button(tr("Remove"), remove, "flat", icon="x", bare=True, height=40)
        return Panel(row((words, 1), button, margin=10), radius=12)

    def _call(self) -> list[Item]:
        on = self.context.screens.over_a_call
        note = tr("The score, the clock and the drawing go into a window to share in the call.")
        advice = tr(
            "In the call, share the window “{title}”, with its sound. Never share the whole screen: the words are on "
            "it.",
            title=title_for_sharing(),
        )
        plainly = tr("Whoever performs sits at this laptop, or you send them each word in a private message.")
        tunnel = tr("With a tunnel of your own, words can go to their phones: see “Phones”, “Guests who are far away”.")
        can = not self.context.screens.cast.private.mirrored
        switch = Switch(tr("Over a call"), note, on, self._switch_call, enabled=can)
        return [switch, text(advice), text(plainly), hint(tunnel)] if on else [switch]

    def _switch_call(self, on: bool) -> None:
        self.context.browsers.arrangement.update(over_a_call=on)
        if on and self.context.screens.tv is None:
            self.context.screens.make_private()

    def buttons(self) -> Sequence[Item]:
        swap = Button(tr("Swap the screens"), self.context.screens.swap, icon="arrow-left-right", key="F10", height=54)
        extend = Button(tr("Make it a second screen"), partial(end_the_mirror, self.context), icon="tv", height=54)
        return (
            swap if self.context.screens.tv else None,
            extend if offers_to_extend(self.context) else None,
            STRETCH,
            self.main_button(tr("Done")),
        )

    def _refusal(self) -> Item:
        words = tr("The system did not let the app change the screens.")
        return complaint(f"{words} {how_to_extend()}" if self.context.mirror.refused else "")

    def _roles_of(self, monitor: Monitor) -> Item:
        screens, size = self.context.screens, monitor.screen.size() * monitor.screen.devicePixelRatio()
        numbered = tr("Screen {n}", n=screens.monitors.index(monitor) + 1)
        name = tr("The laptop's own screen") if monitor.built_in else monitor.screen.model() or numbered
        here = tr("this screen") if monitor == screens.cast.private else ""
        details = " · ".join(filter(None, (f"{size.width()}×{size.height()}", here)))
        held = {screens.cast.private: Role.PRIVATE, screens.cast.stage: Role.STAGE} if screens.tv else {}
        roles = {Role.STAGE: tr("For everyone"), Role.PRIVATE: tr("Secret words")}
        return row(
            (column(Line(name, 19, face="strong"), hint(details), gap=0), 1),
            choices(roles, held.get(monitor), partial(screens.assign, monitor)),
        )
