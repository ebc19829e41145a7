"""Workers on a Dask cluster. They run the same call as local ones, and Dask retries lost work."""

import importlib
import logging
import pickle
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

from ..errors import InputError
from .outcome import Outcome
from .workers import Workers


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        distributed = importlib.import_module("distributed")
    except ImportError as error:
        raise InputError("--scheduler needs Dask: apt install python3-distributed") from error

    logging.disable(logging.ERROR)  # Dask also logs, at length, each failure that it raises.
    scripts = str(Path(__file__).parents[2])

    # Dask sends a nested function whole, so a worker can run it before it has found this package.
    def grade(job: bytes) -> object:
        if scripts not in sys.path:
            sys.path.append(scripts)
        return pickle.loads(job)()

    try:
        distributed.comm.get_address_host_port(address)  # Client would hang on a malformed one.
        client = distributed.Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"--scheduler {address}: {error}") from error
    with client:
        executor = client.get_executor(pure=False)

        def submit(job: Callable[[], Outcome]) -> "Future[Outcome]":
            future: Future[Outcome] = executor.submit(grade, pickle.dumps(job))
            return future

        def count() -> int:
            return max(1, int(sum(client.nthreads().values())))

        if not client.nthreads():
            print(f"Waiting for a worker to join {address}", file=sys.stderr)
        yield Workers(submit, count, None)
