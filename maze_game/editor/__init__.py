"""The level editor, apart from its screen."""
