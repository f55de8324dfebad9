"""The steps of a load, from reading its files to writing the graph."""
