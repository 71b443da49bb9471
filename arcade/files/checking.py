"""Asking a game what it makes of a file, for `arcade check` and the menu alike."""

from arcade.core.options import File, Options, Report


def report_on(option: File, path: str, values: Options) -> Report:
    """Run an option's check, with those of the `values` that refine it and are set."""
    if option.check is None:
        return Report({}, "")
    names = [name for name in option.refined_by if values.get(name) is not None]
    return option.check(path, **{name.replace("-", "_"): values[name] for name in names})
