"""Answers as files that people publish."""
