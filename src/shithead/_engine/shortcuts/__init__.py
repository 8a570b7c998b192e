"""Code that exists only for speed. No rule of the game is in here."""
