"""Keys, the mouse and the keyboard's focus."""
