"""Every benchmark, or the named ones. Each line compares with a peer on the same input in the same run.

python -m benchmarks [NAME ...]

The real data is read from MAVENRANK_TEST_DATA, or from ../shared/data.
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.parliaments import SERVERS

NAMES = [
    "whole_term",
    "first_requests",
    "command_line",
    "features",
    "shapes",
    "text_to_ranks",
    "all_pairs",
    "clouds",
    "contrast",
    "stored_analysis",
    "growth",
]

if __name__ == "__main__":
    data = Path(os.environ.get("MAVENRANK_TEST_DATA") or Path(__file__).parents[2] / "shared" / "data")
    if not data.is_dir():
        sys.exit(f"The real data is not in {data}. Name its folder in MAVENRANK_TEST_DATA.")
    with tempfile.TemporaryDirectory(prefix="mavenrank-bench-") as folder, SERVERS:
        for name in sys.argv[1:] or NAMES:
            for line in import_module(f"benchmarks.{name}").lines(data, Path(folder)):
                print(line, flush=True)
