"""Compares the shared libraries with the baselines beside this file. To renew those, run it.

abidiff reads types from debugging information, which a release build lacks. So it is given an
outline of each library: the same soname and exported names, each defined as the public headers
declare it. The compiler has held the real definitions to those headers, and no private type or path
can reach a baseline.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build"
LIBRARIES = "libwend", "libwend-formats"


def output(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def exported(library):
    """The names, but for those with the private symbol version that libwend-formats alone uses."""
    names = output("nm", "-Dj", "--defined-only", BUILD / f"{library}.so").split()
    return {name for name in names if "WEND_PRIVATE" not in name}


def outline_source(names, include):
    headers = sorted((include / "wend").glob("*.h"))
    text = "".join(header.read_text() for header in headers)
    text = re.sub(r"\s+WEND_PRINTF\(.*\);", ";", text)  # a definition takes no attribute there
    lines = [f"#include <wend/{header.name}>" for header in headers]
    for declaration, name in re.findall(r"^WEND_API ([^(;]*?(\w+)\([^;]*);", text, re.MULTILINE):
        if name in names:
            lines.append(f"{declaration} {{ __builtin_trap(); }}")
    # No signature need mention an enum of flags, so each enum gets a variable.
    lines += [f"{name} some_{name};" for name in re.findall(r"typedef enum (\w+)", text)]
    return "\n".join(lines) + "\n"


def describe(library, names, include=ROOT / "include"):
    """The interface of these functions, as the XML of a baseline."""
    soname = re.search(r"soname: \[(.+)\]", output("readelf", "-d", BUILD / f"{library}.so"))[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "outline.c").write_text(outline_source(names, include))
        output("cc", "-g", "-shared", "-fPIC", "-nostdlib", f"-I{include}", f"-Wl,-soname,{soname}",
               "outline.c", "-o", "outline.so", cwd=folder)
        return output("abidw", "--no-architecture", "--no-corpus-path", "--no-comp-dir-path",
                      "--no-show-locs", "--no-parameter-names", "--type-id-style", "hash",
                      "outline.so", cwd=folder)


def breaks(library, description):
    """What abidiff reports as removed or changed; empty if there are only additions."""
    with tempfile.NamedTemporaryFile("w") as current:
        print(description, end="", file=current, flush=True)
        command = ["abidiff", "--no-default-suppression", "--no-added-syms"]
        command += [HERE / f"{library}.abi", current.name]
        done = subprocess.run(command, text=True, capture_output=True)
    return f"abidiff gave {done.returncode}:\n{done.stdout}{done.stderr}" if done.returncode else ""


def renew():
    for library in LIBRARIES:
        baseline, description = HERE / f"{library}.abi", describe(library, exported(library))
        if baseline.exists() and (report := breaks(library, description)):
            sys.exit(f"{baseline.name} is not renewed, as this would break programs. {report}")
        baseline.write_text(description)


if __name__ == "__main__":
    renew()
