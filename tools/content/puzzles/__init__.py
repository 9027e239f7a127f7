"""Generates, solves and proves Fusegrain's puzzles."""
