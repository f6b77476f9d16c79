#!/bin/bash
# Checks a .deb with Debian's tools. Needs lintian, appstream and desktop-file-utils.
#
#     packaging/linux/check.sh DEB
set -euo pipefail

files=$(mktemp --directory)
trap 'rm -rf "$files"' EXIT
dpkg-deb --extract "$1" "$files"

desktop-file-validate "$files"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$files"/usr/share/metainfo/*.xml
lintian --fail-on error "$1"
