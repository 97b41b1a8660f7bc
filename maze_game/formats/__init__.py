"""The game's own formats: level files, share codes and exported pictures. Nothing is guessed."""
