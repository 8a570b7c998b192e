"""A game at one moment: the state, a seat's view of it, and the players."""
