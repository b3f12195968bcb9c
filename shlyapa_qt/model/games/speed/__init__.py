"""The speed game: its dealing, offers and captions."""
