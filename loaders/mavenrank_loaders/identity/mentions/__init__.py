"""Whom a speech names."""
