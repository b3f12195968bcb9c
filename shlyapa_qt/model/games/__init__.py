"""Each game's own part of the model, in a folder of its own."""
