#!/bin/sh
# Double-click on Linux to play from this checkout. It finds a Python for run.py, and a terminal to show the set-up in.
here=$(cd "$(dirname "$0")" && pwd)

# A file manager gives no terminal and no arguments.
if [ $# = 0 ] && [ ! -t 0 ] && [ ! -t 2 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    for terminal in "x-terminal-emulator -e" "ptyxis --" "kgx --" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            exec "${terminal% *}" "${terminal#* }" sh "$here/play.sh"
        fi
    done
fi

# The plain name may be the system's old Python, with a newer one beside it. An old one can still say what is wrong.
python=python3
for candidate in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        python=$candidate
        break
    fi
done

if command -v "$python" >/dev/null; then
    "$python" "$here/run.py" "$@"
    status=$?
else
    echo "Игре нужен Python. / The game needs Python. https://www.python.org/downloads/" >&2
    status=2
fi

# The window would close before anyone had read the reason.
if [ "$status" != 0 ] && [ $# = 0 ] && [ -t 0 ]; then
    printf 'Нажмите Enter. / Press Enter. ' >&2
    read -r _
fi
exit "$status"
