"""Write-ups, shared tests and weekly reports for algorithm study groups."""

__version__ = "0.1.0"
