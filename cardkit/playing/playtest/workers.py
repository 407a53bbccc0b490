"""Runs batches of games on this core, on all cores, or on a Dask cluster, a few at a time."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

from cardkit.diagnostics import deck_error, whole_file

Result = TypeVar("Result")

LOCAL_CLUSTER = "local"

_LARGEST_BATCH = 250
_BATCHES_A_WORKER = 16  # enough that the workers finish together, and that progress moves
_SLOW_BATCH = 2
_WORTH_WORKERS = 200  # quick games; fewer are over before the workers have started
_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    jobs: int | None  # None: all cores
    dask: str | None  # a scheduler's address, or LOCAL_CLUSTER

    def run(self, task: Callable[[range], Result], games: int, is_slow: bool) -> Iterator[Result]:
        if self.dask:
            return self._on_dask(task, games, is_slow)
        if self.jobs == 1 or (self.jobs is None and not is_slow and games < _WORTH_WORKERS):
            return map(task, _batches(games, 1, is_slow))
        return self._on_cores(task, games, is_slow)

    def _on_cores(self, task: Callable[[range], Result], games: int, is_slow: bool) -> Iterator[Result]:
        import joblib

        jobs = self.jobs or joblib.cpu_count()
        parallel = joblib.Parallel(jobs, return_as="generator_unordered", batch_size=1)
        yield from parallel(joblib.delayed(task)(batch) for batch in _batches(games, jobs, is_slow))

    def _on_dask(self, task: Callable[[range], Result], games: int, is_slow: bool) -> Iterator[Result]:
        import joblib

        place = whole_file(Path("--dask"))
        try:
            from distributed import Client, LocalCluster
        except ImportError as error:
            hint = f'install it, with "{sys.executable}" -m pip install ".[dask]" in cardkit\'s folder'
            raise deck_error("dask", place, "Dask is not installed", hint) from error
        with ExitStack() as stack:
            address = self.dask
            if address == LOCAL_CLUSTER:
                cluster = LocalCluster(
                    n_workers=self.jobs or joblib.cpu_count(),
                    threads_per_worker=1,
                    host="127.0.0.1",
                    dashboard_address=None,
                    scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},  # else it takes port 8787
                )
                address = stack.enter_context(cluster).scheduler_address
            try:
                client = stack.enter_context(Client(address, timeout=_CONNECT_SECONDS))
            except (OSError, ValueError) as error:
                message = f"no Dask scheduler answers at {address}"
                raise deck_error(
                    "dask", place, message, f"check the address, or use {LOCAL_CLUSTER}"
                ) from error
            stack.enter_context(joblib.parallel_config(backend="dask"))
            threads = max(1, sum(client.nthreads().values()))
            # In waves, so that few results wait in the cluster's memory.
            batches = _batches(games, threads, is_slow)
            while wave := list(islice(batches, 4 * threads)):
                yield from joblib.Parallel(-1, batch_size=1)(joblib.delayed(task)(batch) for batch in wave)


def _batches(games: int, workers: int, is_slow: bool) -> Iterator[range]:
    size = max(1, min(_SLOW_BATCH if is_slow else _LARGEST_BATCH, games // (workers * _BATCHES_A_WORKER)))
    return (range(start, min(start + size, games)) for start in range(0, games, size))
