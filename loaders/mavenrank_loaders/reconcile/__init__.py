"""Decides what a load changes, from what is stored and what its files offer. It writes nothing.

What the corpus has already is not stored again, and what is new is added. Of an official record the later
version stands, and of two formats the stored one. A file corrects its own earlier version unasked where it
still has every speech of a debate, where it is an edit in place that keeps at least half of them, and where
it is the same file read in another way. A copy under another name that repeats one debate exactly may also
extend or move the others. An export never changes the records that it came from. Wherever else a stored
speech would be lost, changed or doubled, the load asks: `replace` makes the corpus agree with the file, and
`add` keeps what is stored and adds the speeches that are missing.

`plan.reconcile` is the way in. It makes a `comparison` of each file with a `draft` of the corpus, and applies
the `rules`, which give `decisions`.
"""
