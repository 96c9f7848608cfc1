import os
import tempfile

# The tables go here, and not among the user's own.
HOME = tempfile.TemporaryDirectory()
os.environ["BINKAN_HOME"] = HOME.name


def pytest_unconfigure():
    HOME.cleanup()
