"""The explorer as a static site: the same front end, which reads stored answers in place of REST."""
