"""The dialog in which a game is set up."""
