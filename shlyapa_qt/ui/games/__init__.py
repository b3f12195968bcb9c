"""Each game's own part of the windows, in a folder of its own."""
