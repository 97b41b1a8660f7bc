"""Levels come in packs, which differ in how they give the next level. `pack.py` says how."""
