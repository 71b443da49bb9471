from tests.support.plug_ins import install

__all__ = ["install"]
