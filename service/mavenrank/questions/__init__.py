"""Questions to the graph, each a function from a Scope to a typed answer. The CLI and REST wrap these."""
