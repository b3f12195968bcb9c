"""What the stage tells the room about a move that it could not otherwise see."""

from shlyapa_qt.engine.disclosure import turn_numbers
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Move, Presence
from shlyapa_qt.i18n import signed, tr


def notice_for(move: Json, before: State, after: State) -> str:
    def label(field: str) -> str:
        return after.player(move[field]).label

    match Move(move["do"]):
        case Move.UNDO:
            return tr("The last step is undone")
        case Move.REDO:
            return tr("The step is restored")
        case Move.ADJUST:
            return f"{after.side_label(move['side'])} {signed(move['points'])}: {move['note']}"
        case Move.CORRECT:
            return tr("Turn {n} is corrected", n=turn_numbers(after)[move["turn"] - 1])
        case Move.JOIN:
            return tr("{name} joins the game", name=label("player"))
        case Move.STATUS if move["status"] == Presence.PLAYING:
            return tr("{name} is back in the game", name=label("player"))
        case Move.STATUS if move["status"] == Presence.SITTING_OUT:
            return tr("{name} sits out", name=label("player"))
        case Move.STATUS:
            return tr("{name} leaves; the points stay", name=label("player"))
        case Move.TRANSFER:
            return tr("{name} moves to the team “{team}”", name=label("player"), team=after.team(move["team"]).label)
        case Move.SKIP:
            return tr("Turn skipped: {name}", name=before.side_label(before.up))
        case Move.LAST_ROUND:
            return tr("Last round!")
        case Move.PLAY_OFF:
            return tr("A play-off! One more turn for each who shares first place")
        case Move.ONE_MORE_ROUND:
            return tr("One more round!")
    return ""


def hint_notice(state: State) -> str:
    return tr("{name} takes a hint", name=state.player(state.current.performer).label)
