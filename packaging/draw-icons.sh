#!/bin/bash
# Redraws every icon from assets/icon.svg. Needs Debian's librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")/../assets"

drawn=$(mktemp -d)
trap 'rm -r "$drawn"' EXIT
for side in 16 24 32 48 64 128 256 512 1024; do
    rsvg-convert --width "$side" --height "$side" --output "$drawn/icon-$side.png" icon.svg
done

cp "$drawn"/icon-{48,128,256}.png .
icotool --create --output icon.ico --raw "$drawn/icon-256.png" "$drawn"/icon-{16,24,32,48,64}.png
png2icns icon.icns "$drawn"/icon-{16,32,128,256,512,1024}.png
