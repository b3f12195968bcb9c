"""The own words of a player who missed the start. They wait with the kept words until no turn is in play."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject

from shlyapa_qt.engine import piece_json
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.terms import Mode, Phase
from shlyapa_qt.engine.values import MODES, Word
from shlyapa_qt.model.dealing.dealer import words_of
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.words.filling import read_mix
from shlyapa_qt.words.pack_format import default_level
from shlyapa_qt.words.text import word_key


@dataclass(frozen=True)
class _Overtaken:
    """The players who were still typing when a game started. Some of their words may be in its hat already."""

    game: str = ""
    typing: dict[str, bool] = field(default_factory=dict)  # By name: False once they have handed the rest in.


class LateWords(QObject):
    def __init__(self, session: Session, planner: Planner, library: Library) -> None:
        super().__init__()
        self._session, self._planner = session, planner
        self._overtaken = Stored(library, "late_writers", _Overtaken())

    def wait_for(self, names: Iterable[str]) -> None:
        """As a game starts."""
        if recorder := self._session.recorder:
            self._overtaken.update(game=recorder.id or "", typing=dict.fromkeys(sorted(names), True))

    def writers(self) -> list[str]:
        """The labels of those who may still write."""
        return [label for label in self._latecomers().values() if self.room(label)]

    def room(self, label: str) -> int:
        """How many more words this player may write."""
        plan = self._planner.value
        name = next((name for name, other in self._latecomers().items() if other == label), None)
        if name is None:
            return 0
        if self._typing().get(name):
            return plan.own_count
        keys = {word_key(word.text) for word in words_of(self._session.game) if name in word.authors}
        keys |= {word_key(text) for text, _ in plan.kept.get(label, ())}
        return max(0, plan.own_count - len(keys))

    def take(self) -> None:
        """What has just been handed in."""
        if typing := self._typing():
            done = [name for name, label in self._latecomers().items() if label in self._planner.value.written]
            self._overtaken.update(typing=typing | dict.fromkeys(done, False))
        self._planner.keep_written()
        self.put_into_the_hat()

    def _typing(self) -> dict[str, bool]:
        recorder, overtaken = self._session.recorder, self._overtaken.value
        return overtaken.typing if recorder and recorder.id == overtaken.game else {}

    def _latecomers(self) -> dict[str, str]:
        """Name → label, in a game of own words."""
        recorder = self._session.recorder
        if recorder is None or recorder.game.state.paper or recorder.game.state.phase == Phase.OVER:
            return {}
        authors = _authors(recorder.game.head.get("hat") or ())
        players, typing = recorder.game.state.players, self._typing()
        return {p.name: p.label for p in players if p.name in typing or (authors and p.name not in authors)}

    def put_into_the_hat(self) -> None:
        """A word is kept until it is drawn, so one that an undo has taken out of the hat simply goes in again."""
        kept, late = self._planner.value.kept, self._latecomers()
        if not late or self._session.state.phase != Phase.READY:
            return
        mix = read_mix(self._session.game.head.get("mix"))
        explained = mix is None or Mode.EXPLAIN in mix.modes
        there = {word_key(word.text) for word in words_of(self._session.game)}
        words = {
            word_key(text): Word(text, default_level(text), modes=(Mode.EXPLAIN,) if only else MODES, authors=(name,))
            for name, label in late.items()
            for text, only in kept.get(label, ())
            if word_key(text) not in there and (explained or not only)
        }
        if written := [piece_json.word_json(word) for word in words.values()]:
            self._session.play(**self._session.description.dealing.move_for_late_words(self._session.game, written))


def _authors(words: Iterable[Json]) -> set[str]:
    return {name for word in words if word.get("author") for name in (word["author"], *(word.get("co_authors") or ()))}
