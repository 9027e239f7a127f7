"""Saving runs and records, and compacting the save log."""
