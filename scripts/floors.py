"""Print, as constraints for pip, the lower bound of each dependency that users install."""

import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in [*project["dependencies"], *project["optional-dependencies"]["dask"]]:
        print(requirement.replace(">=", "=="))
