@echo off
rem On Windows, double-click this to start the studio. New decks are kept in Documents\cardkit.
setlocal
set "decks=%USERPROFILE%\Documents\cardkit"
if not exist "%decks%" mkdir "%decks%"
cd /d "%decks%"
set "python=py -3"
where py >nul 2>nul || set "python=python"
%python% -c "pass" >nul 2>nul || (
  echo cardkit needs Python: get it from python.org, then try again.
  pause
  exit /b 1
)
%python% "%~dp0run.py" studio %* || pause
