#!/bin/sh
# Puts the game into this user's applications menu; `install.sh --remove` takes it away. Saved games are not touched.
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
app=$data/shlyapa-app
entry=$data/applications/shlyapa.desktop
icon=$data/icons/hicolor/scalable/apps/shlyapa.svg
link=$HOME/.local/bin/shlyapa

# Takes the English and the Russian. After a click there is no terminal to read them in.
say() {
    case ${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} in ru*) shift ;; esac
    printf '%s\n' "$1"
    [ -t 1 ] || notify-send --icon=shlyapa "$1" 2>/dev/null || true
}

copy_app() {
    # The old version goes only once the new one is whole.
    rm -rf "$app.new"
    if ! cp -RP "$here" "$app.new"; then
        rm -rf "$app.new"
        say "The game could not be copied to $app." "Не удалось скопировать игру в $app." >&2
        exit 2
    fi
    rm -rf "$app"
    mv "$app.new" "$app"
}

write_entry() {
    # A desktop entry unescapes its command twice, and gives % a meaning.
    quoted=$(printf '%s' "$app/shlyapa" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    {
        grep -v '^Exec=' "$app/shlyapa.desktop"
        printf 'Exec=env "%s" %%f\n' "$quoted"
    } >"$entry"
}

case $* in
"")
    if [ ! -d "$here/_internal" ]; then
        say "Unpack the whole archive first." "Сначала распакуйте архив целиком." >&2
        exit 2
    fi
    mkdir -p "${entry%/*}" "${icon%/*}" "${link%/*}"
    copy_app
    cp "$app/shlyapa.svg" "$icon"
    touch "$data/icons/hicolor" # Tells the desktop that its list of icons is out of date.
    write_entry
    # A command of that name that pip has installed stays.
    [ -e "$link" ] || ln -sf "$app/shlyapa" "$link"
    say "Shlyapa is now in the applications menu." "«Шляпа» появилась в меню приложений."
    ;;
--remove)
    [ "$(readlink "$link")" != "$app/shlyapa" ] || rm "$link"
    rm -rf "$app" "$entry" "$icon"
    say "Shlyapa is removed. The saved games are kept." "«Шляпа» удалена. Сохранённые игры остались."
    ;;
*)
    say "Usage: install.sh [--remove]" "Запуск: install.sh [--remove]" >&2
    exit 2
    ;;
esac
