#!/usr/bin/env python3
"""Runs `cilvm compare`, and rewrites the tables and the chart of docs/stack-vs-register.md."""

import argparse
import json
import platform
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from statistics import geometric_mean

from pages import ROOT, processor, rewrite, table

PAGE = ROOT / "docs/stack-vs-register.md"
CHART = ROOT / "docs/images/stack-vs-register.svg"
# The library's workloads are left out: much of their time is spent in Rust, which both back ends share.
WORKLOADS = [
    *sorted(ROOT.glob("benches/workloads/kernels/*.exe")),
    *sorted(ROOT.glob("benches/workloads/objects/*.exe")),
]
COLOURS = {
    "stack, plain": "#a3c0ee",
    "stack, optimised": "#3274d9",
    "register, plain": "#eec7a0",
    "register, optimised": "#d9822b",
    "jit, optimised": "#2f9e63",
}
BASELINE = "stack, plain"


@dataclass
class Figures:
    dispatches: float
    """0 for compiled code, which counts none."""
    code_bytes: float
    seconds: float
    spread: float


Program = dict[str, Figures]
"""One program's figures, by the name of the back end and its setting."""


def measure(files: list[Path], runs: int) -> dict[str, Program]:
    command = ["cargo", "run", "--quiet", "--release", "--package", "cilvm-cli", "--"]
    command += ["compare", "--format", "json", "--runs", str(runs), *(str(file.resolve()) for file in files)]
    finished = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True)
    programs: dict[str, Program] = {}
    for report in map(json.loads, finished.stdout.splitlines()):
        program = programs[Path(report["file"]).stem] = {}
        for variant in report["variants"]:
            time = variant["run_seconds"]
            name = f"{variant['backend']}, {'optimised' if variant['optimised'] else 'plain'}"
            spread = (time["max"] - time["min"]) / time["median"]
            program[name] = Figures(variant["dispatches"] or 0, variant["code_bytes"], time["median"], spread)
    return programs


def summary_table(programs: dict[str, Program]) -> str:
    def change(setting: str, figure: Callable[[Figures], float], less: str, more: str) -> str:
        ratio = geometric_mean(
            figure(p[f"register, {setting}"]) / figure(p[f"stack, {setting}"]) for p in programs.values()
        )
        return f"{abs(ratio - 1):.0%} {less if ratio < 1 else more}"

    rows = [
        [
            f"cilvm, {setting}",
            change(setting, lambda figures: figures.dispatches, "fewer", "more"),
            change(setting, lambda figures: figures.code_bytes, "smaller", "larger"),
            change(setting, lambda figures: figures.seconds, "less", "more"),
        ]
        for setting in ("plain", "optimised")
    ]
    published = ["Shi and others, 2005", "over 47% fewer", "25% larger", "26.5% less"]
    return table(["Register against stack", "Instructions executed", "Code size", "Time"], [*rows, published])


def program_table(programs: dict[str, Program]) -> str:
    def cell(figures: Figures) -> str:
        time = f"{figures.seconds * 1e3:,.0f} ms ±{figures.spread / 2:.0%}"
        return f"{figures.dispatches / 1e6:,.0f} M in {time}" if figures.dispatches else time

    rows = [[name, *(cell(program[variant]) for variant in COLOURS)] for name, program in programs.items()]
    return table(["Program", *map(str.capitalize, COLOURS)], rows)


def chart(programs: dict[str, Program]) -> str:
    """For each program, a bar for each back end's time as a share of the baseline's."""
    shares = {name: {v: p[v].seconds / p[BASELINE].seconds for v in COLOURS} for name, p in programs.items()}
    shares = {"geometric mean": {v: geometric_mean(share[v] for share in shares.values()) for v in COLOURS}, **shares}
    width, left, top, bar, gap = 860, 130, 62, 11, 10
    scale = (width - left - 50) / max(max(share.values()) for share in shares.values())
    group = bar * len(COLOURS) + gap
    parts = [
        f'<text x="{left}" y="22" font-size="14" font-weight="bold">Run time as a share of the plain stack back end\'s</text>'
    ]
    for index, (variant, colour) in enumerate(COLOURS.items()):
        x = left + 145 * index
        parts.append(
            f'<rect x="{x}" y="35" width="11" height="11" fill="{colour}"/><text x="{x + 16}" y="45">{variant}</text>'
        )
    for row, (name, share) in enumerate(shares.items()):
        y, weight = top + row * group, "bold" if row == 0 else "normal"
        parts.append(
            f'<text x="{left - 8}" y="{y + 2 * bar + 4}" text-anchor="end" font-weight="{weight}">{escape(name)}</text>'
        )
        for index, (variant, colour) in enumerate(COLOURS.items()):
            length, at = share[variant] * scale, y + index * bar
            parts.append(f'<rect x="{left}" y="{at}" width="{length:.1f}" height="{bar - 1}" fill="{colour}"/>')
            parts.append(
                f'<text x="{left + length + 4:.1f}" y="{at + bar - 2}" font-size="10">{share[variant]:.0%}</text>'
            )
    size = f'width="{width}" height="{top + len(shares) * group}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12" fill="#1b2029">'
    return "\n".join([head, f'<rect {size} fill="#fff"/>', *parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "files", nargs="*", type=Path, default=WORKLOADS, help="default: the kernels and objects of benches/workloads"
    )
    parser.add_argument("--runs", type=int, default=5, help="timed runs of each back end (default: 5)")
    arguments = parser.parse_args()
    programs = measure(arguments.files, arguments.runs)
    results = [
        summary_table(programs),
        f"![Bars of each program's run time on each back end]({CHART.relative_to(PAGE.parent).as_posix()})\n",
        f"Instructions dispatched, and the median of {arguments.runs} runs with half their spread, on {processor()} with {platform.system()}:\n",
        program_table(programs),
    ]
    CHART.write_text(chart(programs), encoding="utf-8")
    rewrite(PAGE, results)


if __name__ == "__main__":
    main()
