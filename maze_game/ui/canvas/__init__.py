"""Everything that draws on the window's canvas."""
