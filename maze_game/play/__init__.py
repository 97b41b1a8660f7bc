"""A game with its history, verdicts and stars, and which level comes next."""
