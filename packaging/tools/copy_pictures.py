"""Copy the pictures that `resources/pictures/words.csv` names out of Fluent Emoji Flat, and delete the others.

Those named `own-…` are drawn for this game, and are left alone.

npm pack @iconify-json/fluent-emoji-flat
python packaging/tools/copy_pictures.py iconify-json-fluent-emoji-flat-*.tgz
"""

import argparse
import json
import tarfile
from pathlib import Path
from typing import Any

from shlyapa_qt.resources import resource
from shlyapa_qt.words.pictures import picture_table


def read_icons(archive: Path) -> dict[str, Any]:
    with tarfile.open(archive) as package:
        file = package.extractfile("package/icons.json")
        assert file is not None
        icons: dict[str, Any] = json.load(file)
    return icons


def copy(icons: dict[str, Any], names: set[str], folder: Path) -> None:
    names = {name for name in names if not name.startswith("own-")}
    if missing := names - icons["icons"].keys():
        raise SystemExit(f"The package has no such pictures: {', '.join(sorted(missing))}")
    for old in set(folder.glob("*.svg")) - set(folder.glob("own-*.svg")):
        old.unlink()
    for name in names:
        icon = icons | icons["icons"][name]
        frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {icon["width"]} {icon["height"]}"'
        (folder / f"{name}.svg").write_bytes(f"<svg {frame}>{icon['body']}</svg>\n".encode())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("archive", type=Path)
    copy(read_icons(parser.parse_args().archive), {row["picture"] for row in picture_table()}, resource("pictures"))
