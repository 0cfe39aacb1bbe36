"""A question with a free end, beside the slowest of the same questions with fixed ends."""

import itertools
import random
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from exact_engines import box, wander
from exact_maps import Cell, around, draw, grow_route
from harness import Options, built
from report import Figure, Report

LIMIT = 2  # seconds for one query
MOST_RATIO = 5
MOST_CHOICES = 1260  # all pairs of cells on 6 x 6
LEAST_SAMPLE, MOST_SAMPLE = 24, 50000

Ends = tuple[Cell | None, Cell | None]  # None is a free end

EASY = ("middle",)
FILL = (*EASY, "longest", "all")
TOP = (*FILL, "top", "over", "lengths")
EVERY = (*TOP, "count")
SMALL = (*EVERY, "count-middle", "count-top", "count-all")


@dataclass(frozen=True)
class Board:
    name: str
    floor: set[Cell]
    questions: Sequence[str]


@dataclass(frozen=True, order=True)
class Answer:
    seconds: float
    verdict: str
    ends: tuple[Cell, Cell]
    numbers: list[int]  # the moves, the lengths or the count


class Timer:
    """Asks time_queries.c about one map."""

    def __init__(self, program: Path, floor: set[Cell]) -> None:
        height, width = (max(axis) + 1 for axis in zip(*floor))
        self.process = subprocess.Popen([program, str(height), str(width), str(LIMIT)], text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        print(*draw(height, width, floor, (-1, -1), (-1, -1)), sep="\n", file=self.process.stdin)

    def once(self, words: str, ends: Ends) -> Answer:
        start, goal = ("any" if cell is None else f"{cell[0]},{cell[1]}" for cell in ends)
        print(f"{words} from={start} to={goal}", file=self.process.stdin, flush=True)
        assert self.process.stdout
        seconds, verdict, *rest = self.process.stdout.readline().split()
        a, b, c, d, *numbers = map(int, rest)
        return Answer(float(seconds), verdict, ((a, b), (c, d)), numbers)

    def best(self, words: str, ends: Ends, first: Answer | None = None) -> Answer:
        answers = [first or self.once(words, ends)]
        while len(answers) < 7 and sum(answer.seconds for answer in answers) < 0.02:
            answers.append(self.once(words, ends))
        return min(answers)


def largest_piece(floor: set[Cell]) -> set[Cell]:
    pieces, left = [], set(floor)
    for first in sorted(floor):
        piece = [first] if first in left else []
        left.discard(first)
        for cell in piece:
            piece += left.intersection(around(cell))
            left.difference_update(around(cell))
        pieces.append(piece)
    largest: list[Cell] = max(pieces, key=len)
    return set(largest)


def cluttered(rng: random.Random, height: int, width: int, percent: int) -> set[Cell]:
    return largest_piece({c for c in sorted(box(height, width)) if rng.random() * 100 >= percent})


def maze(rng: random.Random, side: int, loops: int) -> set[Cell]:
    floor = set(wander(rng, box(side, side), 2))
    walls = sorted(cell for cell in box(side, side) - floor if sum(cell) % 2)
    return floor.union(rng.sample(walls, loops))


def boards(seed: int) -> Iterator[Board]:
    def drawn(name: str) -> random.Random:
        return random.Random(f"{seed} {name}")

    for height, width in ((6, 6), (7, 7), (8, 8), (10, 10), (12, 12), (16, 16), (24, 24), (32, 32),
                          (4, 100), (8, 60)):
        for percent in (0, 10, 20, 30):
            name = f"{height}x{width}-{percent}%"
            questions = SMALL if height * width <= 100 else EVERY if height <= 12 else TOP
            yield Board(name, cluttered(drawn(name), height, width, percent), questions)
    for side, loops in ((15, 0), (15, 6), (31, 0), (31, 8), (31, 30), (63, 20), (201, 0)):
        name = f"maze-{side}-{loops}"
        yield Board(name, maze(drawn(name), side, loops), EVERY)
    for side, percent in itertools.product((12, 32, 100), (80, 92)):
        name = f"planted-{side}-{percent}%"
        yield Board(name, grow_route(drawn(name), side, side * side * percent // 100)[0], FILL)
    for side in (200, 1000):
        yield Board(f"{side}x{side}-0%", box(side, side), FILL)
        name = f"{side}x{side}-10%"
        yield Board(name, cluttered(drawn(name), side, side, 10), (*EASY, "all"))


def fixings(rng: random.Random, cells: list[Cell], ends: Ends) -> tuple[list[Ends], bool]:
    """Ways to fix the free ends in a random order, and whether to try them all."""
    starts, goals = (cells if end is None else [end] for end in ends)
    count = len(starts) * len(goals)
    drawn = (divmod(at, len(goals)) for at in rng.sample(range(count), min(count, MOST_SAMPLE)))
    pairs: list[Ends] = [(starts[a], goals[b]) for a, b in drawn if starts[a] != goals[b]]
    return pairs, len(cells) <= 64 and len(pairs) <= MOST_CHOICES


def beside(floor: set[Cell], found: tuple[Cell, Cell], ends: Ends) -> list[Ends]:
    """The ends of a longest route and their neighbours, which a random sample would miss."""
    starts, goals = ([cell] if end else [cell, *sorted(floor.intersection(around(cell)))]
                     for cell, end in zip(found, ends))
    return [(start, goal) for start in starts for goal in goals if start != goal]


def agrees(words: str, free: Answer, fixed: list[Answer], is_all: bool) -> bool:
    numbers = [n for answer in fixed if answer.verdict == "yes" for n in answer.numbers]
    if words.startswith("count"):
        return sum(numbers) == sum(free.numbers) if is_all else sum(numbers) <= sum(free.numbers)
    if words == "longest":
        return max(numbers, default=0) <= free.numbers[0]
    return set(numbers) == set(free.numbers) if is_all else set(numbers) <= set(free.numbers)


def slowest_fixed(timer: Timer, words: str, choices: list[Ends], is_all: bool,
                  free: Answer) -> tuple[float, bool]:
    """The seconds, and whether the answers agree.

    A sample can only fall short of the slowest. So while the target is missed, it goes on for up to
    LIMIT seconds.
    """
    answers: dict[Ends, Answer] = {}
    slowest = total = 0.0
    for ends in choices:
        answer = answers[ends] = timer.once(words, ends)
        if answer.seconds > slowest:
            slowest = max(slowest, timer.best(words, ends, answer).seconds)
        total += answer.seconds
        is_met = slowest * MOST_RATIO >= free.seconds
        is_enough = len(answers) >= LEAST_SAMPLE and (is_met or total > LIMIT)
        if not is_all and (is_enough or slowest > max(free.seconds, 0.01)):
            break
    return slowest, free.verdict == "unknown" or agrees(words, free, [*answers.values()], is_all)


def measure(program: Path, board: Board, seed: int, report: Report) -> dict[str, float]:
    rng = random.Random(f"{seed} {board.name} ends")
    cells = sorted(board.floor)
    timer, ratios = Timer(program, board.floor), {}
    kinds: dict[str, Ends] = {"goal": (rng.choice(cells), None), "start": (None, rng.choice(cells)),
                              "both": (None, None)}
    for kind, ends in kinds.items():
        choices, is_all = fixings(rng, cells, ends)
        top = len(cells)
        if "longest" in board.questions:
            longest = timer.once("longest", ends)
            top = longest.numbers[0]
            choices = choices if is_all else [*beside(board.floor, longest.ends, ends), *choices]
        lengths = {"middle": top // 2, "top": top, "over": top + 1, "all": "all"}
        print(f"{board.name:16}{kind:6}", end="")
        for question in board.questions:
            verb, _, length = question.rpartition("-")
            words = f"{verb or 'exact'} moves={lengths[length]}" if length in lengths else question
            name, free = f"{board.name}, free {kind}, {question}", timer.best(words, ends)
            slowest, is_right = slowest_fixed(timer, words, choices, is_all, free)
            report.require(is_right, f"{name} WRONG")
            # Beside a question that ran out of time, nothing is known of the ratio.
            if free.verdict != "unknown" or slowest * MOST_RATIO < LIMIT:
                ratios[name] = free.seconds / slowest
            mark = "?" if free.verdict == "unknown" else ""
            print(f" {question} {free.seconds * 1e3:.3g}{mark}/{slowest * 1e3:.3g}", end="")
        print(flush=True)
    timer.process.communicate()
    return ratios


def free_ends(options: Options) -> Report:
    library = options.wend and options.wend.parent / "libwend.a"
    if not library or not library.is_file():
        return Report(skipped="it runs only with --wend, and needs libwend.a beside that")
    program = built("time_queries.c", library=library)
    report, ratios = Report(), {}
    print("milliseconds with a free end / of the slowest with fixed ends; ? is unknown")
    for board in boards(options.seed):
        ratios.update(measure(program, board, options.seed, report))
    met = sum(ratio <= MOST_RATIO for ratio in ratios.values())
    report.share(f"within {MOST_RATIO}x", met, len(ratios), 1)
    report.figures.append(Figure("mean ratio", f"{geometric_mean(ratios.values()):.2f}x"))
    report.worst("ratio", ratios, MOST_RATIO, "x")
    return report
