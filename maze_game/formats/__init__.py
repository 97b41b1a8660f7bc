"""Reading and writing boards: text grids, pictures, judge input, level files and share codes."""
