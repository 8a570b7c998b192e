"""The rules that a table plays by: options, the powers of ranks, and custom rules."""
