# shellcheck shell=bash
# Gives Wine a Windows of its own in $WORK, with no .NET, browser or entries in the user's menus.

export WINEPREFIX=$PWD/$WORK/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='

start_wine() {
  stop_wine
  trap stop_wine EXIT
  mkdir "$WINEPREFIX"
  wineserver --persistent=60 # Keeps Wine's services running between cases.
  wine wineboot &>"$WORK/wine.log" || { cat "$WORK/wine.log" && false; }
}

stop_wine() {
  [[ ! -d $WINEPREFIX ]] || wineserver --kill || true
  rm -rf "$WINEPREFIX"
}
