"""`python -m arcade`."""

from arcade.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
