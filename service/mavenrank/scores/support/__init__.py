"""What the scores share: how one is declared, and what it is computed from."""
