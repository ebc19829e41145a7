import importlib.util
import json
import os
import subprocess
import sys
import unittest

from support import ASTARLAB, CommandTest, kill_group, stored_results, wait_until


@unittest.skipUnless(importlib.util.find_spec("distributed"), "needs python3-distributed")
class Cluster(CommandTest):
    def dask(self, role, *options):
        # Without PYTHONPATH, as on a real cluster, a worker has to find the package by itself.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *loopback, *options]
        return self.start(*command, cwd=self.scratch, env=environment | {"TMPDIR": self.temporary})

    def start_scheduler(self):
        contact = self.scratch / "scheduler.json"
        self.dask("scheduler", "--port", "0", "--scheduler-file", contact)
        wait_until(lambda: contact.exists() and contact.read_text().endswith("}"))
        return json.loads(contact.read_text())["address"]

    def test_marks_are_the_local_ones_though_a_worker_is_killed_half_way(self):
        files = {
            f"student{n}.cpp": (self.RIGHT if n % 3 else self.SKELETON) + f"// {n}\n"
            for n in range(6)
        }
        export = self.write_folder("class", files | {"broken.zip": "not a zip"})
        self.temporary = self.scratch / "tmp1"
        self.temporary.mkdir()
        address = self.start_scheduler()
        self.dask("worker", address, "--nthreads", "1", "--no-nanny")
        self.temporary = self.scratch / "tmp2"
        self.temporary.mkdir()
        doomed = self.dask("worker", address, "--nthreads", "1", "--no-nanny")

        wait_until(lambda: all(list(self.scratch.glob(f"tmp{n}/dask-*/worker-*")) for n in "12"))
        command = [ASTARLAB, "class", export, *self.options, "--no-cache", "--scheduler", address]
        run = self.start(*command, stderr=subprocess.PIPE, text=True)
        # Killed with a submission in its hands.
        wait_until(
            lambda: (
                run.poll() is not None
                or (stored_results(self.out) and list(self.temporary.glob("astarlab-class-*")))
            )
        )
        kill_group(doomed)
        self.assertLess(len(stored_results(self.out)), 7)
        _, errors = run.communicate(timeout=600)
        self.assertEqual(run.returncode, 0, errors)
        on_cluster = (self.out / "grades.csv").read_text()

        self.out = self.options[1] = self.scratch / "local marks"
        self.grade(export)
        self.assertEqual(on_cluster, (self.out / "grades.csv").read_text())
        self.assertEqual([score for _, score in self.marks().values()], ["", *"011011"])
