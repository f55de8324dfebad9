"""Downloads a parliament's own files. Each parliament has a module whose `offers` lists them."""

PARLIAMENTS = ("bundestag", "tweede-kamer", "commons", "congress")
