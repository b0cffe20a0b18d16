# shellcheck shell=bash
# What the tests need beyond the build's tools. Sourced after tools.sh.

# need_node_packages [FOLDER]
need_node_packages() {
  local folder=${1:-tests}
  at_least 20 node || { from_conda node nodejs=22 && at_least 20 node; } ||
    fail "The browser tests need Node.js 20 or later: https://nodejs.org"
  [ "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ] && return
  say "Installing the npm packages of $folder/"
  (cd "$folder" && quietly npm ci --no-audit --no-fund)
}

# from_apt PACKAGE...: installs system packages, where that takes no password.
from_apt() {
  local root=(env DEBIAN_FRONTEND=noninteractive)
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    root=(sudo "${root[@]}")
  fi
  say "Installing $* with apt-get"
  [ -n "${apt_is_updated:-}" ] || quietly "${root[@]}" apt-get update || return
  apt_is_updated=true
  quietly "${root[@]}" apt-get install --yes --no-install-recommends "$@"
}

need_chromium() {
  if [ -z "${CHROMIUM:-}" ] && ! have chromium && ! have chromium-browser && ! have google-chrome ||
    ! have chromedriver; then
    from_apt chromium chromium-driver fonts-noto-core fonts-wqy-microhei ||
      fail "The browser tests need Chromium or Chrome, and its chromedriver on PATH.
On Debian: sudo apt-get install chromium chromium-driver. Set CHROMIUM if the browser is not on PATH."
  fi
}

# The journeys run in any Chromium, but this one is quicker.
want_headless_shell() {
  have chromium-headless-shell || from_apt chromium-headless-shell ||
    say "No chromium-headless-shell: the journeys will be slower"
}

have_firefox() { have geckodriver && { have firefox || have firefox-esr; }; }
have_webkit() { have WebKitWebDriver && have xvfb-run && have xauth; }

need_firefox() {
  have firefox || have firefox-esr || from_apt firefox-esr || true
  have geckodriver || program_from_conda geckodriver geckodriver=0.37.1 || true
  have_firefox || fail "Install Firefox and geckodriver."
}

need_webkit() {
  have_webkit || from_apt webkit2gtk-driver xvfb xauth || fail "Install WebKitWebDriver, xvfb and xauth."
}

have_pebble() { have pebble && have pebble-challtestsrv; }

# A certificate authority for tests, which runs on this machine.
need_pebble() {
  have_pebble || from_apt pebble || fail "Install Pebble: https://github.com/letsencrypt/pebble"
}

# need_linter PROGRAM VERSION
need_linter() {
  at_least "$2" "$1" || program_from_conda "$1" "$1=$2" || fail "Install $1 $2 or later, or micromamba."
}

# step TITLE COMMAND...: runs it, and remembers a failure for `finish` so that one run shows them all.
failed_steps=''
step() {
  local started=$SECONDS
  say "$1"
  "${@:2}" || failed_steps="$failed_steps
  $1"
  say "$1 took $((SECONDS - started)) s"
}

finish() {
  [ -z "$failed_steps" ] || fail "these steps failed:$failed_steps"
}
