"""The optional server that puts the word, the buttons and the drawing pad on phones."""
