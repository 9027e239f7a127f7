"""What several commands need: errors, the user's files and the cache."""
