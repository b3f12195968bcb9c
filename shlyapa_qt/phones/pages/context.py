"""What every page of a game is built from: the public view, this phone's part in the turn, and its offers."""

from functools import partial

from shlyapa_qt.engine.terms import Phase, Presence
from shlyapa_qt.engine.views import SideView, TurnView
from shlyapa_qt.i18n import number, signed, tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.phones.messages import (
    Heading,
    Row,
    Scores,
)
from shlyapa_qt.phones.pages.guest import Guest
from shlyapa_qt.phones.part import Part
from shlyapa_qt.phones.word_holder import WordHolder


class PageContext:
    def __init__(self, guest: Guest, word_holder: WordHolder) -> None:
        self.guest, self.page, self.word_holder = guest, guest.page, word_holder
        self.session, self.view, self.status = guest.evening.session, guest.broadcast.game, guest.broadcast.status
        self.part = part = Part(guest.evening, word_holder, guest.device, guest.seat)
        self.offers, self.phase = part.offers, guest.broadcast.shown_scene
        self.page.scene, self.page.mode = str(self.phase), str(self.view.turn.mode) if self.view.turn else ""
        self.page.awake = self.phase != Phase.OVER and (part.leads or part.keeps_time or part.marks)
        self.page.follows_the_game = True

    @property
    def turn(self) -> TurnView:
        assert self.view.turn is not None, "the phase has no turn"
        return self.view.turn

    def take_word(self) -> None:
        self.word_holder.hand_to(self.guest.seat)

    def add_call_for_word(self) -> None:
        """The word leaves a performer's own phone, even one that is asleep, only if the host allows it."""
        page, visit, holder = self.page, self.guest.visit, self.word_holder
        if not self.part.leads or self.part.holds_word or (self.guest.shared and holder.awake):
            return
        if holder.is_free_for(self.guest.seat):
            if self.view.phase == Phase.PLAYING:  # Before that, the start brings it.
                page.buttons(
                    "main", "take", [page.button("take", tr("Show the word here"), self.take_word, icon="eye")]
                )
        elif visit.wish:
            page.note("main", "take", tr("Ask the host to press “Allow” on the laptop."), "hand")
        else:
            hint = tr("The host said no.") if visit.refused else tr("if the host allows it")
            ask = page.button("take", tr("Show the word here"), self._ask_for_word, icon="eye", hint=hint)
            page.buttons("main", "take", [ask])

    def _ask_for_word(self) -> None:
        holder, turn = self.word_holder, self.word_holder.turn
        self.guest.visit.ask(
            tr("The shared phone asks for the secret word"),
            tr("The performer's own phone, “{name}”, is asleep.", name=self.view.label(self.view.performer)),
            partial(holder.hand_to, self.guest.seat, allowed=True),
            lambda: holder.turn == turn and not holder.awake,
        )

    def add_news(self) -> None:
        """What the stage tells the room, and a word to a player who is out of the game."""
        view, me = self.view, self.part.me
        if self.status.asks_for_guesser and self.offers.every:
            self.page.note("head", "notice", captions.unowned_point(), "user-round-check")
        elif self.status.notice:
            self.page.note("head", "notice", self.status.notice, "sparkles")
        if view.phase in (Phase.READY, Phase.PREPARE) and view.closing_round and not self.status.notice:
            self.page.note("main", "last_round", tr("Last round!"), "flag")
        if view.phase in (Phase.READY, Phase.PREPARE) and view.contenders and not self.status.notice:
            self.page.note("main", "play_off", captions.play_off(view), "swords")
        if me and me.status != Presence.PLAYING and view.phase != Phase.OVER:
            if me.status == Presence.LEFT:
                text = tr("You have left the game, and your points stay. The host can bring you back.")
            else:
                text = tr("You are sitting out. Tell the host when you want to play again.")
            self.page.note("main", "away", text, "armchair")

    def performer_heading(self, text: str) -> Heading:
        turn = self.turn
        title = f"{captions.mode_doing(turn.mode)} {self.view.label(turn.performer)}"
        return Heading(captions.MODE_ICONS[turn.mode], title, text)

    def add_scores(self) -> None:
        view = self.view
        sides = sorted(view.sides, key=lambda side: -side.score) if view.phase == Phase.OVER else view.sides
        rows: list[Row] = [
            {
                "label": side.label,
                "hint": self._who_plays(side),
                "value": number(side.score),
                "gain": signed(side.gain) if side.gain else "",
                "icon": "crown" if side.leads else "",
                "up": side.name == view.side and view.phase != Phase.OVER,
                "own": side.name == self.part.side,
            }
            for side in sides
        ]
        self.page.add("side", Scores(rows=rows, title=tr("Scores")))

    def _who_plays(self, side: SideView) -> str:
        view = self.view
        if view.in_teams:
            members = map(view.player, side.members)
            return captions.listed(p.label for p in members if p.status != Presence.LEFT or view.phase == Phase.OVER)
        return {Presence.SITTING_OUT: tr("sits out"), Presence.LEFT: tr("has left")}.get(
            view.player(side.name).status, ""
        )
