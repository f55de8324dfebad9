"""Ranks, intervals and regressions."""
