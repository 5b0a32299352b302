#!/usr/bin/env python3
"""Times cilvm beside other runtimes, and rewrites the tables of docs/performance.md."""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

from pages import ROOT, processor, rewrite, table

PAGE = ROOT / "docs/performance.md"
WORKLOADS = ROOT / "benches/workloads"
GROUPS = ["kernels", "objects", "library", "shapes"]
MONO, REGISTER, STACK, WASMI, LUA, JIT = "Mono", "cilvm register", "cilvm stack", "wasmi", "Lua", ".NET JIT"
COMPILED = "cilvm jit"
BACKENDS = {COMPILED: "jit", REGISTER: "register", STACK: "stack"}
SWEEP_BUILDS = {"release": "-optimize+", "debug": "-optimize-"}
SWEEP_INPUT = "12345\n" * 4_000_000
RUNTIME_CONFIG = {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}

Command = list[str | Path]
Times = dict[str, float]
"""Seconds, by engine."""


@dataclass
class Swept:
    """One workload of the sweep."""

    small: Times
    large: Times


def output_of(command: Command) -> str:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout


def speedup(times: Times, engine: str) -> float:
    return times[MONO] / times[engine]


def ratio_cell(rows: list[Times], engine: str) -> str:
    """The geometric mean of an engine's speed over Mono's, in bold if it is a loss."""
    if not all(engine in times for times in rows):
        return ""
    ratio = geometric_mean(speedup(times, engine) for times in rows)
    return f"{ratio:.1f}×" if ratio >= 1 else f"**{ratio:.2f}×**"


def expect(command: Command, image: Path, is_last_line: bool = False) -> float:
    """Whole-process wall time. An answer other than the one recorded beside the image ends the script."""
    given, wanted, status = (image.with_suffix(suffix) for suffix in (".in", ".out", ".exit"))
    with open(given if given.exists() else os.devnull, "rb") as stdin:
        start = time.perf_counter()
        done = subprocess.run(command, stdin=stdin, capture_output=True, check=False)
        seconds = time.perf_counter() - start
    lines = wanted.read_bytes().splitlines()[-1 if is_last_line else 0 :]
    if done.stdout.splitlines() != lines or done.returncode != (int(status.read_text()) if status.exists() else 0):
        sys.exit(f"wrong result from {' '.join(map(str, command))}\n{done.stderr.decode(errors='replace')}")
    return seconds


@dataclass
class Bench:
    cilvm: Path
    rounds: int
    scratch: Path

    def interpreters(self, image: Path) -> dict[str, Command]:
        commands: dict[str, Command] = {MONO: ["mono", "--interpreter", image]}
        return commands | {name: [self.cilvm, "run", "--backend", flag, image] for name, flag in BACKENDS.items()}

    def jit(self, image: Path) -> dict[str, Command]:
        if not shutil.which("dotnet"):
            return {}
        copy = Path(shutil.copy(image, self.scratch))
        copy.with_suffix(".runtimeconfig.json").write_text(json.dumps(RUNTIME_CONFIG))
        return {JIT: ["dotnet", copy]}

    def medians(self, commands: dict[str, Command], image: Path, rounds: int) -> Times:
        print(image.stem, file=sys.stderr)
        # The engines take turns, so that a busy moment does not fall on one alone. A Wasm twin gives only its last line.
        runs = [{name: expect(line, image, name == WASMI) for name, line in commands.items()} for _ in range(rounds)]
        return {name: median(run[name] for run in runs) for name in commands}

    def workload(self, image: Path) -> Times:
        commands = self.interpreters(image) | self.jit(image)
        wasm, lua = (WORKLOADS / "twins" / (image.stem + suffix) for suffix in (".wasm", ".lua"))
        if wasm.exists() and shutil.which("wasmi"):
            commands[WASMI] = ["wasmi", "--invoke", "run", wasm]
        if lua.exists() and shutil.which("lua5.4"):
            commands[LUA] = ["lua5.4", lua]
        return self.medians(commands, image, self.rounds)

    def workload_blocks(self) -> list[str]:
        groups = {
            group: {image.stem: self.workload(image) for image in sorted((WORKLOADS / group).glob("*.exe"))}
            for group in GROUPS
        }
        each = {f"{group}/{name}": times for group, members in groups.items() for name, times in members.items()}
        engines = [name for name in (*BACKENDS, WASMI, LUA, JIT) if any(name in times for times in each.values())]
        means = [[group, *(ratio_cell([*rows.values()], name) for name in engines)] for group, rows in groups.items()]
        rows = [
            [name, f"{times[MONO] * 1e3:,.0f} ms", *(ratio_cell([times], engine) for engine in engines)]
            for name, times in each.items()
        ]
        return ["## Workloads\n", table(["Geometric mean", *engines], means), table(["Workload", MONO, *engines], rows)]

    def peak_memory(self, command: Command, image: Path) -> str:
        # A child's own figure starts at the size of this process, so a smaller parent has to measure it.
        if not shutil.which("time"):
            return ""
        report = self.scratch / "memory"
        expect(["time", "--quiet", "--format=%M", f"--output={report}", *command], image)
        return f"{int(report.read_text()) / 1024:.1f} MiB"

    def start_up_blocks(self) -> list[str]:
        rows, engines = [], []
        for image in [ROOT / "benches/hello.dll", *sorted(ROOT.glob("tests/cases/apps/*.dll"))]:
            if image.stem.endswith(".debug"):
                continue
            commands: dict[str, Command] = {"cilvm": [self.cilvm, "run", image], **self.jit(image)}
            times, engines = self.medians(commands, image, 3 * self.rounds), list(commands)
            memory = [self.peak_memory(command, image) for command in commands.values()]
            rows.append([image.stem, *(f"{seconds * 1e3:.1f} ms" for seconds in times.values()), *memory])
        return ["## Start-up\n", table(["Program", *engines, *(f"{name}, peak memory" for name in engines)], rows)]

    def build_sweep(self, build: str) -> Path:
        """Against Mono's class library, so that one image runs everywhere."""
        library = Path(shutil.which("mono") or "").resolve().parent.parent / "lib/mono/4.5"
        references = [f"-r:{library / name}.dll" for name in ("mscorlib", "System", "System.Core", "System.Numerics")]
        roslyn = sorted(Path(os.environ.get("DOTNET_ROOT", "")).glob("sdk/*/Roslyn/bincore/csc.dll"))
        compiler: Command = ["dotnet", roslyn[-1], "-nologo"] if roslyn else ["mcs"]
        image = self.scratch / f"sweep-{build}.exe"
        options = ["-noconfig", "-nostdlib", "-unsafe", "-warn:0", SWEEP_BUILDS[build], f"-out:{image}"]
        subprocess.run([*compiler, *options, *references, *sorted(ROOT.glob("benches/sweep/*.cs"))], check=True)
        return image

    def sweep(self, build: str, prefixes: list[str]) -> dict[str, Swept]:
        """Each workload's best times."""
        commands, lines = self.interpreters(self.build_sweep(build)), self.scratch / "lines"
        lines.write_text(SWEEP_INPUT)
        results: dict[str, Swept] = {}
        checksums: dict[str, str] = {}
        for engine, command in [*commands.items()] * self.rounds:
            print(f"sweep, {build} build, {engine}", file=sys.stderr)
            with lines.open() as stdin:
                done = subprocess.run(
                    [*command, *prefixes], stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False
                )
            if done.returncode != 0:
                sys.exit(f"the sweep failed on {engine}:\n{done.stderr.decode()}")
            for name, small, large, checksum in map(str.split, done.stderr.decode().splitlines()):
                if checksums.setdefault(name, checksum) != checksum:
                    sys.exit(f"{engine} and {MONO} disagree on {name}")
                swept = results.setdefault(name, Swept({}, {}))
                for times, seconds in ((swept.small, float(small)), (swept.large, float(large))):
                    times[engine] = min(seconds, times.get(engine, seconds))
        return results

    def sweep_blocks(self, prefixes: list[str]) -> list[str]:
        builds = {build: self.sweep(build, prefixes) for build in SWEEP_BUILDS}
        columns = [(build, engine) for build in builds for engine in BACKENDS]
        head = [f"{BACKENDS[engine].capitalize()}, {build}" for build, engine in columns]

        def cells(names: list[str]) -> list[str]:
            return [ratio_cell([builds[build][name].large for name in names], engine) for build, engine in columns]

        def worst(name: str) -> float:
            return min(speedup(builds[build][name].large, engine) for build, engine in columns)

        def growth(name: str) -> list[str]:
            swept = builds["release"][name]
            return [f"{swept.large[engine] / swept.small[engine]:.0f}×" for engine in (REGISTER, MONO)]

        names = sorted(builds["release"], key=worst)
        families = sorted({name.split(".")[0] for name in names})
        means = [[family, *cells([name for name in names if name.startswith(f"{family}.")])] for family in families]
        losses = [name for name in names if worst(name) < 1]
        return [
            "## Sweep\n",
            table(["Geometric mean", *head], [*means, ["All", *cells(names)]]),
            f"Slower than Mono in any column: {len(losses)} of {len(names)} workloads.\n",
            *([table(["Loss", *head], [[name, *cells([name])] for name in losses])] if losses else []),
            "<details><summary>Every workload, worst first</summary>\n",
            table(["Workload", *head, "Growth", "Mono's growth"], [[n, *cells([n]), *growth(n)] for n in names]),
            "</details>\n",
        ]


def setting(rounds: int) -> str:
    asks: dict[str, Command] = {
        "Mono": ["mono", "--version"],
        "wasmi": ["wasmi", "--version"],
        "Lua": ["lua5.4", "-v"],
        ".NET": ["dotnet", "--list-runtimes"],
    }
    found = {name: re.search(r"\d+(\.\d+)+", output_of(ask)) for name, ask in asks.items() if shutil.which(ask[0])}
    versions = ", ".join(f"{name} {version[0]}" for name, version in found.items() if version)
    machine = f"{processor()}, {os.cpu_count()} cores, {platform.system()}"
    return f"Measured with `--rounds {rounds}` on {machine}, beside {versions}.\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="timed runs of each program (default: 3)")
    parser.add_argument("--cilvm", type=Path, help="the executable to time (default: a release build of this checkout)")
    parser.add_argument(
        "--sweep", nargs="*", metavar="PREFIX", help="only print the sweep, or its workloads whose names start so"
    )
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not shutil.which("mono"):
        parser.error("`mono` is the baseline, and must be on PATH")
    cilvm = arguments.cilvm
    if cilvm is None:
        built = output_of(["cargo", "build", "--release", "--package", "cilvm-cli", "--message-format", "json"])
        cilvm = next(path for line in built.splitlines() if (path := json.loads(line).get("executable")))
    os.environ["DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] = "1"
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(cilvm).resolve(), arguments.rounds, Path(scratch))
        if arguments.sweep is not None:
            print(*bench.sweep_blocks(arguments.sweep), sep="\n")
        else:
            measured = [*bench.workload_blocks(), *bench.start_up_blocks(), *bench.sweep_blocks([])]
            rewrite(PAGE, [setting(arguments.rounds), *measured])


if __name__ == "__main__":
    main()
