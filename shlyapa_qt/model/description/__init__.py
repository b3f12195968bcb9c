"""What the model asks of a game. Each folder of `games` answers in its own `description.py`."""
