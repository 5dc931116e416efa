# Counts the checks of a test script. Sourced.

passed=0

# Runs a command, which must succeed. If it does not, the file in $log is shown.
check() {
  what=$1
  shift
  if "$@"; then
    passed=$((passed + 1))
    echo "ok: $what" >&2
  else
    [ ! -f "${log:-}" ] || tail -60 "$log" >&2
    echo "FAILED: $what" >&2
    exit 1
  fi
}

fails() { ! "$@"; }

# Whether the file in $log has this text.
said() { grep -qF -- "$1" "$log"; }

# Tries a command for up to a minute or so.
eventually() {
  deadline=$(($(date +%s) + 60))
  while [ "$(date +%s)" -lt $deadline ]; do
    ! "$@" 2>/dev/null || return 0
    sleep 0.2
  done
  return 1
}
