"""The host's controls once the game is over."""

from collections.abc import Callable, Iterator
from functools import partial

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.finale.ceremony import SUSPENSE_MS
from shlyapa_qt.model.planning.plan import PlanError
from shlyapa_qt.model.presses.gate import NEXT
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.recap import Verdict
from shlyapa_qt.model.terms import Act
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.controls.control import Control
from shlyapa_qt.ui.dialogs.picture import PictureDialog
from shlyapa_qt.ui.dialogs.questions import Message
from shlyapa_qt.ui.stage.scenes.ceremony import awards_fill_the_floor

BACK, LEAVE = "back", "leave"
_ICONS = {
    Act.PODIUM: "trophy",
    Act.AWARDS: "award",
    Act.RECAP: "book-open",
    Act.TOTAL: "chart-no-axes-column",
    Act.GALLERY: "images",
}


def after_the_game(context: Context) -> Iterator[Control]:
    evening, broadcast = context.evening, context.evening.broadcast
    exhibits, totals = broadcast.programme.exhibits, broadcast.programme.totals
    save = Control(
        "save",
        tr("Save the pictures") if exhibits or totals else tr("Save the picture"),
        lambda: PictureDialog(context, evening.session.game, exhibits, totals, broadcast.show.act).open(),
        "image",
    )
    again = Control("again", tr("Play again"), evening.back_to_setup, "rotate-ccw")
    if broadcast.show.act == Act.PODIUM:
        yield again
        yield from _after_a_list(context)
        yield from _on_the_podium(context, save)
    else:
        yield from _in_an_act(context)
        yield from _after_a_list(context)
        yield save
        yield again


def _after_a_list(context: Context) -> Iterator[Control]:
    evening, broadcast = context.evening, context.evening.broadcast
    pages, show = broadcast.programme.recap, broadcast.show
    # It starts a game, so it comes first: what follows it moves as the show goes on.
    if pages and pages[0][0].verdict < Verdict.GUESSED and show.act in (Act.PODIUM, Act.RECAP):
        yield _playing_on(context, "missed_words", tr("Play the missed ones"), evening.play_the_missed, "repeat")
    if pages and show.act == Act.PODIUM:
        key = NEXT if broadcast.programme.after(show) == Act.RECAP else str(Act.RECAP)
        yield Control(key, captions.act_name(Act.RECAP), partial(evening.ceremony.go_to, Act.RECAP), _ICONS[Act.RECAP])


def _on_the_podium(context: Context, save: Control) -> Iterator[Control]:
    evening, broadcast = context.evening, context.evening.broadcast
    coming = broadcast.programme.after(broadcast.show)
    if broadcast.finale and broadcast.finale.can_play_off:
        play_off = _playing_on(context, "play_off", tr("Play-off"), evening.extension.play_off, "swords")
        yield play_off._replace(in_bar=False)  # The stage has it.
    yield save if coming else save._replace(key=NEXT)
    for act in (Act.GALLERY, Act.TOTAL, Act.AWARDS):
        if broadcast.programme.length(act):
            key = NEXT if act == coming else str(act)
            go, on_stage = partial(evening.ceremony.go_to, act), act == coming and not awards_fill_the_floor(broadcast)
            yield Control(key, captions.act_name(act), go, _ICONS[act], in_bar=not on_stage)
    if evening.extension.can_add_round:
        yield _playing_on(context, "one_more_round", tr("One more round"), evening.extension.one_more_round, "plus")


def _in_an_act(context: Context) -> Iterator[Control]:
    ceremony, broadcast = context.evening.ceremony, context.evening.broadcast
    show = broadcast.show
    if show.act != Act.TOTAL:
        yield Control(BACK, tr("Back"), ceremony.back, "arrow-left", enabled=show.item > 0)
    if show.act in SUSPENSE_MS:
        label, icon = (tr("Continue"), "play") if show.held else (tr("Pause"), "pause")
        yield Control("hold", label, partial(ceremony.hold, not show.held), icon)
    leave = partial(ceremony.go_to, Act.PODIUM)
    on_stage = show.act == Act.TOTAL and not broadcast.programme.after(show)
    yield Control(LEAVE, captions.act_name(Act.PODIUM), leave, _ICONS[Act.PODIUM], shortcut="Esc", in_bar=not on_stage)
    if show.act == Act.TOTAL:
        coming = broadcast.programme.after(show) or Act.PODIUM
        yield Control(NEXT, captions.act_name(coming), ceremony.forward, in_bar=False)
    else:
        yield Control(NEXT, tr("Next"), ceremony.forward)


def _playing_on(context: Context, key: str, label: str, reopen: Callable[[], None], icon: str) -> Control:
    def act() -> None:
        try:
            reopen()
        except PlanError as error:
            Message(context, label, str(error)).open()

    return Control(key, label, act, icon)
