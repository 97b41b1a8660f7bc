"""What happens in a game, as short tones. Nothing is told by sound alone."""
