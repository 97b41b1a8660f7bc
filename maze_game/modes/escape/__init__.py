"""Escape."""
