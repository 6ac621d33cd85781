# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages that Lamina uses, and how to install those that are missing.

# shellcheck disable=SC2034 # Each script uses some of these.
{
  root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
  build_packages=(libpng-dev zlib1g-dev)
  runtime_packages=(libharfbuzz0b libfontconfig1 libfribidi0 'libturbojpeg0 | libturbojpeg' liblcms2-2 libexpat1
    libfreetype6 libwebpdemux2 libwebp7 'libicu72 | libicu74 | libicu76 | libicu78 | libicu70 | libicu67' fonts-dejavu-core fonts-noto-color-emoji)
  preview_packages=(fonts-inter fonts-quicksand fonts-paratype fonts-jetbrains-mono bootstrap-icons
    python-qtawesome-common 'libpoppler-glib8 | libpoppler-glib8t64' 'libmicrohttpd12 | libmicrohttpd12t64')
  header_packages=(libharfbuzz-dev libfontconfig-dev libfribidi-dev libturbojpeg0-dev liblcms2-dev libexpat1-dev
    libfreetype-dev libicu-dev libwebp-dev libxml2-dev libpoppler-glib-dev libmicrohttpd-dev pkg-config)
}

# A package that Debian and Ubuntu name differently is written "first | second".
need() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  for package in "$@"; do
    # shellcheck disable=SC2086 # Each name is a word of its own.
    [[ $(dpkg-query -W -f '${Status}' ${package//|/} 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  # Standard input and output may belong to a picture.
  "${apt[@]}" update </dev/null >&2
  "${apt[@]}" satisfy -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Builds the command in release. After the first time, it speaks only if that fails.
build_lamina() {
  local log build=(swift build --package-path "$root" -c release --product lamina)
  if [[ ! -x $root/.build/release/lamina ]]; then
    echo "Building Lamina; the first time takes a few minutes." >&2
    [[ ! -t 2 ]] || "${build[@]}" </dev/null >&2 || exit 2
  fi
  log=$("${build[@]}" </dev/null 2>&1) || {
    echo "$log" >&2
    exit 2
  }
}
