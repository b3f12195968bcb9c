"""How many words are left, for the one case in which the room cares: the hat may be empty before the game is over."""

from itertools import islice

from shlyapa_qt.engine import order
from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.model.dealing.dealer import Dealer, words_of
from shlyapa_qt.records.game import Game
from shlyapa_qt.words.filling import read_mix


class HatGauge:
    def __init__(self, game: Game, dealer: Dealer) -> None:
        self._game, self._dealer = game, dealer
        self._counted_at = -1
        self._in_packs = 0

    def words_left(self) -> int | None:
        """With those that the packs can still add. None while that is enough for every card."""
        state = narrowed(self._game.state, BoxedState)
        asked = _asked(state)
        # Children's words are added turn by turn, so a count would keep growing.
        if state.paper or state.words_left >= asked or any(player.child for player in state.players):
            return None
        left = state.words_left + self._reserve()
        return left if left < asked else None

    def _reserve(self) -> int:
        """Counting walks the packs, so it is done again only when words have been taken from them."""
        game = self._game
        if (taken := len(game.state.hat) + game.state.drawn) != self._counted_at:
            mix = read_mix(game.head.get("mix"))
            self._counted_at, self._in_packs = taken, len(self._dealer.source(mix, words_of(game))) if mix else 0
        return self._in_packs


def _asked(state: BoxedState) -> int:
    """The words that have still to be drawn if every card is won."""
    turns, turn, now = order.turns_left(state), state.turn, 0
    if turn and state.phase != Phase.REVIEW:
        now = turn.wanted - turn.guessed - (state.phase == Phase.PLAYING)
    later = None if turns is None else max(0, turns - bool(turn))
    return now + sum(card.words for card in islice(state.cards, later))
