"""Where the user's things live. `SHLYAPA_HOME` moves all of them into one folder."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("SHLYAPA_HOME") or platformdirs.user_data_dir("Shlyapa", appauthor=False))


def library_path() -> Path:
    return data_folder() / "library.sqlite3"


def pictures_folder() -> Path:
    return data_folder() / "Pictures" if os.environ.get("SHLYAPA_HOME") else platformdirs.user_pictures_path()
