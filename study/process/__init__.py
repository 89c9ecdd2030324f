"""Run one command under limits. The launcher imports this package, so it stays empty."""
