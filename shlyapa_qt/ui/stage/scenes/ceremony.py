"""Which act of the finale stands on the stage."""

from shlyapa_qt.engine.finale import Finale
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.terms import Act
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel, gradient, key_piece
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.stage.parts.photos import Album
from shlyapa_qt.ui.stage.props import Prop, label
from shlyapa_qt.ui.stage.scenery import Theatre
from shlyapa_qt.ui.stage.scenes import awards, finale, gallery
from shlyapa_qt.ui.stage.scenes.recap import recap
from shlyapa_qt.ui.stage.scenes.total import total

_ONWARD = Box(1584, 340, 228, 220)


def ceremony(broadcast: Broadcast, result: Finale, theatre: Theatre, album: Album) -> list[Prop]:
    show, programme, board = broadcast.show, broadcast.programme, theatre.board
    coming = programme.after(show)
    step = captions.act_name(coming or Act.PODIUM)
    done = programme.ends(show)
    onward = [Prop("onward", _ONWARD, _onward, (step,), enter="pop", delay=1500, action="next")] if done else []
    if show.act == Act.GALLERY:
        wall = gallery.gallery(programme.exhibits, show, album) + onward
        return theatre.staged(wall) + gallery.plaque(programme.exhibits, show, board)
    if show.act == Act.AWARDS:
        wall = awards.handing_over(programme.awards, show) + onward
        return theatre.staged(wall) + awards.shelf(programme.awards, board, show.item + show.named)
    if show.act == Act.RECAP:
        note = tr("{n} of {all}", n=show.item + 1, all=len(programme.recap))
        page = recap(programme.recap[show.item], show.item)
        return theatre.staged(page) + _floor(board, note, step if done else tr("Next"))
    if show.act == Act.TOTAL:
        note = captions.games_so_far(programme.totals)
        return theatre.staged(total(programme.totals)) + _floor(board, note, step)
    props = finale.finale_scene(result, programme.own_exhibits, album, theatre.floor)
    if result.can_play_off:
        return props + _play_off(board, step if coming else "")
    if awards_fill_the_floor(broadcast):
        return props + awards.shelf(result.awards, board)
    return props + _floor(board, finale.totals(result), step if coming else "")


def awards_fill_the_floor(broadcast: Broadcast) -> bool:
    """Then the podium has no room to offer the next act."""
    result = broadcast.finale
    return bool(result and result.awards and not result.can_play_off and Act.AWARDS in broadcast.show.seen)


def _onward(easel: Easel, box: Box, step: str) -> None:
    game_pieces.gold_plate(easel, box, 22, 6)
    easel.icon("arrow-right", box.w / 2, 40, 44)
    easel.text(box.band(68, 84, 14), step, 30, theme.INK, "display")
    easel.row(box.band(158, 46), [key_piece(tr("Space"), 24, theme.INK)])


def _play_off(board: Box, step: str) -> list[Prop]:
    plate = around(board.x + 496 if step else board.centre[0], board.centre[1], 960, 104)
    offer = Prop("play-off", plate, _challenge, enter="pop", delay=1200, action="play_off")
    return [offer, *_floor(board, "", step)] if step else [offer]


def _challenge(easel: Easel, box: Box) -> None:
    easel.raised(box, gradient(box, "#C42A4D", theme.CRIMSON), 18, 6, theme.VELVET)
    easel.icon("swords", 64, box.h / 2, 60, theme.GOLD)
    words = Box(116, 0, box.w - 136, box.h)
    easel.text(words.band(8, 50), tr("A tie! Play it off?"), 40, theme.CREAM, "display", LEFT)
    easel.text(words.band(58, 38), tr("One more turn for each who shares first place"), 28, theme.CREAM, align=LEFT)


def _floor(board: Box, note: str, step: str) -> list[Prop]:
    """A line about the act, and what Space brings on."""
    if not step:
        return [label("note", board, note, 36, theme.colours.muted)]
    prompt = around(board.x + board.w - 336, board.centre[1], 640, 88)
    return [
        label("note", Box(board.x + 16, board.y, board.w - 720, board.h), note, 36, theme.colours.muted, align=LEFT),
        Prop(f"step:{step}", prompt, game_pieces.prompt, (step,), enter="fade", delay=1200, action="next"),
    ]
