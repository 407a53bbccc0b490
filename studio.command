#!/bin/sh
# On macOS, double-click this to start the studio. New decks are kept in Documents/cardkit.
launcher="$(cd "$(dirname "$0")" && pwd)/run.py"
mkdir -p "$HOME/Documents/cardkit" && cd "$HOME/Documents/cardkit" || exit
if ! command -v python3 >/dev/null; then
  echo "cardkit needs Python: get it from python.org, then try again."
  exit 1
fi
exec python3 "$launcher" studio "$@"
