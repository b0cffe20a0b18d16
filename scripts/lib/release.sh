# shellcheck shell=bash
# The latest release. Sourced after tools.sh.

RELEASE=681374a0845a76c07348cb5d7fa70777259c6419

# unpack_release FOLDER: replaces the folder by the release's files.
unpack_release() {
  git cat-file -e "$RELEASE^{commit}" 2>/dev/null || quietly git fetch origin $RELEASE ||
    fail "This checkout lacks the release, commit $RELEASE. Fetch the whole history."
  rm -rf "$1"
  mkdir -p "$1"
  git archive $RELEASE | tar -xC "$1"
}
