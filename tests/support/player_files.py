"""Trying a file reader on content that a test makes up."""

from hypothesis import HealthCheck, settings

reusing_one_file = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def through_file(path, reader):
    """Return a function that saves text or bytes at `path` and gives what `reader` makes of it."""

    def read(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return reader(path)

    return read
