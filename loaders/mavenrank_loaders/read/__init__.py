"""Reads a load's files into staged records."""
