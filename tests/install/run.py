"""Runs the tests of this folder, or those that are named: run.py [test_c | test_pip.PipTest ...]"""

import sys
import unittest

if __name__ == "__main__":
    names = sys.argv[1:] or ["test_c", "test_shell", "test_pip", "test_wheel", "test_docs"]
    unittest.main(module=None, argv=[sys.argv[0], "-v", *names])
