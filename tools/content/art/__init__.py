"""Generates the art files. `python -m pocketwell.content.art` writes them into lib/console."""
