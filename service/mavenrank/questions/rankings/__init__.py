"""Who leads the debate on a topic, and how far that can be trusted."""
