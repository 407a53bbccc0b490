@echo off
rem On Windows, double-click this to start the studio. New decks are kept in Documents\cardkit.
rem Its messages come before Python can read the catalogue, so each is in English and in Spanish,
rem worded without accents, since the console's code page is not known.
setlocal
set "launcher=%~dp0run.py"
set "decks=%USERPROFILE%\Documents\cardkit"

rem Double-clicked inside a ZIP file, this file is unpacked alone.
if not exist "%launcher%" (
  echo cardkit's other files are missing. If this is in a ZIP file, extract all of it first.
  echo Faltan los otros archivos de cardkit. Si lo has abierto desde un ZIP, primero extrae todo su contenido.
  goto failed
)

if not exist "%decks%" mkdir "%decks%"
cd /d "%decks%"
if not "%errorlevel%"=="0" (
  echo The folder for your decks cannot be made: "%decks%"
  echo No se puede crear la carpeta para tus barajas: "%decks%"
  goto failed
)

rem Each is tried, since Windows has a python that only advertises the Store, and py outlives its Python.
set "python=py -3"
call %python% -c "pass" >nul 2>nul
if not "%errorlevel%"=="0" set "python=python"
call %python% -c "pass" >nul 2>nul
if not "%errorlevel%"=="0" (
  echo cardkit needs Python: get it from python.org, then try again.
  echo cardkit necesita Python: lo puedes descargar de python.org. Luego, prueba otra vez.
  goto failed
)

%python% "%launcher%" studio %*
if "%errorlevel%"=="0" exit /b 0

:failed
rem The window would close before its message was read.
pause
exit /b 1
