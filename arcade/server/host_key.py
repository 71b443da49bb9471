"""The key by which visitors know this server."""

import os
import tempfile
from contextlib import suppress

import asyncssh

from arcade.core.errors import BadFile
from arcade.store.file import make_folder

FILE_NAME = "ssh_host_key"


def host_key(folder: str) -> asyncssh.SSHKey:
    """Return the key that is kept in `folder`, making it the first time."""
    path = os.path.join(folder, FILE_NAME)
    if not os.path.exists(path):
        _create(path)
    if os.stat(path).st_mode & 0o077:  # as after a copy from a backup
        os.chmod(path, 0o600)
    try:
        return asyncssh.read_private_key(path)
    except ValueError:
        raise BadFile(
            f"{path} is not a private key. Restore it, or delete it to make a new one;"
            " ssh will then warn earlier visitors that the key has changed."
        ) from None


def _create(path: str) -> None:
    """Write it aside and link it into place, so that it is never half made, nor replaced."""
    make_folder(os.path.dirname(path))
    with tempfile.NamedTemporaryFile(dir=os.path.dirname(path)) as draft:  # its mode is 600
        draft.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, path)
