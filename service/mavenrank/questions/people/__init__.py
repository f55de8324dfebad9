"""Speakers, parties and committees."""
