from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from . import processes
from .outcome import Outcome


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Callable[[], Outcome]], "Future[Outcome]"]
    count: Callable[[], int]  # A cluster may grow or shrink.
    scratch: Path | None  # None for each machine's own temporary folder.


@contextmanager
def local_workers(jobs: int, scratch: Path) -> Iterator[Workers]:
    """Threads are enough, since each only waits for a grader process."""
    pool = ThreadPoolExecutor(jobs)
    try:
        yield Workers(pool.submit, lambda: jobs, scratch)
    except BaseException:
        processes.stop_all()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
