# Gives a new game outside the checkout, and the real Gradle to build it with. Sourced, with $root set.

kept=$root/target/gradle
gradle=$(command -v gradle) || {
  gradle=$kept/tool/bin/gradle
  if [ ! -x "$gradle" ]; then
    command -v micromamba >/dev/null || {
      echo "error: this needs Gradle 9.3.1 or later: put it on the PATH, or install micromamba" >&2
      exit 2
    }
    micromamba create -y -q -p "$kept/tool" -c conda-forge --no-deps gradle=9.3.1 >&2
  fi
}

export GRADLE_USER_HOME="$kept/home" LC_ALL=C.UTF-8
work=$(mktemp -d)
game="$work/Café Cat"
log=$work/log
trap '"$gradle" --stop >/dev/null 2>&1; rm -rf "$work"' EXIT
export SAGGAR_CACHE_DIR="$work/cache" XDG_DATA_HOME="$work/saves"

# Saggar's jars come from a repository of their own, so the user's stays as it is.
rm -rf "$kept/repository" "$GRADLE_USER_HOME"/caches/build-cache-*
"$root/scripts/install" "$kept/repository" >&2
"$root/saggar" new "$game" >&2

in_game() {
  (cd "$game" && "$gradle" --console=plain --warning-mode=all "-Dmaven.repo.local=$kept/repository" "$@") </dev/null >"$log" 2>&1
}
