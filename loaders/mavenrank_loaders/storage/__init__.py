"""The shapes in which a load stores what later loads need, and the queries that read them back."""
