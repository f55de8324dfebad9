"""A few sittings out of an archive of many."""

import tarfile
from pathlib import PurePosixPath


def unpack_sittings(archive, count, folder, lists=None):
    """The first `count` files, and any whose name starts with `lists`. It unpacks no further than it must."""
    taken = 0
    with tarfile.open(archive, "r|*") as members:
        for member in filter(tarfile.TarInfo.isfile, members):
            is_list = bool(lists) and PurePosixPath(member.name).name.startswith(lists)
            if is_list or taken < count:
                members.extract(member, folder, filter="data")
                taken += not is_list
            elif not lists:
                break
    assert taken == count, f"{archive.name} has only {taken} sittings"
    return folder
