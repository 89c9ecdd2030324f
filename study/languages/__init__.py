"""One package a language, behind `protocol.LanguageSupport`.

A package is a folder with a `language.toml`, and a `language.py` that defines SUPPORT. As it needs them, it
adds `source.py` (its grammar), `adapter.py`, `types.py`, `local_files.py`, `meter.py`, `mistakes.py`,
`shortcut.py`, `starters/`, and `support/` for the files that run beside a member's program.
"""
