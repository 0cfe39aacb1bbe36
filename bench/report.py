"""What a suite found, and the table that sets it against the targets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import geometric_mean


@dataclass(frozen=True)
class Figure:
    name: str
    reached: str
    target: str = ""  # empty for a figure that is only shown
    met: bool = True


@dataclass
class Report:
    figures: list[Figure] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # such as wrong answers
    skipped: str = ""  # why the suite did not run

    def holds(self) -> bool:
        return not self.faults and all(figure.met for figure in self.figures)

    def require(self, condition: bool, fault: str) -> None:
        if not condition:
            self.faults.append(fault)

    def speedup(self, name: str, ratio: float, least: float) -> None:
        self.figures.append(Figure(name, f"{ratio:.1f}x", f"{least}x", ratio >= least))

    def speedups(self, ratios: Mapping[str, float], mean: float, least: float,
                 on: str = "") -> None:
        if ratios:
            worst = min(ratios, key=ratios.__getitem__)
            self.speedup(f"mean speed-up {on}".strip(), geometric_mean(ratios.values()), mean)
            self.speedup(f"least speed-up ({worst})", ratios[worst], least)

    def memory(self, megabytes: Mapping[str, float], most: int) -> None:
        if megabytes:
            worst = max(megabytes, key=megabytes.__getitem__)
            peak = megabytes[worst]
            name = f"peak memory ({worst})"
            self.figures.append(Figure(name, f"{peak:.1f} MB", f"{most} MB", peak <= most))

    def worst(self, name: str, values: Mapping[str, float], most: float, unit: str) -> None:
        """A figure for each value over the target, and one for the highest of the others."""
        within = {case: value for case, value in values.items() if value <= most}
        for case, value in values.items():
            if case not in within or case == max(within, key=within.__getitem__):
                shown = f"{value:.0f}" if value >= 100 else f"{value:.3g}"
                self.figures.append(
                    Figure(f"{name} ({case})", shown + unit, f"{most}{unit}", case in within))

    def share(self, name: str, count: int, total: int, least: float) -> None:
        met = count >= least * total
        self.figures.append(Figure(name, f"{count} of {total}", f"{least:.0%}", met))


def summary(reports: Mapping[str, Report]) -> str:
    rows = [("suite", "figure", "reached", "target", "")]
    notes = []
    for suite, report in reports.items():
        for figure in report.figures:
            outcome = ("ok" if figure.met else "MISSED") if figure.target else ""
            rows.append((suite, figure.name, figure.reached, figure.target, outcome))
        if report.faults:
            rows.append((suite, "faults, listed below", str(len(report.faults)), "0", "MISSED"))
            notes += [f"{suite}: {fault}" for fault in report.faults]
        if report.skipped:
            rows.append((suite, "", "", "", "SKIPPED"))
            notes.append(f"{suite}: {report.skipped}")
    a, b, c, d = (max(len(row[column]) for row in rows) for column in range(4))
    table = [f"{r[0]:{a}}  {r[1]:{b}}  {r[2]:>{c}}  {r[3]:>{d}}  {r[4]}".rstrip() for r in rows]
    return "\n".join(table + notes)
