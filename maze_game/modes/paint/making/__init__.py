"""Making Paint levels, grading them, and giving a board just one solution."""
