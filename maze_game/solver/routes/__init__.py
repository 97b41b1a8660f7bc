"""Shortest routes for Escape and Breach."""
