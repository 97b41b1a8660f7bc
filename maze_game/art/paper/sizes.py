"""The papers and layouts to choose from. The command line reads them without loading Pillow."""

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}  # millimetres
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # columns and rows, by puzzles on a page
