"""What a move, a resignation or an edit does, a function for each step of the rule book."""
