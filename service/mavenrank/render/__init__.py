"""Answers as files that people publish."""

from mavenrank.render import notebook as notebook  # It registers how answers show themselves.
