from arcade import testing
from arcade.cli.system import data_folder


class Driver(testing.Driver):
    """Shares the test's own data folder with other drivers, and with the real program."""

    def __init__(self, *game, **details):
        super().__init__(*game, folder=data_folder(), **details)
