"""Mazes in pictures, and levels as pictures."""
