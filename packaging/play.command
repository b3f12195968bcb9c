#!/bin/sh
# Double-click on macOS to play from this checkout. The Finder opens this file in the Terminal.
exec sh "$(dirname "$0")/play.sh" "$@"
