"""Clocks, gauges, and the table that they fill."""

import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    measured: str

    def __str__(self) -> str:
        return f"| {self.work} | {self.measured} |"


def heading(title: str) -> str:
    return f"\n### {title}\n\n| Work | Measured |\n| --- | --- |"


def side_by_side(*jobs: Callable[[], object], rounds: int) -> list[float]:
    """The median seconds of each job. They take turns, so that noise falls on all alike."""
    seconds: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, times in zip(jobs, seconds, strict=True):
            began = time.perf_counter()
            job()
            times.append(time.perf_counter() - began)
    return [median(times) for times in seconds]


def mebibytes(pid: int, gauge: str = "VmRSS") -> float:
    """A process's resident memory, or with VmHWM its peak. 0 once it has ended."""
    found = re.search(rf"{gauge}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def processor_seconds(pid: int) -> float:
    """What all of a process's threads have used so far, in its own code and in the kernel."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
