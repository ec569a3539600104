"""The entry point: runs a command, and turns mistakes into a message and an exit status."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

INTERRUPTED = 130
# Start-up makes many objects and frees none, so collecting every 700 only slows it.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as under `| head`: the reader has all that it wanted
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"barsoom: {error.filename or 'output'}: {error.strerror}.", file=sys.stderr)
        return 1


def _run(arguments: Sequence[str]) -> int:
    # Imported here, so that Ctrl-C during start-up is as quiet as any other.
    from solo.cli.arguments import parse
    from solo.errors import BarsoomError
    from solo.terminal.streams import prepare_streams
    from solo.typed import printable

    prepare_streams()
    try:
        options = parse(arguments)
        module, function = options.run.split(".")
        getattr(import_module(f"solo.cli.{module}"), function)(options)
    except BarsoomError as error:
        print(*map(printable, str(error).splitlines()), sep="\n", file=sys.stderr)
        return error.exit_status
    sys.stdout.flush()
    return 0
