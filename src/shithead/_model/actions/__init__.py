"""What is done in a game (moves, edits and resignations), and the events that report it."""
