#!/bin/sh
# On macOS, double-click this to start the studio. New decks are kept in Documents/cardkit.
launcher="$(cd "$(dirname "$0")" && pwd)/run.py"
mkdir -p "$HOME/Documents/cardkit" && cd "$HOME/Documents/cardkit" || exit
if ! command -v python3 >/dev/null; then
  # Without Python the catalogue cannot be read, so this is said in both languages.
  echo "cardkit needs Python: get it from python.org, then try again."
  echo "cardkit necesita Python: lo puedes descargar de python.org. Luego, prueba otra vez."
  exit 1
fi
exec python3 "$launcher" studio "$@"
