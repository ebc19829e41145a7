"""Runs the grader on every submission, here or on a cluster, and keeps what it says."""
