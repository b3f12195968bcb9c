"""Between turns: whose card it is, who is next, and what has just been played."""

from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.terms import Fate
from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.public.pictures import told_picture
from shlyapa_qt.ui.games.boxed.heading import top
from shlyapa_qt.ui.games.boxed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel, Piece, icon_piece
from shlyapa_qt.ui.paint.geometry import Box, overflow, stack
from shlyapa_qt.ui.paint.pictured_word import beside_picture
from shlyapa_qt.ui.stage.parts import header
from shlyapa_qt.ui.stage.parts.meaning import explained
from shlyapa_qt.ui.stage.props import Prop, label
from shlyapa_qt.ui.stage.scenes import lobby
from shlyapa_qt.ui.stage.scenes.between_turns import CARD, SIDE, first_turn, next_up, panel

MOST_SLIPS = 5


def ready(broadcast: Broadcast) -> list[Prop]:
    view, colours = view_of(broadcast), theme.colours
    heading = header.title(tr("Practice turn") if broadcast.status.practice else captions.turn_number(view))
    whose = tr("For the team “{name}”", name=view.side_named(view.side).label) if view.in_teams else tr("On stage")
    name = label("name", Box(570, 300, 780, 216), view.label(view.performer), 150, colours.text, "display")
    following = view.label(view.next_performer)
    props = [
        *top(view, broadcast.status, heading),
        Prop("deck", CARD.moved(0, 50), _deck, (view.cards_left,), -2, action="next"),
        label("whose", Box(560, 226, 800, 60), whose, 44, colours.muted),
        name._replace(key=f"name:{view.performer}", enter="pop"),
        Prop("prompt", Box(610, 548, 700, 100), game_pieces.prompt, (tr("Reveal a card"),), action="next"),
        Prop("next", Box(560, 690, 800, 60), next_up, (following,)),
    ]
    if view.timekeeper:
        keeper = view.side_named(view.timekeeper).label
        keeper = tr("the team “{name}”", name=keeper) if view.in_teams else keeper
        props.append(Prop("timekeeper", Box(560, 756, 800, 50), _timekeeper, (keeper,)))
    if broadcast.status.practice:
        props = [prop for prop in props if prop.key != "next"]
    if broadcast.invitation:
        return [*props, Prop("invitation", Box(1412, 250, 384, 464), lobby.invite, (broadcast.invitation,))]
    if view.last_turn:
        last = view.last_turn
        pictures = tuple(told_picture(view, last, slip) for slip in last.slips)
        return [*props, Prop("last", SIDE, _last_turn, (last, view.label(last.performer), pictures))]
    return [*props, Prop("first", SIDE, first_turn, (_first_steps(view),))]


def _timekeeper(easel: Easel, box: Box, name: str) -> None:
    colours = theme.colours
    caption = Piece(tr("Timekeeper and referee:"), 30, colours.muted)
    easel.row(box, [icon_piece("timer", 32, colours.muted), caption, Piece(name, 30, colours.text, "strong")], 10)


def _deck(easel: Easel, box: Box, cards: int) -> None:
    for depth in range(min(cards, 3) - 1, 0, -1):
        easel.box(box.moved(5 * depth, 5 * depth), theme.VELVET, 28, theme.GOLD_EDGE)
    game_pieces.card_back(easel, box, "hat")
    easel.text(box.band(330, 60, 40), tr("Shlyapa"), 50, theme.CREAM, "display")


def _first_steps(view: BoxedView) -> tuple[str, ...]:
    return (
        tr("The card says whether to explain, draw or mime"),
        tr("Take a slip from your hat and show it to nobody") if view.paper else tr("Only the performer sees the word"),
        tr("The performer's team guesses aloud") if view.in_teams else tr("Everyone else guesses aloud, for +1 a word"),
    )


def _last_turn(easel: Easel, box: Box, turn: BoxedTurnView, performer: str, pictures: tuple[bytes | None, ...]) -> None:
    colours = theme.colours
    panel(easel, box, tr("Previous turn"))
    total = Piece(signed(turn.total), 44, colours.penalty if turn.total < 0 else colours.accent, "display")
    mode = icon_piece(captions.MODE_ICONS[turn.mode], 44, colours.mode(turn.mode))
    easel.row(box.band(78, 64, 24), [mode, Piece(performer, 40, colours.text, "strong"), total], 14)
    earlier, slips = overflow(list(enumerate(turn.slips)), MOST_SLIPS)
    rows = stack(len(slips) + bool(earlier), box.band(166, box.h - 196, 26), 18, 132)
    if earlier:
        texts = [captions.slip_text(slip, index) for index, slip in earlier]
        easel.text(rows.pop(0).inset(0, -8), captions.more_words(texts), 26, colours.muted)
    for (index, slip), row in zip(slips, rows, strict=True):
        if slip.meaning:
            explained(easel, row.inset(0, -6), captions.slip_text(slip, index), slip.level, slip.meaning)
            continue
        game_pieces.slip(easel, row, slip.level)
        rest = beside_picture(easel, row, pictures[index])
        easel.text(rest.band(0.06 * row.h, 0.58 * row.h, 22), captions.slip_text(slip, index), 40, theme.INK, "display")
        mark = icon_piece("check" if slip.fate == Fate.GUESSED else "x", 24, theme.CAPTION)
        easel.row(rest.band(0.62 * row.h, 0.32 * row.h), [mark, Piece(captions.fate(slip), 26, theme.CAPTION)], 6)
