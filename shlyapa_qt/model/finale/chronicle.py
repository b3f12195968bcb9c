"""The games of this evening, with their results and drawings. It outlasts a restart, but not a night."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from shlyapa_qt.engine.finale import Finale
from shlyapa_qt.model.finale.names import form_name, form_of
from shlyapa_qt.model.public.exhibits import Exhibit, exhibits_of
from shlyapa_qt.model.public.tally import Finished, Result, Total, same_company, totals
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.records.game import Game
from shlyapa_qt.words.text import word_key

# So long without a turn, and the next one begins another evening.
BREAK_MINUTES = 6 * 60


@dataclass(frozen=True)
class _Notes:
    minute: int = 0  # Of the last turn, by the wall clock.
    # By the id of the saved game, oldest first. An unfinished game has no results.
    results: dict[str, list[tuple[str, str, str, int, bool]]] = field(default_factory=dict)
    drawings: dict[str, list[tuple[int, str, str, str]]] = field(default_factory=dict)
    forms: dict[str, str] = field(default_factory=dict)


class Chronicle:
    def __init__(self, library: Library, wall: Callable[[], float]) -> None:
        self._games, self._wall = library.games, wall
        self._stored = Stored(library, "evening", _Notes())

    def note(self, id_: str, game: Game, result: Finale | None, *, played: bool) -> None:
        """A game joins the evening by being `played` in it. One that is only looked at does not."""
        notes, minute = self._stored.value, int(self._wall() // 60)
        if played and self._lapsed:
            notes = _Notes()
        if not played and id_ not in notes.results:
            return
        drawings = [(one.serial, one.word, one.artist, one.day.isoformat()) for one in exhibits_of(game)]
        self._stored.update(
            minute=minute if played else notes.minute,
            results={**notes.results, id_: _results(game, result) if result else []},
            drawings={**notes.drawings, id_: drawings},
            forms={**notes.forms, id_: form_of(game)},
        )

    def totals(self, beside: str | None = None) -> tuple[Total, ...]:
        notes = self._stored.value
        games = [
            Finished(form_name(notes.forms.get(id_, "")), [Result(*result) for result in notes.results[id_]])
            for id_ in self._ids(beside)
        ]
        return totals([game for game in games if game.results])

    def points_of(self, company: Sequence[str]) -> dict[str, int]:
        """What the next game of this company would add to, by names in lower case."""
        points = {name.casefold(): total.points for total in self.totals() for name in total.members or [total.label]}
        return points if same_company(company, list(points)) else {}

    def with_other_drawings(self, id_: str, game: Game, own: Sequence[Exhibit]) -> tuple[Exhibit, ...]:
        """Those of a game, among the rest of its evening's. None gives away a word that this game can still deal."""
        found = (own if other == id_ else self._drawings(other) for other in self._ids(id_) or [id_])
        in_the_hat = {word_key(word.text) for word in game.state.hat}
        return tuple(
            exhibit
            for exhibits in found
            for exhibit in exhibits
            if exhibit.game == id_ or word_key(exhibit.word) not in in_the_hat
        )

    @property
    def _lapsed(self) -> bool:
        return abs(self._wall() / 60 - self._stored.value.minute) > BREAK_MINUTES

    def _ids(self, beside: str | None) -> list[str]:
        """The evening that the game `beside` belongs to, or else the one that is going on."""
        ids = self._stored.value.results
        belongs = not self._lapsed if beside is None else beside in ids
        return [id_ for id_ in ids if belongs and self._games.exists(id_)]

    def _drawings(self, id_: str) -> list[Exhibit]:
        try:
            return [
                Exhibit(id_, serial, word, artist, date.fromisoformat(day), partial(self._games.strokes, id_, serial))
                for serial, word, artist, day in self._stored.value.drawings.get(id_, ())
            ]
        except ValueError:
            return []


def _results(game: Game, result: Finale) -> list[Result]:
    names = {player.label: player.name for player in game.state.players}
    return [
        Result(names[label], label, side.label if side.members else "", side.score, side.place == 1)
        for side in result.standings
        for label in (side.members if game.state.teams else [side.label])  # A team may have been left empty.
    ]
