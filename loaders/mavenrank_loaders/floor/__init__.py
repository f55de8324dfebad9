"""Who holds the floor at each turn, and so who interrupts whom. docs/interruptions.md explains the rules."""

from mavenrank_loaders.floor.holding import standings
from mavenrank_loaders.floor.turns import FloorStanding, FloorTurn

__all__ = ["FloorStanding", "FloorTurn", "standings"]
