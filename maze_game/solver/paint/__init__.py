"""Paint as a Hamiltonian path problem. `docs/solver.md` is the guided tour."""
