"""Similarity graphs, and walks on them."""
