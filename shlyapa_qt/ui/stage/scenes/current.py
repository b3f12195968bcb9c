"""Which props stand on the stage at this moment."""

from collections.abc import Mapping
from typing import NamedTuple

from shlyapa_qt.engine.terms import Mode, Move, Phase
from shlyapa_qt.engine.views import PublicView, TurnView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import ON_THE_LAPTOP, Broadcast
from shlyapa_qt.model.public.offer import Offers, digits_work
from shlyapa_qt.model.terms import Hold, Pause, Place, Spot
from shlyapa_qt.ui.paint.key_names import key_name
from shlyapa_qt.ui.stage.parts import header
from shlyapa_qt.ui.stage.parts.photos import Album
from shlyapa_qt.ui.stage.parts.scoreboard import scoreboard
from shlyapa_qt.ui.stage.props import Prop
from shlyapa_qt.ui.stage.scenery import Theatre
from shlyapa_qt.ui.stage.scenes import lobby
from shlyapa_qt.ui.stage.scenes.ceremony import ceremony
from shlyapa_qt.ui.stage.scenes.lesson import lesson
from shlyapa_qt.ui.stage.scenes.repertoire import Scenes, ScenesOf


class Direction(NamedTuple):
    """What a scene depends on besides the broadcast."""

    scenes_of: ScenesOf
    theatre: Theatre
    # "tv", "far" (a stage with no cable), "laptop" (a copy beside the controls), "call" (that copy, while the stage is
    # shared in a call) or "alone" (the only screen).
    venue: str
    album: Album
    before: Mapping[str, Prop]


def scene(broadcast: Broadcast, direction: Direction) -> list[Prop]:
    theatre, name = direction.theatre, broadcast.shown_scene
    if name == Place.SETUP:
        waiting = lobby.interval() if broadcast.resuming else lobby.lobby(broadcast.lobby, broadcast.invitation)
        props = theatre.staged(waiting)
        return [*props, Prop("which-screen", theatre.board, lobby.which_screen, (direction.venue != "far",))]
    if name == Place.LESSON and (briefing := broadcast.briefing):
        pages = direction.scenes_of(briefing.kind).lesson(briefing)
        props, floor = lesson(pages, broadcast.lesson_page, theatre.board)
        return theatre.staged(props) + floor
    if result := broadcast.finale:
        return ceremony(broadcast, result, theatre, direction.album)
    view, scenes = broadcast.game, direction.scenes_of(broadcast.game.kind)
    if view.turn is None or name == Phase.PREPARE:
        props = scenes.before_the_start(broadcast)
    elif name == Phase.PLAYING:
        props = scenes.play(broadcast, view.turn)
    else:
        props = scenes.summary(broadcast, view.turn, direction.album)
    if devices := _devices(broadcast):
        props = [*props, header.phone_tag(devices)]
    buttons = broadcast.offers if direction.venue == "alone" else Offers()
    props = theatre.staged(props) + scoreboard(view, theatre.board, direction.before, buttons)
    icon, text, loud = _announcement(broadcast, scenes, direction.venue)
    return [*props, header.ribbon(text, icon, theatre.floor, loud=loud)] if text else props


def _devices(broadcast: Broadcast) -> str:
    """Which phone has the word, and which device the buttons."""
    view, status, marker = broadcast.game, broadcast.status, broadcast.status.named_marker
    word_on_phone = view.phase == Phase.PLAYING and status.on_phone and not view.paper
    lines = [captions.word_on_phone(status.phone_owner)] if word_on_phone else []
    if status.marker is None and len(status.markers) > 1:
        return captions.starter_marks()
    if marker is None or broadcast.shown_scene == Phase.REVIEW:
        return "".join(lines)
    if word_on_phone and marker != ON_THE_LAPTOP and marker.owner == status.phone_owner:
        return captions.word_and_buttons(marker)
    return " · ".join([*lines, captions.who_marks(marker)])


def _announcement(broadcast: Broadcast, scenes: Scenes[TurnView], venue: str) -> tuple[str, str, bool]:
    """An icon, a line for the room, and whether it is news."""
    view, status, turn = broadcast.game, broadcast.status, broadcast.game.turn
    if status.asks_about_screen:
        return "laptop", tr("The screens have changed. Answer the question on the other one"), True
    if status.asks_for_guesser:
        return "user-round-check", captions.unowned_point(), True
    if status.late_guess and turn and turn.mode == Mode.DRAW:
        return "timer", captions.after_the_buzzer(status.last_try), True
    if status.notice:
        return "sparkles", status.notice, True
    if status.paused == Pause.SCREEN and venue == "alone":
        return "tv", tr("There is one screen now. Check the cable, or play on with this one"), True
    if turn is None and view.contenders:
        return "swords", captions.play_off(view), False
    if turn is None and view.closing_round:
        return "flag", tr("Last round!"), False
    if turn is None:
        return "laptop" if venue in ("laptop", "call") else "tv", _which_screen(view, venue), False
    if aside := scenes.aside(broadcast, turn):
        return aside
    if (broadcast.shown_scene == Phase.PLAYING or Move.STEAL in view.legal) and (authors := turn.slips[-1].authors):
        by = captions.written_by(view, authors)
        barred = set(authors) - set(turn.slips[-1].may_guess) - {turn.performer}
        return "pencil-line", f"{by}. {tr('Authors do not guess!')}" if barred else by, True
    return "user-round-check", _question(broadcast) if venue == "alone" else "", False


def _question(broadcast: Broadcast) -> str:
    """On a single screen the scoreboard's names are the buttons."""
    names = [offer for offer in broadcast.offers.at(Spot.NAMES) if offer.enabled]
    if any(offer.on for offer in names):
        return (
            tr("Guessed together? Click the others too. A wrong name is put right at the top")
            if broadcast.status.hold == Hold.APPLAUSE
            else ""
        )
    if not names or broadcast.status.hold == Hold.COUNTING:
        return ""
    if digits_work(broadcast.game):
        return tr("Who guessed? Click the name, or press its number")
    return tr("Who guessed? Click the name")


def _which_screen(view: PublicView, venue: str) -> str:
    if view.turns_played or view.paper or venue in ("alone", "far"):
        return ""
    if venue == "tv":
        return tr("This screen is for everyone. If it is the laptop, press {key}", key=key_name("F10"))
    if venue == "call":
        return tr("The secret words will be here: do not share this window")
    return tr("The secret words will be here: turn this screen away from the room")
