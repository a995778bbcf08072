"""Generates the miniatures and their portraits; build.py is the entry."""
