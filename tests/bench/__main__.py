"""`make bench`: every measured figure beside its target. Name parts to run only those."""

import sys
from importlib import import_module

PARTS = ("speed", "duels", "field", "campaigns")

if __name__ == "__main__":
    quick = "--quick" in sys.argv
    missed = 0
    for part in [word for word in sys.argv[1:] if word in PARTS] or PARTS:
        print(f"\n{part}")
        for figure in import_module(f"tests.bench.{part}").figures(quick):
            missed += not figure.met
            verdict = "ok  " if figure.met else "MISS"
            print(
                f"  {verdict} {figure.name}: {figure.measured} (target {figure.target})", flush=True
            )
    sys.exit(bool(missed))
