"""The baseline in Python: the recursion as a textbook prints it."""

import sys


def hanoi(discs: int, source: str, spare: str, target: str) -> None:
    if discs:
        hanoi(discs - 1, source, target, spare)
        print(f"{source}-->{target}")
        hanoi(discs - 1, spare, source, target)


if __name__ == "__main__":
    hanoi(int(sys.argv[1]), "A", "B", "C")
