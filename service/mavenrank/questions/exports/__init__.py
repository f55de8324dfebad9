"""Whole tables and queries, for other tools."""
