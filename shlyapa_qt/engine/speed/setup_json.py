"""The legs and the clock, read from the record's set-up."""

from shlyapa_qt.engine import fields
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.ledger import NO_TURN
from shlyapa_qt.engine.setup_json import SINCE_VERSION_3
from shlyapa_qt.engine.speed.state import SpeedState
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import ANY_SKIPS, MAX_SECONDS, TimeTable
from shlyapa_qt.i18n import tr

MAX_LEGS = 10


MAX_TARGET = 9999
MAX_MINUTES = 9999


def opening_state(state: State, record: Json, printed_table: TimeTable) -> SpeedState:
    legs = fields.as_filled_list(record.get("stages"), "stages")
    require(len(legs) <= MAX_LEGS, tr("A game has at most {most} stages.", most=MAX_LEGS))
    require(not record.get("variants"), tr("The speed game has no variants."))
    new = {name: record.get(name) for name in SINCE_VERSION_3 if record["version"] >= 3}
    require(
        len(legs) == 1 or not any(new.values()),
        tr("“target”, “minutes”, “skip_cost” and “open_last_try” are for a game of one stage."),
    )
    open_last_try = fields.as_flag(new.get("open_last_try"), "open_last_try", False)
    require(state.teams or not open_last_try, tr("The last try can be open only in a game of teams."))
    target, minutes = _optional(new, "target", 1, MAX_TARGET), _optional(new, "minutes", 1, MAX_MINUTES)
    return SpeedState(
        **vars(state),
        legs=tuple(fields.as_term(mode, "stages", Mode) for mode in legs),
        seconds=fields.as_integer(record.get("seconds"), "seconds", 1, MAX_SECONDS),
        skips=_optional(record, "skips", 0, ANY_SKIPS) or 0,
        skip_cost=_optional(new, "skip_cost", 0, 1) or 0,
        open_last_try=open_last_try,
        target=target,
        minutes=minutes,
        refills=len(legs) == 1 and any((state.last_round, target, minutes)),
        words=state.hat,
        all_told=state.ledger.with_words(state.hat, NO_TURN),
    )


def _optional(record: Json, name: str, least: int, most: int) -> int | None:
    return None if record.get(name) is None else fields.as_integer(record[name], name, least, most)
