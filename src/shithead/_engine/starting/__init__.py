"""Where states come from, and the checks on those that the engine did not make."""
