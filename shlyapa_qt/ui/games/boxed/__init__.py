"""The boxed game's scenes, its pages on the laptop, and its rules."""
