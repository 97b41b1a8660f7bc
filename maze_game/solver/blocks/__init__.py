"""Blocks: the physics of the board, the shark, and best play."""
