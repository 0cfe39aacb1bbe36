"""What the sdist and the wheel say of themselves, and the Pythons that they suit."""

import email
import re
import sys
import tarfile
import zipfile

from outside import ROOT, SCRATCH, VERSION, InstallTest, run
from test_pip import from_wheel, sdist, wheel

NAME = f"wend_grid-{VERSION}"


def backend(call, pretence, **variables):
    """What a call of the backend prints, in a Python that pretends to be another."""
    program = f"import struct, sys, sysconfig\n{pretence}\nimport wheel_backend as backend\n{call}"
    return run(sys.executable, "-B", "-c", program, cwd=ROOT / "packaging", **variables).strip()


def with_pointers_of(size):
    return f"real = struct.calcsize; struct.calcsize = lambda c: {size} if c == 'P' else real(c)"


class WheelTest(InstallTest):
    def test_both_have_the_same_metadata_and_the_licences(self):
        with tarfile.open(sdist()) as sources, zipfile.ZipFile(wheel()) as built:
            text = sources.extractfile(f"{NAME}/PKG-INFO").read()
            self.assertEqual(built.read(f"{NAME}.dist-info/METADATA"), text)
            fields = email.message_from_bytes(text)
            self.assertEqual((fields["Metadata-Version"], fields["Name"]), ("2.4", "wend-grid"))
            self.assertEqual(fields["License-Expression"], "MIT AND Apache-2.0")
            self.assertEqual(fields.get_all("License-File"), ["LICENSE", "NOTICE"])
            for name in fields.get_all("License-File"):
                original = (ROOT / name).read_bytes()
                self.assertEqual(sources.extractfile(f"{NAME}/{name}").read(), original)
                self.assertEqual(built.read(f"{NAME}.dist-info/licenses/{name}"), original)
            [tag] = re.findall(r"Tag: (.+)", built.read(f"{NAME}.dist-info/WHEEL").decode())
            self.assertEqual(wheel().name, f"{NAME}-{tag}.whl")

    def test_the_command_holds_no_copy_of_a_library_that_the_notice_leaves_out(self):
        needed = run("readelf", "-d", from_wheel() / "wend")
        for library in "c", "png16", "jpeg", "gif", "expat", "yaml-0", "yajl", "zstd", "z":
            self.assertIn(f"[lib{library}.so", needed)

    def test_the_tag_follows_the_python_and_not_the_kernel(self):
        for kernel, size, expected in [("x86_64", 8, "x86_64"), ("x86_64", 4, "i686"),
                                       ("aarch64", 8, "aarch64"), ("aarch64", 4, "armv7l"),
                                       ("i686", 4, "i686"), ("armv6l", 4, "armv6l")]:
            tag = backend("print(backend._tag())", with_pointers_of(size),
                          _PYTHON_HOST_PLATFORM=f"linux-{kernel}")
            self.assertEqual(tag, f"cp39-abi3-linux_{expected}")

    def test_a_compiler_for_another_width_is_refused_before_the_build(self):
        size = 4 if sys.maxsize > 2**32 else 8
        with self.assertRaisesRegex(AssertionError, f"This Python has {8 * size} bits"):
            backend(f"backend.build_wheel({str(SCRATCH)!r})", with_pointers_of(size), CC="cc")

    def test_a_free_threaded_python_gets_a_wheel_of_its_own(self):
        tag = backend("print(backend._tag())", "sysconfig.get_config_vars()['Py_GIL_DISABLED'] = 1")
        self.assertRegex(tag, rf"^(cp3{sys.version_info.minor})-\1t-linux_")

    def test_pypy_is_refused(self):
        with self.assertRaisesRegex(AssertionError, "needs CPython.*this Python is pypy"):
            backend("", "sys.implementation.name = 'pypy'")
