"""Child processes that can all be stopped at once, from another thread."""

import signal
import subprocess
import threading
from pathlib import Path

from ..errors import GraderError

# The grader limits the student's code. This is only for a grader that hangs.
TIMEOUT_SECONDS = 3600

_lock = threading.Lock()
_running: set["subprocess.Popen[str]"] = set()
_stopping = threading.Event()


def run(command: list[str], folder: Path | None = None) -> "subprocess.CompletedProcess[str]":
    with _lock:
        if _stopping.is_set():
            raise GraderError("stopped")
        process = subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        _running.add(process)
    try:
        with process:
            try:
                output, errors = process.communicate(timeout=TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                output, errors = "", f"the grader did not finish in {TIMEOUT_SECONDS} s"
    finally:
        with _lock:
            _running.discard(process)
    return subprocess.CompletedProcess(command, process.returncode, output, errors)


def stop_all() -> None:
    """Asks each child to clean up and end, and starts no more."""
    with _lock:
        _stopping.set()
        for process in _running:
            process.send_signal(signal.SIGTERM)
