"""Values: cards, rules, moves, state, events and errors."""
