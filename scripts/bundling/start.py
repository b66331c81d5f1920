"""Where a bundle starts."""

import multiprocessing

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker is this same program, and goes no further

    from shipwright.cli import main

    main(prog_name="shipwright")
