import pytest
from frozen.icons import icns, ico
from PySide6.QtGui import QImageReader

from shlyapa_qt.resources import resource


@pytest.mark.parametrize(
    ("write", "sizes"), [(ico, [16, 24, 32, 48, 64, 128, 256]), (icns, [32, 64, 128, 256, 512, 1024])]
)
def test_qt_reads_the_hat_back_at_every_size(qapp, tmp_path, write, sizes):
    file = tmp_path / f"hat.{write.__name__}"
    file.write_bytes(write(resource("icons", "hat.svg")))
    reader = QImageReader(str(file))
    assert reader.imageCount() == len(sizes)
    for index, size in enumerate(sizes):
        reader.jumpToImage(index)
        image = reader.read()
        assert image.size().toTuple() == (size, size)
        assert (image.pixelColor(0, 0).alpha(), image.pixelColor(size // 2, size * 2 // 3).alpha()) == (0, 255)
