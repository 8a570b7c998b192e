"""Functions: what is allowed, what it does, where states come from, views and records."""
