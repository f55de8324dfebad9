"""Who said it first, and who took it up: the questions about parties, words and change."""
