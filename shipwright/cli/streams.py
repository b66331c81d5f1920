"""Standard output and error, wherever they lead: a console, a file, a full disk or nowhere."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress


@contextmanager
def usable_streams(failure: int) -> Iterator[None]:
    """Make output accept any character. If a write fails, say so and exit with `failure`."""
    if sys.stderr is None:
        with _errors_in_a_box():
            yield
        return
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows writes to a file or a pipe in a code page that lacks − and →.
            chosen = sys.platform != "win32" or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    try:
        yield
    except OSError as error:  # storage words its own faults, so this is a stream's or the system's
        with suppress(OSError):
            print(f"Shipwright could not finish: {error.strerror or error}.", file=sys.stderr)
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the same write again as it exits
        raise SystemExit(failure) from None


@contextmanager
def _errors_in_a_box() -> Iterator[None]:
    """Show a failure in a message box, since a double click on Windows gives no console."""
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
        try:
            yield
        except SystemExit as end:
            if end.code and errors.getvalue():
                from shipwright.ui.display import show_failure

                show_failure(errors.getvalue().strip())
            raise
