"""What outlives a run: games, seen words, the user's packs and settings, in one SQLite file."""
