"""The parts of the PyInstaller build. `build_app.py` runs it."""
