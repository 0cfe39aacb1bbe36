"""Builds the Python package (PEP 517): CMake makes the library and the command, and this zips them.

It needs no other package, so `pip install` works in an empty environment without a network. The
wheel holds the command itself as its script, which then starts without an interpreter.
"""

from __future__ import annotations

import base64
import hashlib
import io
import os
import re
import shlex
import shutil
import struct
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import Any

if sys.implementation.name != "cpython":
    sys.exit(f"wend-grid needs CPython, whose C interface it calls, and this Python is "
             f"{sys.implementation.name}. Use CPython, or run the wend command with --json.")

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

ROOT = Path(__file__).resolve().parents[1]
VERSION = re.findall(r'define WEND_VERSION "(.+)"', (ROOT / "include/wend/common.h").read_text())[0]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME = f"{re.sub('[-_.]+', '_', PROJECT['name']).lower()}-{VERSION}"  # as file names spell it
POINTER_SIZE = struct.calcsize("P")
SOURCES = (
    "CMakeLists.txt LICENSE NOTICE pyproject.toml "
    "cli cmake docs include packaging problems python src"
)


def _tag() -> str:
    """The Pythons that can load what is built for this one."""
    platform = re.sub("[-.]", "_", sysconfig.get_platform())
    if POINTER_SIZE == 4:  # sysconfig names the kernel's processor, which may have 64 bits
        narrower = {"linux_x86_64": "linux_i686", "linux_aarch64": "linux_armv7l"}
        platform = narrower.get(platform, platform)
    if sysconfig.get_config_var("Py_GIL_DISABLED"):  # such a Python takes no abi3 wheel
        python = f"cp{sys.version_info.major}{sys.version_info.minor}"
        return f"{python}-{python}t-{platform}"
    return f"cp39-abi3-{platform}"


def _metadata() -> bytes:
    """The same in the sdist and in every wheel, so no field is marked as dynamic."""
    lines = [
        "Metadata-Version: 2.4",
        f"Name: {PROJECT['name']}",
        f"Version: {VERSION}",
        f"Summary: {PROJECT['description']}",
        f"Keywords: {','.join(PROJECT['keywords'])}",
        f"License-Expression: {PROJECT['license']}",
        *(f"License-File: {name}" for name in PROJECT["license-files"]),
        f"Requires-Python: {PROJECT['requires-python']}",
        *(f"Classifier: {classifier}" for classifier in PROJECT["classifiers"]),
        *(f"Requires-Dist: {needed}" for needed in PROJECT.get("dependencies", [])),
        "Description-Content-Type: text/markdown",
    ]
    for extra, packages in PROJECT["optional-dependencies"].items():
        lines.append(f"Provides-Extra: {extra}")
        lines += [f'Requires-Dist: {needed}; extra == "{extra}"' for needed in packages]
    return "\n".join([*lines, "", (ROOT / PROJECT["readme"]).read_text("utf-8")]).encode()


def _files_below(path: Path) -> list[Path]:
    found = [path] if path.is_file() else sorted(path.rglob("*"))
    return [file for file in found if file.is_file() and "__pycache__" not in file.parts]


def _run(*command: str, environment: dict[str, str] | None = None) -> None:
    """A failure ends without a traceback, which would bury the program's own message."""
    if subprocess.run(command, env=environment).returncode:
        sys.exit(f"wend-grid was not built, as {Path(command[0]).name} failed; see above.")


def _suits(compiler: str) -> bool:
    """Whether it makes programs with pointers as wide as this Python's."""
    source = f'_Static_assert(sizeof(void *) == {POINTER_SIZE}, ""); int main(void) {{}}'
    with tempfile.TemporaryDirectory() as folder:
        command = [*shlex.split(compiler), "-xc", "-", "-o", f"{folder}/probe"]
        return bool(shutil.which(command[0])) and not subprocess.run(
            command, input=source, text=True, capture_output=True).returncode


def _environment() -> dict[str, str]:
    """Unless CC names a compiler, this finds one for a 32-bit Python on a 64-bit system."""
    if os.environ.get("CC") or _suits("cc"):
        return dict(os.environ)
    others = sysconfig.get_config_var("CC") or "cc", f"cc -m{8 * POINTER_SIZE}"
    return {**os.environ, "CC": next(filter(_suits, others), "")}


def _compile() -> dict[str, bytes]:
    """In a new folder each time. Inside the sources, paths stay the same for a compiler cache."""
    options = ["-DWEND_PYTHON=ON", "-DWEND_INSTALL=OFF", "-DCMAKE_BUILD_TYPE=Release"]
    options += ["-DCMAKE_EXE_LINKER_FLAGS_RELEASE=-s", "-DCMAKE_MODULE_LINKER_FLAGS_RELEASE=-s"]
    # A static command would hold the C library and eight more, each under its own licence.
    options += ["-DWEND_STATIC_COMMAND=OFF", f"-DWEND_PYTHON_POINTER_SIZE={POINTER_SIZE}"]
    options += shlex.split(os.environ.get("CMAKE_ARGS", ""))
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
    parent = ROOT if os.access(ROOT, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix=".wheel-", dir=parent) as build:
        _run("cmake", "-S", str(ROOT), "-B", build, *options, environment=_environment())
        _run("cmake", "--build", build, "--parallel", jobs)
        package = shutil.copytree(ROOT / "python", Path(build, "python")) / "wend"
        shutil.copy(Path(build, "libwend-python.so"), package)
        _run(sys.executable, "-B", str(package.with_name("stubs.py")))  # which loads the library
        files = {f"wend/{file.name}": file.read_bytes() for file in _files_below(package)}
        return {**files, f"{NAME}.data/scripts/wend": Path(build, "wend").read_bytes()}


def _record(files: dict[str, bytes], own_name: str) -> bytes:
    lines = []
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        lines.append(f"{name},sha256={digest},{len(content)}\n")
    return "".join([*lines, f"{own_name},,\n"]).encode()


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    return [] if shutil.which("cmake") else ["cmake>=3.21"]


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: Any = None) -> str:
    folder = Path(metadata_directory, f"{NAME}.dist-info")
    folder.mkdir(exist_ok=True)
    (folder / "METADATA").write_bytes(_metadata())
    return folder.name


def build_wheel(
    wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None
) -> str:
    files, info, tag = _compile(), f"{NAME}.dist-info", _tag()
    files[f"{info}/METADATA"] = _metadata()
    for name in PROJECT["license-files"]:
        files[f"{info}/licenses/{name}"] = (ROOT / name).read_bytes()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: wend\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    )
    files[f"{info}/RECORD"] = _record(files, f"{info}/RECORD")
    path = Path(wheel_directory, f"{NAME}-{tag}.whl")
    with zipfile.ZipFile(path, "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if content.startswith(b"\x7fELF") else 0o100644) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return path.name


def build_sdist(sdist_directory: str, config_settings: Any = None) -> str:
    sources = (file for name in SOURCES.split() for file in _files_below(ROOT / name))
    files = {str(file.relative_to(ROOT)): file.read_bytes() for file in sources}
    files["PKG-INFO"] = _metadata()
    path = Path(sdist_directory, f"{NAME}.tar.gz")
    with tarfile.open(path, "w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"{NAME}/{name}")
            entry.size, entry.mtime = len(content), int((ROOT / "pyproject.toml").stat().st_mtime)
            archive.addfile(entry, io.BytesIO(content))
    return path.name
