"""Roll: whether the floor can still be painted, and in how few rolls."""
