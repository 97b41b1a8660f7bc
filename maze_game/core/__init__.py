"""Cells, levels, scenes, messages and jobs: what every other package builds on."""
