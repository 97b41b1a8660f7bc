"""Maze Game's public API."""

__version__ = "1.0.0"
