"""Pictures, drawn with Pillow at four times the size and then shrunk."""
