# shellcheck shell=bash
# The release that today's code must stay compatible with. Sourced after tools.sh.

RELEASE=a1554c8371f7cfaa71ced43d5bedd2fde338c007

# unpack_release FOLDER: replaces the folder by the release's files.
unpack_release() {
  git cat-file -e "$RELEASE^{commit}" 2>/dev/null || quietly git fetch origin $RELEASE ||
    fail "This checkout lacks the release, commit $RELEASE. Fetch the whole history."
  rm -rf "$1"
  mkdir -p "$1"
  git archive $RELEASE | tar -xC "$1"
}
