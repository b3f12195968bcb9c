"""The pieces of the box, read from the record's set-up."""

from shlyapa_qt.engine import fields, piece_json
from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.pile import pile_of
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.values import TimeTable


def read_variants(value: object) -> frozenset[Variant]:
    return frozenset(
        fields.as_term(name, "variants", Variant) for name in fields.as_list(value, "variants", optional=True)
    )


def opening_state(state: State, record: Json, printed_table: TimeTable) -> BoxedState:
    own_table = {} if record.get("time_table") is None else piece_json.read_time_table(record["time_table"])
    return BoxedState(
        **vars(state),
        variants=read_variants(record.get("variants")),
        dealt_relaxed=record.get("relaxed") is True,
        relaxed=record.get("relaxed") is True,
        time_table={**printed_table, **own_table},
        cards=pile_of(piece_json.read_cards(record.get("cards"))),
        conditions={mode: pile_of(deck) for mode, deck in piece_json.read_conditions(record.get("conditions")).items()},
    )
