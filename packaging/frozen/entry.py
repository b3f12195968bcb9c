"""Where the frozen app starts."""

import os
import sys

from shlyapa_qt.cli import main

if __name__ == "__main__":
    if sys.platform == "linux":
        # PyInstaller points this at the bundled libraries, which would break a file manager that the app opens.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    sys.exit(main())
