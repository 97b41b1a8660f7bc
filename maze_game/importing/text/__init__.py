"""Other people's mazes, written as text."""
