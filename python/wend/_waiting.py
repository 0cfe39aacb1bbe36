"""Keeps Ctrl-C working during a C call that cannot be polled, such as a read from a silent pipe."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")


def is_main_thread() -> bool:
    """Only that one runs the handlers of signals."""
    return threading.get_ident() == threading.main_thread().ident


def interruptibly(work: Callable[[], Result]) -> Result:
    """Waits for `work` on another thread. After Ctrl-C it runs on, and its result is dropped."""
    if not is_main_thread():
        return work()
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, name="wend", daemon=True)
    try:
        thread.start()
    except RuntimeError:  # no thread can start, as when Python is shutting down
        return work()
    thread.join()
    return outcome.result()
