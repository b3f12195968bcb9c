"""For how long a phone may show its word. The page hides it when that runs out, so a dead link needs no message."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from shlyapa_qt.model.play.session import Session
from shlyapa_qt.phones.messages import (
    Lease,
    Slip,
)
from shlyapa_qt.phones.page import Page
from shlyapa_qt.phones.phone import Phone

TRUST_SECONDS = 3.1  # From when the phone was last heard: two of its pings, and less than the game waits for one.


@contextmanager
def covering(page: Page, phone: Phone, session: Session) -> Iterator[None]:
    """Around the sending of a page. The lease goes first, unless it would bring back the word of the page before."""
    had_word = phone.has_word
    phone.has_word = any(
        name == "slip" and isinstance(block, Slip) and not block.secret for _, name, block in page.blocks
    )
    if not had_word:
        renew(phone, session)
    yield
    if had_word:
        renew(phone, session)


def renew(phone: Phone, session: Session) -> None:
    """Both moments are on our clock, so that a lease that was held up on its way is not the longer for it."""
    if phone.has_word:
        now = time.monotonic()
        until = min(phone.heard_at + TRUST_SECONDS, now + session.seconds_for_word)
        phone.send(Lease(round(now, 3), round(until, 3)))
