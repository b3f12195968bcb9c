"""The legs and the clock, read from the record's set-up."""

from shlyapa_qt.engine import fields
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.ledger import NO_TURN
from shlyapa_qt.engine.speed.state import SpeedState
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import MAX_SECONDS, TimeTable
from shlyapa_qt.i18n import tr

MAX_LEGS = 10
MAX_SKIPS = 99


def opening_state(state: State, record: Json, printed_table: TimeTable) -> SpeedState:
    legs = fields.as_filled_list(record.get("stages"), "stages")
    require(len(legs) <= MAX_LEGS, tr("A game has at most {most} stages.", most=MAX_LEGS))
    require(not record.get("variants"), tr("The speed game has no variants."))
    return SpeedState(
        **vars(state),
        legs=tuple(fields.as_term(mode, "stages", Mode) for mode in legs),
        seconds=fields.as_integer(record.get("seconds"), "seconds", 1, MAX_SECONDS),
        skips=0 if record.get("skips") is None else fields.as_integer(record["skips"], "skips", 0, MAX_SKIPS),
        words=state.hat,
        all_told=state.ledger.with_words(state.hat, NO_TURN),
    )
