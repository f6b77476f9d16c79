# shellcheck shell=sh disable=SC2034
# Sourced by the other scripts: which Debian packages the game needs, and how missing ones are installed.

# The window loads these at run time, so the linker can't tell that they are needed.
LIBRARY_PACKAGES="libasound2 libegl1 libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libxrandr2"
# For the tests that drive a real window, a screen reader and the speaker, and for the one that needs a system font.
TEST_PACKAGES="at-spi2-core dbus fontconfig fonts-noto-cjk pv python3-pyatspi x11-xkb-utils xauth xdotool xvfb"

is_installed() {
    # Debian 13 and Ubuntu 24.04 renamed some libraries, such as libasound2 to libasound2t64.
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" "$1t64" 2>/dev/null | grep -qx installed
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Takes one string of package names. Does nothing on macOS and Windows, which have all that is needed.
install_missing() {
    [ "$(uname -s)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "If the next step fails, install your distribution's versions of these Debian packages: $1" >&2
        return 0
    fi

    missing=
    for package in $1; do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
        echo "Some packages are missing. As root, run: apt-get install$missing" >&2
        return 1
    fi

    echo "Installing:$missing" >&2
    # One unreachable source needn't stop us; if it matters, the install says so.
    as_root apt-get update -qq >&2 || true
    set --
    for package in $missing; do
        if apt-cache show "${package}t64" 2>/dev/null | grep -q '^Package:'; then package="${package}t64"; fi
        set -- "$@" "$package"
    done
    # Standard input and output belong to the program that runs next.
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=300 install -qq --yes --no-install-recommends "$@" </dev/null >&2
}
