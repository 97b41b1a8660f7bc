"""Breach."""
