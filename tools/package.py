#!/usr/bin/env python3
"""Makes the optimised archive for Linux, and prints where it is."""

from __future__ import annotations

import argparse
import platform
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from common import ROOT, project, require, run

SIZE_LIMIT = 40_000_000
FILES = {
    "LICENSE-APACHE": "LICENSE-APACHE",
    "LICENSE-MIT": "LICENSE-MIT",
    "README.txt": "packaging/README.txt",
    "sightline.desktop": "packaging/sightline.desktop",
    "sightline.png": "packaging/sightline.png",
}


def write_licences(path: Path) -> None:
    require("cargo-about", "run `cargo install --locked --features cli cargo-about`")
    settings = ("--config", "packaging/about.toml", "--locked", "--fail")
    run("cargo", "about", "generate", *settings, "--output-file", path, "packaging/about.hbs")


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def make_archive() -> Path:
    version, target = project()
    name = f"sightline-{version}-linux-{platform.machine()}"
    archive = target / "distrib" / f"{name}.tar.xz"
    archive.parent.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, name)
        folder.mkdir()
        # First, since it fails in seconds and the build takes many minutes.
        write_licences(folder / "THIRD-PARTY.txt")
        run("cargo", "build", "--locked", "--release")
        shutil.copy(target / "release" / "sightline", folder)
        for packed, source in FILES.items():
            shutil.copy(ROOT / source, folder / packed)
        with tarfile.open(archive, "w:xz") as tar:
            tar.add(folder, name, filter=without_owner)
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--licences", type=Path, metavar="FILE", help="write only the licences")
    licences = parser.parse_args().licences
    if licences is not None:
        return write_licences(licences.resolve())

    archive = make_archive()
    size = archive.stat().st_size
    print(f"{archive}: {size / 1e6:.1f} MB")
    if size > SIZE_LIMIT:
        sys.exit(f"error: the limit is {SIZE_LIMIT / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
