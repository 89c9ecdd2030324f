"""The table of languages, the adapters for source conventions, and the drivers for functions."""
