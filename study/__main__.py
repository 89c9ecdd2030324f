"""Where `study` and `python -m study` begin."""

import gc


def start() -> None:
    # Imports make no garbage, and looking for some would add a tenth to a `check` with nothing to do.
    gc.disable()
    from study.cli.main import main

    main()


if __name__ == "__main__":
    start()
