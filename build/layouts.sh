# shellcheck shell=bash
# How an installed Parlor is laid out, for build/package and build/install. Source it instead of steps.sh.
source "$(dirname "${BASH_SOURCE[0]}")/steps.sh"

# Linker flags that leave out what only a debugger reads. A panic still names its functions and lines.
# shellcheck disable=SC2034
stripped="-s -w"

# Sets scratch to a folder that goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# put SOURCE DESTINATION copies a file that everyone may read.
put() {
  mkdir -p "$(dirname "$2")"
  install -m 644 "$1" "$2"
}

# put_licences DESTINATION: Parlor's own, and those of all that is built into it. The pages' build gathers them.
put_licences() { put frontend/dist/licences.txt "$1"; }

# lay_out_launcher PREFIX PROGRAM adds the launcher, the icon and the file types of a Linux desktop.
lay_out_launcher() {
  local share=$1/share program=$2
  put build/linux/parlor.desktop "$share/applications/parlor.desktop"
  # A launcher escapes twice: for its command line, and then for its own format.
  # shellcheck disable=SC2016
  [[ $program =~ ^[[:alnum:]/._-]+$ ]] || program=\"$(sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g' <<<"$program")\"
  printf 'Exec=%s %%F\n' "$program" >>"$share/applications/parlor.desktop"
  put build/linux/parlor.xml "$share/mime/packages/parlor.xml"
  put build/appicon.svg "$share/icons/hicolor/scalable/apps/parlor.svg"
  put app/desktop/icon.png "$share/icons/hicolor/256x256/apps/parlor.png"
}

# lay_out_app APP BINARY makes a macOS bundle.
lay_out_app() {
  local contents=$1/Contents icons=$scratch/parlor.iconset size
  mkdir -p "$contents/MacOS" "$contents/Resources" "$icons"
  install "$2" "$contents/MacOS/parlor"
  put_licences "$contents/Resources/licences.txt"
  sed -e "s/{{.Info.ProductName}}/$(product productName)/; s/{{.OutputFilename}}/parlor/" \
    -e "s/{{.Info.ProductVersion}}/$release/; s/{{.Info.Copyright}}/$(product copyright)/" \
    build/darwin/Info.plist >"$contents/Info.plist"
  for size in 16 32 128 256 512; do
    sips -z "$size" "$size" build/appicon.png --out "$icons/icon_${size}x$size.png" >/dev/null
    sips -z $((2 * size)) $((2 * size)) build/appicon.png --out "$icons/icon_${size}x$size@2x.png" >/dev/null
  done
  iconutil --convert icns --output "$contents/Resources/iconfile.icns" "$icons"
  # Apple's own processors run nothing unsigned. This signature names nobody, so it needs no certificate.
  codesign --force --sign - "$1"
}
