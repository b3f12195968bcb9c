@echo off
rem Double-click on Windows to play from this checkout. This window shows the set-up, and closes as the game starts.
setlocal
chcp 65001 >nul

rem Windows has a "python" that only advertises its store, so each one is asked to run something.
set "python=py -3"
%python% -c pass >nul 2>&1
if errorlevel 1 set "python=python"
%python% -c pass >nul 2>&1
if errorlevel 1 goto no_python

%python% "%~dp0run.py" --version >nul
if errorlevel 1 goto failed
start "" "%~dp0..\.venv\Scripts\pythonw.exe" -P -m shlyapa_qt %*
exit /b 0

:no_python
echo Игре нужен Python. / The game needs Python. https://www.python.org/downloads/

:failed
pause
exit /b 2
