"""Debates, and who interrupts whom in them."""
