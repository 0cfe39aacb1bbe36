"""The suites for a puzzle maker's questions: is this fill unique, and can checkpoints be passed?"""

import json
from collections import Counter

from checkpoint_maps import Question, questions
from exact_suites import GRACE, LIMIT
from harness import HERE, Options, built, is_route, run, saved
from report import Figure, Report


def unique(options: Options) -> Report:
    library = options.wend and options.wend.parent / "libwend.a"
    if not library or not library.is_file():
        return Report(skipped="it runs only with --wend, and needs libwend.a beside that")
    program = built("unique_fills.c", "", library)
    report = Report()
    print("microseconds a level: textbook (at least), pruned, wend, wend's slowest")
    for kind in ("free", "goal", "checkpoints"):
        lines = run([program, kind, options.seed]).output.splitlines()
        groups = [[float(word) * 1e6 for word in line.split()] for line in lines]
        report.require(bool(groups), f"{kind} WRONG")
        for name, times in zip(("no solution", "one", "2 to 9"), groups):
            print(f"{kind:12} {name:12}", *(f"{time:9.1f}" for time in times), flush=True)
        if groups:
            textbook, pruned, wend, _ = map(sum, zip(*groups))
            report.speedup(f"against the textbook search ({kind})", textbook / wend, 20)
            report.speedup(f"against the pruned search ({kind})", pruned / wend, 20)
    return report


def ask_wend(options: Options, question: Question) -> str:
    """An answer in the words of cpsat.py."""
    case = question.case
    command = [options.wend, question.verb, "--json", "--jobs", 1, "--time-limit", LIMIT]
    if question.verb == "exact":
        command += ["--moves", "all" if question.kind.startswith("fill") else case.moves]
    command += [f"--via={row},{col}" for row, col in question.via]
    done = run(command, saved("\n".join([*case.rows, ""])), LIMIT + 2)
    answer = json.loads(done.output or "{}")
    verdict = answer.get("verdict", "no answer").upper()
    if verdict == "YES":
        moves = case.moves if question.verb == "exact" else answer["moves"]
        passed = tuple(cell for cell in map(tuple, answer["route"]) if cell in question.via)
        if not is_route(case.rows, answer["route"], moves) or passed != question.via:
            verdict = "BAD-ROUTE"
        elif question.verb == "longest":
            verdict = str(moves) if moves == answer["at_most"] else "UNKNOWN"
    return f"{verdict if done.seconds <= LIMIT + GRACE else 'OVERTIME'} {done.seconds:.4f}"


def ask_cpsat(options: Options, question: Question) -> str:
    command = [options.cpsat, HERE / "baselines/cpsat.py", question.verb, LIMIT]
    command += [f"{row},{col}" for row, col in question.via]
    return run(command, saved(question.case.text()), LIMIT + 20).output or "UNKNOWN"


def may_be_right(question: Question, word: str) -> bool:
    case = question.case
    if word.isdigit():
        return not case.possible or int(word) >= case.moves
    return word == "YES" or (word == "NO" and not case.possible)


def checkpoints(options: Options) -> Report:
    solvers = {"wend": ask_wend} if options.wend else {}
    solvers |= {"CP-SAT": ask_cpsat} if options.cpsat else {}
    report = Report()
    asked: Counter[str] = Counter()
    proved = {solver: Counter[str]() for solver in solvers}
    for question in questions(options.seed):
        name = f"{question.case.name} {question.kind}"
        said = {solver: ask(options, question) for solver, ask in solvers.items()}
        print(f"{name:36}", *(f"{solver} {said[solver]:16}" for solver in said), flush=True)
        words = {solver: said[solver].split()[0] for solver in said}
        claims = {word for word in words.values() if word != "UNKNOWN"}
        report.require(len(claims) <= 1 and all(may_be_right(question, word) for word in claims),
                       f"{name}: {words}")
        asked[question.kind] += 1
        for solver, word in words.items():
            proved[solver][question.kind] += word != "UNKNOWN"
    for solver, counts in proved.items():
        for kind, total in asked.items():
            report.figures.append(Figure(f"{solver}: {kind}", f"{counts[kind]} of {total}"))
    if len(proved) == 2:
        ours, theirs = (sum(counts.values()) for counts in proved.values())
        report.figures.append(Figure("proved", str(ours), f"over {theirs}", ours > theirs))
    return report
