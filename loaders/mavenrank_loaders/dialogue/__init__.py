"""What transcripts of meetings and broadcasts share: turns that open with a name, and little else."""
