"""Records: who holds what, and every transfer that made it so."""
