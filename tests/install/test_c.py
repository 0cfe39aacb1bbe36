"""The installed libraries, as other projects build against them, and the packages."""

import re
import shutil
import tarfile
from functools import cache

from outside import ROOT, SCRATCH, VERSION, InstallTest, make, prefix, repository, run

PRIVATE = f"WEND_PRIVATE_{VERSION}"


@cache
def consumer():
    folder = shutil.copytree(ROOT / "tests/install/consumer", SCRATCH / "consumer")
    shutil.copy(ROOT / "examples/both_problems.c", folder)
    (folder / "map.pbm").write_text("P1 3 2\n0 1 0\n0 0 0\n")
    return folder


def built(name, *options):
    run("cmake", "-S", consumer(), "-B", name, *options)
    run("cmake", "--build", name)
    return SCRATCH / name


def compiled(source, package, *flags):
    static = ["--static"] * ("-static" in flags)
    found = run(
        "pkg-config", "--cflags", "--libs", *static, package,
        PKG_CONFIG_LIBDIR=prefix() / "lib/pkgconfig",
    )
    run("cc", consumer() / source, *flags, *found.split(), "-o", "program")
    return SCRATCH / "program"


def needed(program):
    return set(re.findall(r"NEEDED.*\[(.+)\]", run("readelf", "-d", program)))


def declared(headers):
    text = "".join(header.read_text() for header in headers)
    return set(re.findall(r"WEND_API [^(\n]*?(wend_\w+)\(", text))


class LibraryTest(InstallTest):
    def test_the_command(self):
        self.assert_command_works(prefix() / "bin/wend")

    def test_each_library_exports_what_its_headers_declare(self):
        headers = set((prefix() / "include/wend").iterdir())
        formats = {header for header in headers
                   if header.stem in ("batch", "contest", "formats", "host")}
        for name, own in ("libwend", headers - formats), ("libwend-formats", formats):
            library = prefix() / f"lib/{name}.so"
            exported = run("nm", "-Dj", "--defined-only", library).split()
            public = {symbol for symbol in exported if PRIVATE not in symbol}
            self.assertEqual(public, declared(own))
            self.assertIn(f"soname: [{name}.so.1]", run("readelf", "-d", library))
        self.assertLessEqual(needed(prefix() / "lib/libwend.so"), {"libc.so.6", "libm.so.6"})

    def test_each_header_compiles_alone(self):
        headers = sorted((prefix() / "include/wend").iterdir())
        self.assertEqual(len(headers), len(list((ROOT / "include/wend").iterdir())))
        strict = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        for language in ["cc", "-xc", "-std=c99"], ["c++", "-xc++", "-std=c++11"]:
            run(*language, *strict, "-I", prefix() / "include", *headers)

    def test_find_package(self):
        build = built("found", f"-DCMAKE_PREFIX_PATH={prefix()}")
        for kind in "", "-static":
            self.assert_example_works(build / f"both_problems{kind}")
            self.assertEqual(run(build / f"open_file{kind}", consumer() / "map.pbm"), "3 moves\n")
            self.assertEqual("libwend.so.1" in needed(build / f"open_file{kind}"), not kind)

    def test_pkg_config(self):
        path = {"LD_LIBRARY_PATH": prefix() / "lib"}
        for flags in [], ["-static"]:
            self.assert_example_works(compiled("both_problems.c", "wend", *flags), **path)
            program = compiled("open_file.c", "wend-formats", *flags)
            self.assertEqual(run(program, consumer() / "map.pbm", **path), "3 moves\n")

    def test_formats_shares_the_private_code_of_a_core_of_its_own_version(self):
        library = prefix() / "lib/libwend-formats.so"
        self.assertIn(f"wn_heap_take@{PRIVATE}", run("nm", "-Dj", "--undefined-only", library))
        self.assertNotIn("wn_heap_take", run("nm", "-j", "--defined-only", library).split())

    def test_fetch_content_needs_no_other_library(self):
        hidden = [f"-DCMAKE_FIND_ROOT_PATH_MODE_{kind}=ONLY" for kind in ("LIBRARY", "INCLUDE")]
        hidden.append(f"-DCMAKE_FIND_ROOT_PATH={SCRATCH}/nothing")
        build = built("fetched", f"-DWEND_URL={repository().as_uri()}", *hidden)
        self.assert_example_works(build / "both_problems")
        self.assertLessEqual(needed(build / "both_problems"), {"libc.so.6", "libm.so.6"})


class PackageTest(InstallTest):
    def test_uninstall_leaves_only_what_is_not_ours(self):
        folder = SCRATCH / "a prefix"
        make("install", f"PREFIX={folder}")
        (folder / "include/wend/mine.h").touch()
        make("uninstall", f"PREFIX={folder}")
        left = {path for path in folder.rglob("*") if "wend" in path.name or not path.is_dir()}
        self.assertEqual(left, {folder / "include/wend", folder / "include/wend/mine.h"})

    def test_deb_and_source_archive(self):
        make("package")
        [deb] = (ROOT / "build/packages").glob(f"wend_{VERSION}_*.deb")
        self.assertIn("libpng16-16", run("dpkg-deb", "--field", deb, "Depends"))
        run("dpkg-deb", "--extract", deb, "deb")
        usr = SCRATCH / "deb/usr"
        self.assert_command_works(usr / "bin/wend")
        self.assertTrue((usr / "share/zsh/vendor-completions/_wend").is_file())
        self.assert_example_works(built("from-deb", f"-DCMAKE_PREFIX_PATH={usr}") / "both_problems")

        with tarfile.open(ROOT / f"build/packages/wend-{VERSION}.tar.gz") as archive:
            names = {name.removeprefix(f"wend-{VERSION}/") for name in archive.getnames()}
        self.assertLessEqual({"Makefile", "LICENSE", "cli/main.c", "pyproject.toml"}, names)
        self.assertFalse([name for name in names if name.startswith(("build/", ".git/"))])
