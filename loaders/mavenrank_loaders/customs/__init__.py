"""What differs by language or by house, for any format to use."""
