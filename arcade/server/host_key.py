"""The key by which visitors know this server."""

import os

import asyncssh

from arcade.core.errors import BadFile
from arcade.files.writing import write_atomically
from arcade.store.file import make_folder

FILE_NAME = "ssh_host_key"


def host_key(folder: str) -> asyncssh.SSHKey:
    """Return the key that is kept in `folder`, making it the first time."""
    path = os.path.join(folder, FILE_NAME)
    if not os.path.exists(path):
        make_folder(folder)
        key = asyncssh.generate_private_key("ssh-ed25519")
        write_atomically(path, key.export_private_key(), mode=0o600)
    os.chmod(path, 0o600)  # It may have been copied from a backup.
    try:
        return asyncssh.read_private_key(path)
    except ValueError:
        raise BadFile(
            f"{path} is not a private key. Restore it, or delete it to make a new one;"
            " ssh will then warn earlier visitors that the key has changed."
        ) from None
