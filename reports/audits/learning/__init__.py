"""Refitting the learned model with a newsroom's own decisions."""
