@echo off
rem On Windows, double-click this to start the studio. New decks are kept in Documents\cardkit.
setlocal
set "launcher=%~dp0run.py"
set "decks=%USERPROFILE%\Documents\cardkit"

rem Double-clicked inside a ZIP file, this file is unpacked alone.
if not exist "%launcher%" (
  echo cardkit's other files are missing. If this is in a ZIP file, extract all of it first.
  goto failed
)

if not exist "%decks%" mkdir "%decks%"
cd /d "%decks%"
if not "%errorlevel%"=="0" (
  echo The folder for your decks cannot be made: "%decks%"
  goto failed
)

rem Each is tried, since Windows has a python that only advertises the Store, and py outlives its Python.
set "python=py -3"
call %python% -c "pass" >nul 2>nul
if not "%errorlevel%"=="0" set "python=python"
call %python% -c "pass" >nul 2>nul
if not "%errorlevel%"=="0" (
  echo cardkit needs Python: get it from python.org, then try again.
  goto failed
)

%python% "%launcher%" studio %*
if "%errorlevel%"=="0" exit /b 0

:failed
rem The window would close before its message was read.
pause
exit /b 1
