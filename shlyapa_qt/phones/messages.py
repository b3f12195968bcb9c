"""All that a phone and the app say to each other. `to_json` gives the form in which it travels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from shlyapa_qt.drawing.strokes import Tool
from shlyapa_qt.engine.terms import Level
from shlyapa_qt.model.public.offer import Press

# From a phone. `reading.py` checks them.


class Hello(NamedTuple):
    device: str
    number: int  # It grows with each connection of the device.


class Ping(NamedTuple):
    pass


class Entry(NamedTuple):
    text: str
    ticked: bool


class Tap(NamedTuple):
    id: int
    key: str
    press: Press | None  # What the button carried, if it is one of the game's.
    entries: list[Entry]
    kept: bool = False  # It was made while there was no connection, or went unanswered.


class Nib(NamedTuple):
    tool: Tool
    colour: str
    width: float  # As chosen, without what an eraser adds.


class Pen(NamedTuple):
    sheet: str
    line: int
    down: bool
    up: bool
    points: list[tuple[float, float, float]]  # x and y in 0..1, and seconds.
    nib: Nib | None = None  # It comes with `down`, since the pad's own pen may have changed by then.


FromPhone = Hello | Ping | Tap | Pen


# The parts of blocks.

Tone = Literal["", "gold", "plain", "grave", "small"]


class Face(TypedDict, total=False):
    """How a button looks and behaves."""

    press: Press  # For one of the game's. The phone sends it back as it is.
    icon: str
    hint: str
    cost: str
    tone: Tone
    off: bool
    on: bool | None  # None unless it shows a mark.
    patient: bool  # A tap with no connection is kept, and sent later.
    more: bool  # It lies in the menu.
    wordless: bool
    countdown: bool  # It shows a mime's seconds to read.
    settles: float  # The seconds for which it ignores taps after a change.
    colour: str
    nib: float
    together: "Button"  # What it is while "Together" is on.


class Button(Face):
    key: str
    label: str


class Popup(TypedDict, total=False):
    """The button that opens a group of buttons."""

    icon: str
    hint: str
    tone: Literal["gold"]
    off: bool
    stays: float  # Seconds, after a choice.


class Row(TypedDict):
    label: str
    value: NotRequired[str]
    hint: NotRequired[str]
    gain: NotRequired[str]
    icon: NotRequired[str]
    up: NotRequired[bool]  # It is this side's turn.
    own: NotRequired[bool]


class Alarm(TypedDict):
    title: str
    text: str


class Brush(TypedDict):
    tool: Tool
    colour: str
    width: float  # As painted.
    nib: Nib


Style = Literal["list", "names", "lone", "step", "next", "tiles", "chips", "bar", "pens", "quiet"]

# The blocks of a page. `resources/phone/blocks.js` draws them.


@dataclass
class Heading:
    icon: str
    title: str
    text: str = ""
    total: str = ""  # The points of a turn, which stay in sight however long its summary is.
    clock: bool = False
    seconds: int | None = None  # Of the whole turn.
    alarm: Alarm | None = None
    buttons: Sequence[Button] = ()


@dataclass
class Banner:
    icon: str
    title: str
    text: str


@dataclass
class Note:
    text: str
    icon: str


@dataclass
class Card:
    icon: str
    title: str
    text: str = ""
    time: str = ""
    back: bool = False


@dataclass
class Die:
    face: int
    label: str
    value: str


@dataclass
class Conditions:
    rows: list[Row]
    lost: bool


@dataclass
class Bill:
    rows: list[Row]
    label: str
    value: str


@dataclass
class Scores:
    rows: list[Row]
    title: str = ""
    wide: bool = False


@dataclass
class Slip:
    text: str
    caption: str = ""
    secret: bool = False  # It stands in the place of a word that it does not show.
    urgent: bool = False
    level: Level | None = None
    veil: str = ""  # The label of what covers the word until it is tapped.
    picture: str = ""
    meaning: str = ""
    buttons: Sequence[Button] = ()


@dataclass
class Buttons:
    buttons: list[Button]
    style: Style = "list"
    title: str = ""
    label: str = ""  # For a popup, or a screen reader.
    popup: Popup | None = None
    folded: bool = False
    opened: bool = False
    asks: bool = False  # It holds a question that is still open.
    insists: bool = False


@dataclass
class Last:
    """The last guessed word."""

    word: int | None
    text: str
    by: str
    buttons: list[Button]
    together: str
    empty: str
    tall: bool


@dataclass
class Form:
    fields: list[str]
    submit: str
    most: int  # Characters in a field.
    text: str = ""
    capitals: bool = False
    tick: str = ""
    hint: str = ""
    long: bool = False
    draft: str | None = None  # Under which name the phone keeps what is typed, if not the form's own.
    fleeting: bool = False  # That is forgotten once the form is left.


@dataclass
class Pad:
    label: str
    hint: str
    sheet: str
    pen: Brush | None


@dataclass
class Picture:
    address: str
    label: str


@dataclass
class Download:
    address: str
    file: str
    label: str
    iphone: str


@dataclass
class Rejoin:
    label: str


_Told = Heading | Banner | Note | Card | Die | Conditions | Bill | Scores | Slip | Picture
Block = _Told | Buttons | Last | Form | Pad | Download | Rejoin
Zone = Literal["head", "main", "side", "foot"]


class Placed(NamedTuple):
    zone: Zone
    name: str  # The phone redraws only those blocks, by name, that have changed.
    block: Block


# To a phone.


@dataclass
class Look:
    language: str
    light: bool
    motion: bool
    texts: dict[str, str]


@dataclass
class PageContent:
    scene: str
    mode: str
    awake: bool
    blocks: list[Placed]


@dataclass
class Clock:
    seconds: int
    reading: float | None


@dataclass
class Lease:
    now: float
    until: float


@dataclass
class Sheet:
    keep: int
    strokes: list[dict[str, object]]  # As a record holds them.


@dataclass
class Lifted:
    line: int


@dataclass
class Done:
    id: int
    refusal: str = ""
    thanks: str = ""


@dataclass
class Pong:
    pass


ToPhone = Look | PageContent | Clock | Lease | Sheet | Lifted | Done | Pong


def to_json(message: ToPhone) -> dict[str, Any]:
    if not isinstance(message, PageContent):
        return {"type": type(message).__name__.lower(), **vars(message)}
    blocks = [
        {"zone": zone, "kind": kind_of(block), "name": name, **vars(block)} for zone, name, block in message.blocks
    ]
    return {"type": "page", **vars(message), "blocks": blocks}


def kind_of(block: Block) -> str:
    return type(block).__name__.lower()
