"""Words, their counts and their weights."""
