"""Runs a user's Python program on maps, inside Pyodide. It judges nothing: the core does that."""
