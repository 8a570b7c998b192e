"""Cards: their ranks and suits, how they are typed and named, and what a pile of them asks for."""
