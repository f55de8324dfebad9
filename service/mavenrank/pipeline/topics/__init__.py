"""Which topic each document is about: found, anchored by a scheme, or given."""
