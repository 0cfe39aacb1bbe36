"""The manual page, and the completions in real shells."""

import json
import os
import pty
import re
import subprocess
import tty

from outside import ENVIRONMENT, ROOT, SCRATCH, InstallTest, prefix, run

# What is typed before Tab, and what it must become.
COMPLETIONS = {
    "wend shor": "wend shortest",
    "wend count --by": "wend count --by-moves",
    "wend exact --diag": "wend exact --diag",
    "wend shortest --diagonal cl": "wend shortest --diagonal clear",
    "wend shortest --diagonal=al": "wend shortest --diagonal=always",
    "wend show --format mov": "wend show --format movingai",
    "wend shortest --breaks 1 wal": "wend shortest --breaks 1 walls.txt",
    "wend shortest --breaks wal": "wend shortest --breaks wal",
    "wend judge --strict hdu": "wend judge --strict hdu1010",
    "wend judge hdu1010 doo": "wend judge hdu1010 doors.txt",
    "wend stress boj2206 -- doo": "wend stress boj2206 -- doors.txt",
    "wend distances --out wal": "wend distances --out walls.txt",
    "wend help trade": "wend help tradeoff",
}


def typed_into(shell, setup):
    """Each line is completed in a terminal, and then echoed to a file."""
    result = SCRATCH / f"{shell[0]}.txt"
    lines = [f"{line}\t\x01echo \x05 >>{result}" for line in COMPLETIONS]
    keyboard, terminal = pty.openpty()
    tty.setraw(terminal)
    environment = {**ENVIRONMENT, "HOME": str(SCRATCH), "TERM": "dumb", "INPUTRC": os.devnull}
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    command = ["setsid", "--ctty", "--wait", "timeout", "--foreground", "-sKILL", "60", *shell]
    with subprocess.Popen(command, cwd=ROOT / "examples", env=environment, **streams):
        os.close(terminal)
        os.write(keyboard, "\n".join([setup, *lines, "exit\n"]).encode())
        try:
            while os.read(keyboard, 4096):
                pass
        except OSError:  # the shell has ended
            os.close(keyboard)
    return result.read_text().splitlines()


def commands_and_flags():
    wend = prefix() / "bin/wend"
    names = re.findall(r"^  (\w+)  ", run(wend, "--help"), re.M)
    flag = re.compile(r"^  (--[\w-]+)", re.M)
    return {name: set(flag.findall(run(wend, name, "--help"))) for name in names}


def fish(line):
    script = f"source {prefix()}/share/fish/vendor_completions.d/wend.fish; complete -C $argv[1]"
    offers = run("fish", "--no-config", "-c", script, line, cwd=ROOT / "examples", HOME=SCRATCH)
    return [offer.split("\t")[0] for offer in offers.splitlines()]


class ShellTest(InstallTest):
    def test_the_manual_has_each_flag_under_its_command(self):
        page = prefix() / "share/man/man1/wend.1"
        self.assertEqual(run("groff", "-man", "-ww", "-z", page), "")
        text = run("groff", "-man", "-Tascii", "-P-cbou", "-rLL=500n", page)
        sections = dict(re.findall(r"^   wend (\w+)(.*?)(?=^ {0,3}\S)", text, re.M | re.S))
        expected = commands_and_flags()
        self.assertEqual(list(sections), list(expected))
        self.assertIn("--breaks", expected["shortest"])
        for name, flags in expected.items():
            self.assertLessEqual(flags, set(re.findall(r"--[\w-]+", sections[name])))

    def test_bash(self):
        setup = f"source {prefix()}/share/bash-completion/completions/wend"
        self.assertEqual(typed_into(["bash", "--norc", "-i"], setup), list(COMPLETIONS.values()))

    def test_zsh(self):
        setup = f"fpath+=({prefix()}/share/zsh/site-functions); bindkey -e; "
        setup += "autoload compinit; compinit -uD"
        self.assertEqual(typed_into(["zsh", "-fi"], setup), list(COMPLETIONS.values()))

    def test_fish(self):
        for line, whole in COMPLETIONS.items():
            self.assertEqual(fish(line)[:1], [whole.split()[-1]] * (line != whole), line)
        for name, flags in commands_and_flags().items():
            self.assertEqual(set(fish(f"wend {name} --")), flags | {"--help"})

    def test_gnu_parallel_gives_the_answers_of_one_batch(self):
        queries = "".join(json.dumps({"id": i, "breaks": i % 4}) + "\n" for i in range(50))
        batch = [prefix() / "bin/wend", "batch", ROOT / "examples/walls.txt", "--jobs", 1]
        spread = ["parallel", "--pipe", "--keep-order", "-N", 20, "--retries", 3]
        answers = run(*spread, *batch, stdin=queries, HOME=SCRATCH)
        self.assertEqual(answers, run(*batch, stdin=queries))
