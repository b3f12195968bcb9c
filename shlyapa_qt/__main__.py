import sys

from shlyapa_qt.cli import main

sys.exit(main())
