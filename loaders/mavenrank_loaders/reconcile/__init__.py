"""Decides what a load changes, from what is stored and what is offered."""
