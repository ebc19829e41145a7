"""A made-up class, sent in as untidily as a real one, for tests, benchmarks and trying `class`."""
