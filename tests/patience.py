"""How a person who is in no hurry presses: only when the screen has stood still for a while."""

# Longer than any guard, and than any moment in which a press may still mean the last word.
AIM_SECONDS = 3.1
STEP_SECONDS = 0.5  # A long step would be taken for the laptop's sleep.


class Patience:
    """Moves a test's clock, and meanwhile watches what anybody in the room can see. `time` has a `now`."""

    def __init__(self, evening, time, meanwhile=lambda: None):
        """`meanwhile` is what goes on by itself at every step, such as the pings of phones."""
        self._evening, self._time, self.meanwhile = evening, time, meanwhile
        self._seen, self._since = None, time.now

    def wait(self, seconds):
        self._look()
        while seconds > 0:
            self._time.now += min(seconds, STEP_SECONDS)
            seconds -= STEP_SECONDS
            self._evening.session.tick()
            self.meanwhile()
            self._look()

    def take_aim(self, wait=None):
        """If the screen changes meanwhile, as at the buzzer, the waiting starts anew."""
        self._look()
        while (left := self._since + AIM_SECONDS - self._time.now) > 1e-6:
            (wait or self.wait)(min(left, STEP_SECONDS))
            self._look()

    def _look(self):
        broadcast = self._evening.broadcast
        offers = broadcast.offers
        presses = [(offer.press, offer.enabled) for offer in (*offers.every, offers.next) if offer]
        if (seen := (broadcast.shown_scene, broadcast.show.act, presses)) != self._seen:
            self._seen, self._since = seen, self._time.now
