"""The suite for a game's loop: one distance field a frame, inside one process."""

from harness import Options, built, run
from report import Figure, Report


def games(options: Options) -> Report:
    library = options.wend and options.wend.parent / "libwend.a"
    if not library or not library.is_file():
        return Report(skipped="it runs only with --wend, and needs libwend.a beside that")
    peer = "-DUSE_LIBTCOD -ltcod" if options.peers else ""
    program = built("game_fields.c", peer, library)

    def microseconds(family: str, ways: int) -> list[float]:
        output = run([program, family, ways, options.seed]).output
        return [float(word) * 1e6 for word in output.split()]

    report = Report()
    print("microseconds: a queue search, libtcod (with --peers), wend")
    for ways in (4, 8):
        for family in ("dungeon", "cave", "open"):
            name, times = f"{family}, {ways} moves", microseconds(family, ways)
            print(f"{name:18}", *(f"{time:9.1f}" for time in times), flush=True)
            report.require(bool(times), f"{name} WRONG")
            for theirs, (rival, least) in zip(times[:-1], (("a queue", 1), ("libtcod", 5))):
                figure, ratio = f"against {rival} ({name})", theirs / times[-1]
                if family == "dungeon" or ways == 4:
                    report.speedup(figure, ratio, least)
                else:
                    report.figures.append(Figure(figure, f"{ratio:.1f}x"))
        for time in microseconds("within", ways):
            name = f"within 10 on 4000 x 4000, {ways} moves"
            report.figures.append(Figure(name, f"{time:.1f} us"))
    return report
