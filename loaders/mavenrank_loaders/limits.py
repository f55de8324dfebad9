"""Bounds on input, well above any real record. docs/deployment.md states them."""

SPEECH_CHARACTERS = 5_000_000
DEBATE_SPEECHES = 50_000
"""A debate is written in one transaction, which Neo4j must hold in memory."""
XML_DEPTH = 200
ARCHIVE_DEPTH = 3
ARCHIVE_MEMBERS = 1_000_000
ARCHIVE_EXPANSION = 200
"""How many times its own size an archive may unpack to, beyond ARCHIVE_FREE_BYTES."""
ARCHIVE_FREE_BYTES = 100_000_000
