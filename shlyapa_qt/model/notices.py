"""What the stage tells the room about a move that it could not otherwise see."""

from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.state import State
from shlyapa_qt.i18n import signed, tr


def notice_for(move: Json, before: State, after: State) -> str:
    def label(field: str) -> str:
        return after.player(move[field]).label

    match move["do"]:
        case "undo" if after.phase == "playing" and _replaced(after) > _replaced(before):
            return tr("Undone. Everyone has seen that word, so it is replaced")
        case "undo":
            return tr("The last step is undone")
        case "redo" if _replaced(after) > _replaced(before):
            return tr("The step is restored, and the word is replaced")
        case "redo":
            return tr("The step is restored")
        case "replace":
            return tr("The word is replaced")
        case "adjust":
            return f"{after.side_label(move['side'])} {signed(move['points'])}: {move['note']}"
        case "correct":
            return tr("Turn {n} is corrected", n=move["turn"])
        case "join":
            return tr("{name} joins the game", name=label("player"))
        case "status" if move["status"] == "playing":
            return tr("{name} is back in the game", name=label("player"))
        case "status" if move["status"] == "sitting_out":
            return tr("{name} sits out", name=label("player"))
        case "status":
            return tr("{name} leaves; the points stay", name=label("player"))
        case "transfer":
            return tr("{name} moves to the team “{team}”", name=label("player"), team=after.team(move["team"]).label)
        case "skip":
            return tr("Turn skipped: {name}", name=before.side_label(before.up))
        case "confirm" if not after.teams and any(slip.guessed and not slip.by for slip in before.current.slips):
            return tr("Nobody got the point for a word. It can be given in “Turns and points”")
        case "last_round":
            return tr("Last round!")
        case "one_more_round":
            return tr("One more round!")
    return ""


def _replaced(state: State) -> int:
    return sum(slip.replaced for slip in state.turn.slips) if state.turn else 0
