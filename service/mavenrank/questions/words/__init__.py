"""What is said: search and word clouds."""
