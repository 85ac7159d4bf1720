"""The library and the `hanoi` program."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from benchmarks.measures import Row, mebibytes, side_by_side
from hanoi_core import HanoiError
from tests.core.reading.test_odd_text import PARSERS, odd_text

HERE = Path(__file__).parent
HANOI = Path(sys.executable).with_name("hanoi")
ENV = {k: v for k, v in os.environ.items() if k != "PYTHONUNBUFFERED"}  # it slows the textbook


def rows(folder: Path) -> Iterator[Row]:
    yield from streaming(folder)
    yield from checking(folder)
    yield odd_texts()


def streaming(folder: Path) -> Iterator[Row]:
    subprocess.run(["cc", "-O2", "-o", folder / "textbook", HERE / "textbook.c"], check=True)
    commands = [HANOI, "solve", "24", "--plain"], [folder / "textbook", "24"]
    assert len({_into_pipe(command, "cksum") for command in commands}) == 1
    ours, c = side_by_side(*(partial(_into_pipe, command) for command in commands), rounds=5)
    measured = f"{c / ours:.1f}× as fast as the C ({ours * 1e3:.0f} ms, {c * 1e3:.0f} ms)"
    yield Row("`hanoi solve 24 --plain` into a pipe", measured)
    small, large = map(_peak_memory, (20, 26))
    measured = f"{small:.1f} MiB, {large:.1f} MiB"
    yield Row("Its peak memory at 20 and 26 discs", measured)


def checking(folder: Path) -> Iterator[Row]:
    def check(discs: int, style: str) -> None:
        command = [HANOI, "check", str(discs), folder / f"{style}{discs}.txt"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=ENV)

    for style, kind in ("arrows", "as `A-->C`"), ("sentences", "in numbered German sentences"):
        textbook = [sys.executable, HERE / "textbook.py", style]
        for discs in 1, 17, 20:
            output = subprocess.check_output([*textbook, str(discs)], env=ENV)
            (folder / f"{style}{discs}.txt").write_bytes(output if discs > 1 else b"AC")
        printing, idle, small, large = side_by_side(
            partial(_into_pipe, [*textbook, "20"]),
            *(partial(check, n, style) for n in (1, 17, 20)),
            rounds=3,
        )
        measured = f"{large / printing:.2f}× ({large * 1e3:.0f} ms, {printing * 1e3:.0f} ms)"
        yield Row(f"`hanoi check` on 20 discs {kind}, against the Python printing them", measured)
    growth = (large - idle) / (small - idle)
    yield Row("The same on 8× the moves (17 to 20 discs), less start-up", f"{growth:.1f}× as long")


def odd_texts() -> Row:
    """Chat takes 6,000 characters. If time is linear, ten times that costs no more a kilobyte."""

    def slowest(parse: Callable[[str], object], length: int) -> float:
        return max(_seconds_a_kilobyte(parse, odd_text(seed, length)) for seed in range(40))

    growth = max(slowest(parse, 60_000) / slowest(parse, 6_000) for parse in PARSERS.values())
    work = "The slowest of 40 odd texts, at 60,000 characters against 6,000"
    return Row(work, f"at most {growth:.1f}× the time for a kilobyte, in any parser")


def _seconds_a_kilobyte(parse: Callable[[str], object], text: str) -> float:
    began = time.process_time()
    with suppress(HanoiError):
        parse(text)
    return (time.process_time() - began) / len(text.encode()) * 1_000


def _into_pipe(command: list[str | Path], reader: str = "cat") -> bytes | None:
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=ENV) as writer:
        sink = subprocess.DEVNULL if reader == "cat" else subprocess.PIPE
        output = subprocess.run([reader], stdin=writer.stdout, stdout=sink, check=True).stdout
    assert writer.returncode == 0
    return output


def _peak_memory(discs: int) -> float:
    peak = 0.0
    command = [HANOI, "solve", str(discs), "--plain"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=ENV) as process:
        while process.stdout.read(1 << 18):
            peak = max(peak, mebibytes(process.pid, "VmHWM"))
    return peak
