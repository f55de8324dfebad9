"""The corpus as numbered words. Every count, search, cloud and phrase comes from here.

`numbered` defines `Words`, `splitting` makes them from texts, and `store` keeps a corpus's on disk.
`facts` says who spoke each text, and when. `counting`, `finding` and `phrases` read them.
"""
