"""One level being played: its history, the verdict on it, hints and stars."""
