"""The pages of the lesson, for the speed game as it has been set up."""

from collections.abc import Sequence
from functools import partial

from shlyapa_qt.engine.terms import Level, Mode
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.games.speed.description import SpeedBriefing
from shlyapa_qt.ui.games.speed import parts
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around, stack, tiles
from shlyapa_qt.ui.stage.parts import marquee
from shlyapa_qt.ui.stage.props import Prop
from shlyapa_qt.ui.stage.scenes import lesson
from shlyapa_qt.ui.stage.scenes.between_turns import CARD
from shlyapa_qt.ui.stage.scenes.lesson import Page


def pages(briefing: SpeedBriefing) -> tuple[Page, ...]:
    skips = tr("A word that is skipped goes back into the hat") if briefing.skips else tr("A word cannot be skipped")
    if briefing.skips and briefing.skip_cost:
        skips = tr("A skip costs a point")
    return (
        Page(tr("As many words as you can"), tr("Get a word across, press “Guessed”, and take the next"), _race),
        Page(
            tr("What you may and may not do"),
            f"{tr('A violation burns the word and ends the turn')}. {skips}",
            partial(lesson.bans, tuple(dict.fromkeys(briefing.legs))),
        ),
        Page(tr("Count the points"), tr("Nobody has to say who guessed"), partial(_rows, _points(briefing))),
        Page(tr("At the buzzer"), tr("So do not say what the word was!"), partial(_rows, _buzzer(briefing))),
        Page(
            tr("The same words again"),
            tr("When the hat is empty, every word goes back in. Remember them!"),
            partial(_legs, briefing.legs),
        )
        if briefing.legs[1:]
        else Page(
            tr("A slip of the finger"),
            tr("Nothing is lost: the game is saved after every word"),
            partial(_rows, _slips()),
        ),
        lesson.practice_page(),
    )


def _race() -> list[Prop]:
    sign = Box(200, 300, 560, 400)
    words = (tr("lighthouse"), tr("umbrella"), tr("camel"), tr("rainbow"))
    props = [*marquee.sign(sign, 40, 60), *marquee.digits(sign, 40, 60)]
    for index, (word, row) in enumerate(zip(words, stack(4, Box(940, 226, 560, 580), 28, 130), strict=True)):
        delay = 500 + 900 * index
        props += [
            Prop(
                f"word:{index}", row, parts.guessed_slip, (word, Level.SIMPLE), 1.5 if index % 2 else -2, "slide", delay
            ),
            Prop(
                f"coin:{index}",
                around(1600, row.centre[1], 104),
                game_pieces.coin,
                (1,),
                enter="pop",
                delay=delay + 300,
            ),
        ]
    return props


def _points(briefing: SpeedBriefing) -> tuple[tuple[str, str], ...]:
    if briefing.in_teams:
        who = ("users", tr("Only the performer's team guesses")), ("check", tr("Each word is +1 for the team"))
    else:
        who = (
            ("heart-handshake", tr("Only your partner guesses: a new one every lap")),
            ("check", tr("Each word is +1 for both of you")),
        )
    winning = tr("The highest total wins")
    if target := briefing.target:
        winning = trn("To {n} point, and the round is played out", "To {n} points, and the round is played out", target)
    return *who, ("trophy", winning)


def _buzzer(briefing: SpeedBriefing) -> tuple[tuple[str, str], ...]:
    own, open_ = tr("The guessers have 3 seconds for one last try"), tr("For 3 seconds any team may take the word")
    return (
        ("timer", tr("The performer stops at once")),
        ("target", open_ if briefing.open_last_try else own),
        ("eye-off", tr("An unguessed word goes back into the hat, still secret")),
    )


def _slips() -> tuple[tuple[str, str], ...]:
    return (
        ("undo-2", tr("Pressed too soon? “Undo” brings the word back")),
        ("pencil-line", tr("After a turn, any word can be put right")),
        ("pause", tr("“Pause” stops the clock and hides the word")),
    )


def _rows(rows: Sequence[tuple[str, str]]) -> list[Prop]:
    return [
        Prop(f"row:{n}", Box(260, 230 + 200 * n, 1400, 160), _row, row, enter="slide", delay=300 * n)
        for n, row in enumerate(rows)
    ]


def _row(easel: Easel, box: Box, icon: str, text: str) -> None:
    game_pieces.badge(easel, box._replace(w=box.h), icon, theme.GOLD)
    easel.text(Box(box.h + 44, 0, box.w - box.h - 44, box.h), text, 58, theme.colours.text, "strong", LEFT)


def _legs(legs: tuple[Mode, ...]) -> list[Prop]:
    places = tiles(len(legs), Box(140, 240, 1640, 540), 56, (CARD.w, CARD.h), 0.75)
    return [
        Prop(f"leg:{n}", box, parts.leg_card, (mode, 0), 2 if n % 2 else -2, "flip", 500 * n, back="hat")
        for n, (mode, box) in enumerate(zip(legs, places, strict=True))
    ]
