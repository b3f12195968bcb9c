@echo off
rem Double-click on Windows to play from this checkout. This window shows the set-up, and closes as the game starts.
setlocal
chcp 65001 >nul

rem With no Python yet, the first call of "py" downloads one, and we have hidden what it prints.
echo Ищем Python. Если его ещё нет, он может скачиваться несколько минут.
echo Looking for Python. If there is none yet, it may take a few minutes to download.

rem On ARM, python-calamine has no wheel for Python 3.15.
set "preferred="
if /i "%PROCESSOR_ARCHITECTURE%"=="ARM64" set preferred="py -3.14" "py -3.13" "py -3.12" "py -3.11"

rem Windows has a "python" that only advertises its store, so each one is asked to run something.
rem The newest may be too new, with a fitting Python beside it. One that does not fit can still say so.
set "python="
for %%p in (%preferred% "py -3" "python" "py -3.15" "py -3.14" "py -3.13" "py -3.12" "py -3.11") do (
    call %%~p -c pass >nul 2>&1 && set "python=%%~p"
    call %%~p -c "import sys; sys.exit(sys.version_info[1] not in range(11, 15 + 1))" >nul 2>&1 && goto found
)
if not defined python goto no_python

:found
call %python% "%~dp0run.py" --version >nul
if errorlevel 1 goto failed
start "" "%~dp0..\.venv\Scripts\pythonw.exe" -P -m shlyapa_qt %*
exit /b 0

:no_python
echo Игре нужен Python. / The game needs Python. https://www.python.org/downloads/

:failed
pause
exit /b 2
