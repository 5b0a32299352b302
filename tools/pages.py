"""What the scripts that write measurements into docs/ share."""

import platform
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GENERATED = re.compile(r"(?<=writes from here \.\.\. -->\n).*(?=<!-- \.\.\. to here)", re.DOTALL)


def table(head: list[str], rows: list[list[str]]) -> str:
    rule = ["---"] + ["---:"] * (len(head) - 1)
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, rule, *rows])


def processor() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return model[1].strip() if model else platform.machine()


def rewrite(page: Path, blocks: list[str]) -> None:
    """Replaces what stands between the page's markers. Each block ends with a newline."""
    text = GENERATED.sub(lambda _: "\n".join(["", *blocks, ""]), page.read_text(encoding="utf-8"))
    page.write_text(text, encoding="utf-8")
