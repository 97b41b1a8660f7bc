"""Other people's mazes and pictures, made into levels. All the guessing is here."""
