"""Functions: dealing, legality, the reducer, views and records."""
