"""Saved games: the offer to continue the last one, and the list of them all."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from shlyapa_qt.i18n import number, tr, trn
from shlyapa_qt.model.finale.names import form_name
from shlyapa_qt.model.phone_link import phones_were_on
from shlyapa_qt.records.files import read_record, record_bytes, write_file
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.games import SavedGame
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs import files
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.picture import PictureDialog
from shlyapa_qt.ui.dialogs.questions import Confirm
from shlyapa_qt.ui.export.poster import long_date
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, column, hint, row, text
from shlyapa_qt.ui.widgets.button import Button

PAGE = 20


def _when(game: SavedGame) -> str:
    kind = form_name(game.form)
    return " · ".join(filter(None, (long_date(game.day), kind, trn("{n} turn", "{n} turns", game.turns))))


def _scores(game: SavedGame, most: int) -> str:
    listed = [f"{label} {number(score)}" for label, score in game.scores[:most]]
    return " · ".join(listed + ["…"] * (len(game.scores) > most))


class ContinueDialog(Dialog):
    scene_bound = True

    def __init__(self, context: Context, game: SavedGame) -> None:
        super().__init__(context)
        self._game = game

    def open(self) -> None:
        super().open()
        self.evening.lobby.set_resuming(True)

    def closed(self) -> None:
        self.evening.lobby.set_resuming(False)

    def title(self) -> str:
        return tr("Continue the last game?")

    def body(self) -> Sequence[Item]:
        return hint(_when(self._game)), text(_scores(self._game, 12), size=22, face="strong")

    def buttons(self) -> Sequence[Item]:
        kept = self.evening.library.if_saved(tr("this one stays saved"))
        new = Button(tr("New game"), self.dismiss, detail=kept, height=60)
        return new, STRETCH, self.main_button(tr("Continue"), "play")

    def proceed(self) -> None:
        if self.attempt(partial(self.evening.reopen, self._game.id)) and phones_were_on(self.evening.library):
            self.context.phones.switch(True)


class PastGamesDialog(Dialog):
    designed_width = 1040
    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games = context.evening.library.games
        self._listed = PAGE

    def title(self) -> str:
        return tr("Past games")

    def body(self) -> Sequence[Item]:
        games = self._games.newest_first(self._listed + 1)
        more = Button(tr("Earlier games"), self._list_more) if len(games) > self._listed else None
        if not games:
            return [hint(tr("Every game is saved here by itself, move by move."))]
        return column(*map(self._line, games[: self._listed]), gap=8), more

    def buttons(self) -> Sequence[Item]:
        ask = partial(files.ask_to_open, self, tr("Open a game record"), "JSON (*.json)", self._open_record)
        return Button(tr("Open a game record"), ask, icon="file-up", height=54), STRETCH, self.main_button(tr("Done"))

    def _line(self, game: SavedGame) -> Panel:
        outcome = tr("Won by: {names}", names=", ".join(game.winners))
        words = column(
            Line(
                outcome if game.winners else tr("Not finished"),
                19,
                theme.colours.accent if game.winners else "",
                "strong",
            ),
            Line(f"{_when(game)} · {_scores(game, 4)}", 16, theme.colours.muted),
            gap=0,
        )
        reopen = partial(self.attempt, partial(self.evening.reopen, game.id))
        picture = partial(self.attempt, lambda: PictureDialog(self.context, self._games.load(game.id)).open())
        name = f"{tr('Shlyapa')} {game.day.isoformat()}.json"
        export = partial(files.ask_to_save, self, tr("Save the record"), name, partial(self._export, game))
        line = row(
            (words, 1),
            Button(tr("Open") if game.winners else tr("Continue"), reopen, "choice"),
            Button(tr("Save the picture"), picture, icon="image", bare=True),
            Button(tr("Save the record"), export, icon="file-down", bare=True),
            Button(tr("Delete"), partial(self._ask_to_delete, game), icon="trash-2", bare=True),
            gap=8,
            margin=12,
        )
        return Panel(line)

    def _export(self, game: SavedGame, path: Path) -> None:
        def export() -> None:
            write_file(path, record_bytes(self._games.load(game.id).record()))
            self.news = tr("Saved: {path}", path=path)

        self.attempt(export)

    def _open_record(self, path: Path) -> None:
        self.attempt(lambda: self.evening.open(Game(read_record(path))))

    def _ask_to_delete(self, game: SavedGame) -> None:
        delete = partial(self.evening.library.delete_game, game.id)
        words = f"{_when(game)}\n{tr('Its scores and drawings will be gone for good.')}"
        Confirm(self.context, tr("Delete this game?"), words, tr("Delete"), delete).open()

    def _list_more(self) -> None:
        self._listed += 2 * PAGE
        self.refresh()
