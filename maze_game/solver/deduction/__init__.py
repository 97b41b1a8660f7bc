"""Paint solved the way a person does it, by named techniques. It grades levels and gives hints."""
