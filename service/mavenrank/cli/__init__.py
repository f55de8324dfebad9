"""The command line: thin over `Corpus`, as REST is."""
