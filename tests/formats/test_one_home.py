"""A format can be added or removed without touching any other module."""

import grimp

FORMATS = "mavenrank_loaders.formats"


def test_only_a_format_itself_imports_its_modules():
    imports = grimp.build_graph("mavenrank_loaders", "mavenrank", cache_dir=None)
    formats = imports.find_children(FORMATS)
    assert f"{FORMATS}.table" in formats
    for name in formats:
        imports.squash_module(name)
        assert imports.find_modules_that_directly_import(name) <= {name}
