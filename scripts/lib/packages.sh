# Installs Debian's packages, and npm's. Sourced.

# Installs those of the named packages that are missing. Where it cannot, it says which they are
# and goes on, since another system may have them under other names.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "note: this needs what Debian calls: $*" >&2
    return
  fi
  missing=
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  sudo=
  if [ "$(id -u)" != 0 ]; then
    sudo="sudo -n"
    $sudo true 2>/dev/null || {
      echo "note: first run: sudo apt-get install$missing" >&2
      return
    }
  fi
  echo "Installing$missing" >&2
  $sudo apt-get update -qq >&2
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
}

# The encoders and decoders that sounds are compared with.
install_sound_packages() {
  install_packages opus-tools vorbis-tools flac lame sox
}

# The fonts that tests build, and the programs that their text is compared with.
install_text_packages() {
  install_packages fonts-noto-core fonts-dejavu-core fonts-wqy-microhei fonts-cantarell fonts-inter-variable \
    libharfbuzz-bin pango1.0-tools gettext
}

# Installs one version of an npm package, and what it needs, in target/npm/NAME of the checkout $1.
install_from_npm() {
  prefix=$1/target/npm/${2##*/}
  ! grep -qs "\"version\": \"$3\"" "$prefix/node_modules/$2/package.json" || return 0
  command -v npm >/dev/null || install_packages nodejs npm
  npm install --prefix "$prefix" --ignore-scripts --no-audit --no-fund --loglevel=error "$2@$3" >&2
}
