import sys

import pytest
from launcher_pip import OfflineError, pip_install
from launcher_text import LaunchError

RETRY = "WARNING: Retrying after connection broken by 'NewConnectionError(...)'\n"
NO_MATCH = "ERROR: No matching distribution found for PySide6-Essentials<7,>=6.12.1\n"


def install(root, output, status):
    (root / "build").mkdir()
    pip_install([sys.executable, "-c", f"print({output!r}); raise SystemExit({status})"], root, extra="")


def test_progress_names_each_download_and_leaves_stdout_alone(tmp_path, capfd):
    lines = [
        "  Downloading qasync-0.28.0-py3-none-any.whl.metadata (4 kB)",
        "Downloading https://example.org/a-b/pyside6_addons-6.12.1-cp310-abi3-win_amd64.whl (160.5 MB)",
        "Using cached qasync-0.28.0-py3-none-any.whl (16 kB)",
        "Installing collected packages: qasync",
    ]
    install(tmp_path, "\n".join(lines), 0)
    out, err = capfd.readouterr()
    assert out == ""
    steps = ["fetching pyside6_addons (160.5 MB)", "fetching qasync (16 kB)", "unpacking", "Installed."]
    assert [line.strip() for line in err.splitlines()[1:]] == steps


@pytest.mark.parametrize(
    ("output", "kind", "cause"),
    [
        (RETRY + NO_MATCH, OfflineError, "check the internet"),
        (NO_MATCH, LaunchError, "No version of PySide6-Essentials was found"),
        (RETRY + "OSError: [Errno 28] No space left on device", LaunchError, "disk is full"),
        (RETRY + "Installing collected packages: qasync\nPermission denied", LaunchError, "installation failed"),
    ],
)
def test_a_failure_names_its_cause_and_the_log(tmp_path, output, kind, cause):
    with pytest.raises(LaunchError, match=rf"{cause}.*install\.log") as error:
        install(tmp_path, output, 1)
    assert type(error.value) is kind
    assert output in (tmp_path / "build" / "install.log").read_text()
