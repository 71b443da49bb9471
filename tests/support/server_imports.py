"""What the process from which test servers are forked has ready."""

import pytest  # noqa: F401

import arcade.cli.serve
import arcade.cli.visitor
import arcade.server.server
import arcade.server.visit

arcade.server.visit.warm_up()
