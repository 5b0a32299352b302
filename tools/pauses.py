#!/usr/bin/env python3
"""Runs benches/pauses.dll on cilvm and on .NET, and rewrites the table of docs/collector.md."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from pages import ROOT, processor, rewrite, table
from performance import RUNTIME_CONFIG, Command

PAGE = ROOT / "docs/collector.md"
IMAGE = ROOT / "benches/pauses.dll"
LIVE_MILLIONS = [1, 10, 30]


def measure(command: Command) -> tuple[float, float]:
    """The longest pause in milliseconds, and the peak resident memory in megabytes."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        printed = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(map(str, command))} failed")
    return float(printed), usage.ru_maxrss / 1024


def row(commands: list[Command], millions: int, rounds: int) -> list[str]:
    # The engines take turns, so that a busy moment does not fall on one alone.
    runs = [[measure([*command, str(millions * 1_000_000)]) for command in commands] for _ in range(rounds)]
    by_engine = list(zip(*runs, strict=True))
    pauses = [f"{median(pause for pause, _ in results):.1f} ms" for results in by_engine]
    peaks = [f"{median(peak for _, peak in results):.0f} MB" for results in by_engine]
    return [f"{millions} million", *pauses, *peaks]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cilvm", type=Path, default=ROOT / "target/release/cilvm")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copy(IMAGE, scratch))
        copy.with_suffix(".runtimeconfig.json").write_text(json.dumps(RUNTIME_CONFIG))
        commands: list[Command] = [[options.cilvm, "run", IMAGE], ["dotnet", copy]]
        rows = [row(commands, millions, options.rounds) for millions in LIVE_MILLIONS]
    head = ["Live objects", "Longest pause", "On .NET", "Peak memory", "On .NET"]
    blocks = [table(head, rows), f"The median of {options.rounds} runs on an {processor()}.\n"]
    rewrite(PAGE, blocks)
    print(*blocks, sep="\n")


if __name__ == "__main__":
    main()
