"""Boards and pages in black and white, for a printer and a pencil."""
