"""What the process from which test servers are forked has ready."""

import pytest  # noqa: F401

import arcade.cli.serve
import arcade.cli.ssh_command
import arcade.server.server  # noqa: F401
from arcade.terminal import capabilities

capabilities.preload()
