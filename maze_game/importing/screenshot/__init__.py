"""Screenshots of numbered puzzles: discs give the grid, which gives fences and numbers."""
