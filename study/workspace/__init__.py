"""Settings, problems, submissions, write-ups and git history."""
