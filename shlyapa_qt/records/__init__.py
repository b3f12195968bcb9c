"""Game records: the printed box that they start from, files, and a game held in memory."""
