"""The dialog that is hidden from the room."""
