"""Benchmarks. They are not collected by pytest: run `make bench`."""
