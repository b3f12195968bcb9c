"""One function for each move: it returns the next state, or raises `RecordError`."""
