"""What may be done. These rules read only what the seat can see, so a state and its view agree."""
