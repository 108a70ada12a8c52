"""The release, where any layer may import it."""

__version__ = "0.2.0"
