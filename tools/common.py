"""What the scripts in this folder share."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent


def run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    """Runs a command in the checkout, and stops the script if it fails."""
    if subprocess.run(command, cwd=ROOT, env=env).returncode != 0:
        sys.exit(f"error: `{' '.join(map(str, command))}` failed")


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.decode()


def require(program: str, advice: str) -> None:
    if shutil.which(program) is None:
        sys.exit(f"error: `{program}` was not found: {advice}")


class Project(NamedTuple):
    version: str
    target: Path


def project() -> Project:
    found = json.loads(output("cargo", "metadata", "--no-deps", "--format-version", "1"))
    return Project(found["packages"][0]["version"], Path(found["target_directory"]))
