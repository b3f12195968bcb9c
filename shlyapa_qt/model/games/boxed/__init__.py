"""The boxed game: its dealing, offers and captions."""
