"""Pure solvers: no I/O, no clock, no global state, and only the standard library."""
