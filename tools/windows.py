#!/usr/bin/env python3
"""Builds the game for Windows on Linux, and tries it under Wine.

It needs Debian's `wine` and `mingw-w64-x86-64-dev`, and Rust's library for Windows.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from pathlib import Path

from common import ROOT, output, project, require, run

TARGET = "x86_64-pc-windows-msvc"
MINGW = Path("/usr/x86_64-w64-mingw32/lib")
# What Microsoft's own run-time library would supply, and where Windows has it too.
IMPORTS = {"ntdll": "__chkstk", "msvcrt": "__CxxFrameHandler3"}
ALIASES = {
    "___chkstk_ms": "__chkstk",
    "__image_base__": "__ImageBase",
    # These two must exist, but are never read.
    "_fltused": "__ImageBase",
    "??_7type_info@@6B@": "__ImageBase",
}
# Each is played by the computer on both systems.
BATTLES = ["ford", "fenmarket", "siege", "tyrant", "fog", "fire"]


def prepare_libraries(folder: Path, linker: Path) -> None:
    """Gives MinGW's import libraries the names that Microsoft's have."""
    folder.mkdir(parents=True, exist_ok=True)
    libraries = {it.stem.removeprefix("lib"): it for it in MINGW.glob("lib*.a")}
    # The `libc` crate asks for this one, for `printf`.
    libraries["legacy_stdio_definitions"] = libraries["msvcrt"]
    for name, library in libraries.items():
        link = folder / f"{name}.lib"
        if not link.exists():
            link.symlink_to(library)
    link_for_windows = (str(linker), "-flavor", "link", "/machine:x64")
    for dll, symbol in IMPORTS.items():
        listing = folder / f"more-{dll}.def"
        listing.write_text(f"LIBRARY {dll}.dll\nEXPORTS\n{symbol}\n")
        made = f"/out:{listing.with_suffix('.lib')}"
        run(*link_for_windows[:3], "/lib", "/machine:x64", f"/def:{listing}", made)
    # Wine 8 lacks the library that Rust takes random numbers from.
    forward = "/export:ProcessPrng=advapi32.SystemFunction036"
    made = f"/out:{folder / 'bcryptprimitives.dll'}"
    run(*link_for_windows, "/dll", "/noentry", forward, made, folder / "advapi32.lib")


def environment(target: Path, sysroot: Path | None) -> dict[str, str]:
    tools = Path(output("rustc", "--print", "target-libdir").strip()).parent / "bin"
    libraries, linker = target / "windows-libraries", tools / "rust-lld"
    prepare_libraries(libraries, linker)

    inputs = ["-lldmingw", str(MINGW / "crt2.o"), "mingw32.lib", "mingwex.lib"]
    inputs += [f"more-{dll}.lib" for dll in IMPORTS]
    inputs += [f"/alternatename:{name}={other}" for name, other in ALIASES.items()]
    flags = [f"-L{libraries}", *(f"-Clink-arg={argument}" for argument in inputs)]
    flags += [] if sysroot is None else [f"--sysroot={sysroot.resolve()}"]
    prefix = "CARGO_TARGET_" + TARGET.upper().replace("-", "_")
    return os.environ | {
        f"{prefix}_LINKER": str(linker),
        f"{prefix}_RUNNER": "wine",
        f"{prefix}_RUSTFLAGS": " ".join(flags),
        "WINEDEBUG": "-all",
        "WINEPATH": str(libraries),
        "WINEPREFIX": str(target / "wine"),
        # Wine reads the names of files by it.
        "LC_ALL": "C.UTF-8",
    }


def compare_battles(target: Path, env: dict[str, str]) -> None:
    run("cargo", "build", "--locked", "--no-default-features")
    programs = [
        [str(target / "debug" / "sightline")],
        ["wine", str(target / TARGET / "debug" / "sightline.exe")],
    ]
    for level in BATTLES:
        arguments = ["replay", level, "--seed", "7", "--text", "--json"]
        here, there = (
            subprocess.run(it + arguments, cwd=ROOT, env=env, check=True, capture_output=True)
            for it in programs
        )
        if here.stdout != there.stdout:
            sys.exit(f"error: {level} plays differently on Windows")
        print(f"{level}: the same {len(here.stdout.splitlines())} lines on both systems")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "job",
        choices=["test", "check", "window"],
        help="test the terminal game, check that the window's code compiles, or build the window",
    )
    parser.add_argument(
        "--sysroot",
        type=Path,
        metavar="DIR",
        help=f"the folder that holds lib/rustlib/{TARGET}, unless rustup has added that target",
    )
    arguments = parser.parse_args()
    require("wine", "install the package `wine`")
    if not MINGW.is_dir():
        sys.exit(f"error: {MINGW} was not found: install the package `mingw-w64-x86-64-dev`")

    target = project().target
    env, for_windows = environment(target, arguments.sysroot), ("--locked", "--target", TARGET)
    if arguments.job == "test":
        run(
            "cargo",
            "test",
            *for_windows,
            "--no-default-features",
            "--no-fail-fast",
            "--tests",
            env=env,
        )
        compare_battles(target, env)
    else:
        verb = "check" if arguments.job == "check" else "build"
        # Without Microsoft's assembler, BLAKE3 must be all Rust. Its build script reads this.
        env["CARGO_FEATURE_PURE"] = "1"
        run("cargo", verb, *for_windows, "--features", "launcher", env=env)


if __name__ == "__main__":
    main()
