"""`python -m audible_world` is the `audible-world` command."""

from audible_world.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
