"""Fusegrain's puzzles."""
