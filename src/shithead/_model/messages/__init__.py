"""What the library says: sentences for players, errors, and the reasons to refuse a move."""
