"""The files of `mavenrank report`: what a referee or an editor needs to check the results and redo them."""
