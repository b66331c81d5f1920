"""`python -m shipwright`."""

from shipwright.cli import main

if __name__ == "__main__":
    main()
