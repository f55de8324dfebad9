"""Where the database is, and how the managed one is run."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import platformdirs

_VARIABLES = {
    "home": "MAVENRANK_HOME",
    "neo4j_uri": "NEO4J_URI",
    "neo4j_username": "NEO4J_USERNAME",
    "neo4j_password": "NEO4J_PASSWORD",
    "neo4j_database": "NEO4J_DATABASE",
    "heap": "MAVENRANK_HEAP",
    "page_cache": "MAVENRANK_PAGE_CACHE",
    "mirror": "MAVENRANK_MIRROR",
    "downloads": "MAVENRANK_DOWNLOADS",
}


@dataclass(frozen=True)
class Settings:
    """Says which database to use: the one at `neo4j_uri`, or else the managed server in `home`."""

    home: Path = field(default_factory=lambda: platformdirs.user_data_path("mavenrank", appauthor=False))
    neo4j_uri: str | None = field(default=None, repr=False)
    neo4j_username: str = "neo4j"
    neo4j_password: str = field(default="", repr=False)
    neo4j_database: str | None = None
    heap: str = "2g"
    page_cache: str = "1g"
    mirror: str | None = field(default=None, repr=False)
    downloads: Path = field(
        default_factory=lambda: platformdirs.user_cache_path("mavenrank", appauthor=False)
    )

    def __post_init__(self) -> None:
        # A server is recognised by its home, so one folder must have one name.
        for name in ("home", "downloads"):
            object.__setattr__(self, name, Path(getattr(self, name)).expanduser().resolve())

    @classmethod
    def from_environment(cls) -> Self:
        """Reads the settings from the environment, where an empty variable counts as unset."""
        given: dict[str, Any] = {name: os.environ.get(variable) for name, variable in _VARIABLES.items()}
        return cls(**{name: value for name, value in given.items() if value})
