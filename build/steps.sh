# shellcheck shell=bash
# The steps that the scripts beside this file are made of. Each is quick when its work is already done.
# Written for bash 3.2, which is what macOS has. Sourcing it moves to the root of the repository.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

# Prints the comment at the head of the calling script, and fails.
usage() { fail "$(sed -n '2,/^[^#]/s/^# \{0,1\}//p' "build/$(basename "$0")")"; }

has() { command -v "$1" >/dev/null; }

has go || fail "Parlor is built with Go 1.26.8 or later, and there is no go on the PATH."
has npm || fail "Parlor's pages are built with Node.js 20.19 or later, and there is no npm on the PATH."

platform=$(go env GOHOSTOS)
exe=$(go env GOEXE)
desktop_tags=desktop,production,webkit2_41

# product FIELD prints what wails.json says of the product.
product() { sed -n "s/^ *\"$1\": \"\(.*\)\",\{0,1\}/\1/p" wails.json; }

# The release is the number that packages carry. The version adds the commit, unless that is the release's own.
release=$(product productVersion)
version=$(git describe --tags --always --dirty 2>/dev/null || echo development)
case $version in
"v$release"*) version=${version#v} ;;
*) version=$release+$version ;;
esac

# System packages

# Runs a command as root if that can be done: directly, or with sudo, which may ask for a password on a terminal.
as_root() {
  if [[ $EUID == 0 ]]; then
    "$@"
  elif has sudo && { sudo -n true 2>/dev/null || [[ -t 0 ]]; }; then
    sudo "$@"
  else
    return 1
  fi
}

# install_packages PURPOSE PACKAGE...
# Installs those of the Debian packages that are missing. If it cannot, it says what would, and returns 1.
install_packages() {
  local purpose=$1 package missing=()
  shift
  if ! has apt-get; then
    say "For $purpose, install what your system calls these Debian packages: $*"
    return 1
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  [[ ${#missing[@]} == 0 ]] && return

  say "Installing, for $purpose: ${missing[*]}"
  # One broken source fails the update, and need not fail the installation.
  as_root env DEBIAN_FRONTEND=noninteractive sh -c \
    'apt-get update -qq; apt-get install -qq -y --no-install-recommends "$@"' sh "${missing[@]}" >&2 && return
  say "Could not install them. This would: sudo apt-get install ${missing[*]}"
  return 1
}

# Without these the window runs, but plays no H.264 or AAC, draws no emoji, and cannot open the system's browser.
window_extras=(gstreamer1.0-libav gstreamer1.0-plugins-bad gstreamer1.0-plugins-good fonts-noto-color-emoji xdg-utils)

# What it takes to compile the window. Windows and macOS have their web view built in.
install_window_libraries() {
  [[ $platform == linux ]] || return 0
  has cc && has pkg-config && pkg-config --exists gtk+-3.0 webkit2gtk-4.1 && return
  install_packages "the window" build-essential pkg-config libgtk-3-dev libwebkit2gtk-4.1-dev "${window_extras[@]}"
}

has_display() { [[ $platform != linux || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; }

# Pages

install_node_modules() {
  local stamp=frontend/node_modules/.installed-lock.json
  cmp -s frontend/package-lock.json "$stamp" && return
  say "Installing the pages' packages"
  (cd frontend && npm ci --no-audit --no-fund >&2)
  cp frontend/package-lock.json "$stamp"
}

build_pages() {
  install_node_modules
  say "Building the pages"
  (cd frontend && VITE_VERSION=$version npm run --silent build -- --logLevel warn >&2)
}

# Binaries. Both embed the pages as they were last built.

# go_build OUTPUT LINKER_FLAGS [FLAG...]
go_build() {
  local output=$1 linker_flags=$2
  shift 2
  say "Compiling ${output##*/} for $(go env GOOS)/$(go env GOARCH)"
  go build -ldflags "-X parlor/app/cli.version=$version $linker_flags" -o "$output" "$@" .
}

# compile_desktop OUTPUT [LINKER_FLAGS]
compile_desktop() {
  local linker_flags=${2:-}
  # Wails uses this framework without naming it, and leaves that to its own command.
  [[ $platform != darwin ]] || linker_flags+=" -extldflags '-framework UniformTypeIdentifiers'"
  go_build "$1" "$linker_flags" -tags "$desktop_tags"
}

# compile_headless OUTPUT [LINKER_FLAGS]
compile_headless() { CGO_ENABLED=0 go_build "$1" "${2:-}"; }

# Test desktop

# What it takes to drive the real window on an X server of its own.
install_test_desktop() {
  install_window_libraries &&
    install_packages "the window test" xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils x11-utils \
      openbox xdotool wmctrl imagemagick dbus at-spi2-core fonts-dejavu-core pulseaudio pulseaudio-utils
}

# Browsers

# Prints the path of a Chromium or Chrome that starts. Ubuntu's may be a stub that only advertises a snap. The headless
# shell comes first, since it opens a page with far less work.
find_browser() {
  local name
  for name in chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "${PROGRAMFILES:-}/Google/Chrome/Application/chrome.exe"; do
    if has "$name" && { [[ $platform == windows ]] || "$name" --version &>/dev/null; }; then
      command -v "$name"
      return
    fi
  done
  return 1
}

# Sets PARLOR_BIN and PARLOR_CHROMIUM, for Playwright.
prepare_browser() {
  export PARLOR_BIN=$root/build/bin/test/parlor-headless$exe
  if [[ -z ${PARLOR_CHROMIUM:-} ]]; then
    find_browser >/dev/null ||
      install_packages "the browser tests" chromium-headless-shell fonts-noto-color-emoji ||
      install_packages "the browser tests" chromium fonts-noto-color-emoji || true
    PARLOR_CHROMIUM=$(find_browser) ||
      fail "Nothing was run in a browser. Install Chromium or Chrome, or set PARLOR_CHROMIUM to its path."
  fi
  export PARLOR_CHROMIUM
  compile_headless "$PARLOR_BIN"
}
