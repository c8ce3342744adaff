#!/bin/sh
# Installs or upgrades the service. `--unit system|user` picks its kind; all other options go to `lamplighter setup`.
set -eu
umask 022
cd "$(dirname "$0")/.."
. scripts/common.sh

PYTHON=/usr/bin/python3 # the service cannot see a Python in somebody's home

check_machine() {
    require_architecture "$(architecture)"
    require_memory "$(memory_mb)"
    if [ -e $COMMAND ]; then require_disk /var/lib 2500; else require_disk /var/lib 5000; fi
    has_systemd || fail "systemd is not running here, so there can be no service. Try \`make demo\`."
}

# The service runs as whoever installs it, so that their `lamplighter` command shares its files. Never as root.
choose_account() {
    person=$(id -un)
    [ "$person" != root ] || person=${SUDO_USER:-root}
    account=$(installed_account) || account=$person
    case $account in root | UNKNOWN) account=$person ;; esac
    [ "$account" != root ] || account=lamplighter
    [ "$person" = "$account" ] || person=root
    sound_owner=$account # whose ALSA config the set-up reads
    [ "$account" != lamplighter ] || sound_owner=$person
}

home_of() { getent passwd "$1" | cut -d: -f6; }

choose_unit() {
    runtime=/run/user/$(id -u "$person")
    unit=${unit:-$(installed_unit)}
    if [ -z "$unit" ]; then
        if [ "$person" != root ] && { [ -S "$runtime/pipewire-0" ] || [ -S "$runtime/pulse/native" ]; }; then
            unit=user
        else
            unit=system
        fi
    fi
    case $unit/$account in
    user/lamplighter) fail "A user unit belongs to a person's session. Run \`make install\` as that user." ;;
    user/* | system/*) ;;
    *) fail "--unit takes system or user." ;;
    esac
}

install_dependencies() {
    alsa_plugin=
    if [ "$unit" = user ]; then
        if command -v pulseaudio >/dev/null; then alsa_plugin=libasound2-plugins; else alsa_plugin=pipewire-alsa; fi
    fi
    # shellcheck disable=SC2086
    install_packages $RUNTIME_PACKAGES $alsa_plugin
    $PYTHON -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' ||
        fail "This system has $($PYTHON --version), and lamplighter needs 3.11 to 3.13."
    find_uv
}

# On a 2 GB board, the running service leaves too little. If the upgrade fails, `go_back` starts it again.
make_room() {
    [ -n "$previous" ] && ! has_room_for 2 || return 0
    step "Stopping the service until the upgrade is done, since memory is short"
    control "$(installed_unit)" stop lamplighter
}

# Each release has a folder of its own, so that a failed upgrade leaves the one before it running.
build_release() {
    as_root mkdir -p $CODE
    release=$(as_root mktemp -d "$CODE/$(date +%Y%m%d)-XXXX")
    as_root chown "$(id -u)" "$release"
    chmod 755 "$release"
    UV_PROJECT_ENVIRONMENT=$release sync_environment --python $PYTHON --no-dev --no-editable \
        --reinstall-package lamplighter --link-mode copy --compile-bytecode
    as_root chown -R root: "$release"
    as_root chmod -R go-w "$release"
}

make_folders() {
    id "$account" >/dev/null 2>&1 ||
        as_root useradd --system --user-group --home-dir $STATE --shell /usr/sbin/nologin "$account"
    group=$(id -gn "$account")
    as_root install -d -o "$account" -g "$group" -m 700 $STATE
    as_root install -d -o "$account" -g "$group" -m 755 "${CONFIG%/*}"
    [ -e $CONFIG ] || as_root install -o "$account" -g "$group" -m 600 config.yaml $CONFIG
}

# An upgrade replaces models that the release before it needs. Hard links keep those without copying them.
keep_models() {
    as_root rm -rf $STATE/models.before
    if [ -n "$previous" ] && as_root test -d $STATE/models; then as_root cp -al $STATE/models $STATE/models.before; fi
}

put_models_back() {
    as_root test -d $STATE/models.before || return 0
    as_root rm -rf $STATE/models
    as_root mv $STATE/models.before $STATE/models
}

fetch_models() {
    step "Fetching the models"
    from_demo=${XDG_DATA_HOME:-$HOME/.local/share}/lamplighter/models
    if [ -d "$from_demo" ] && as_root test ! -e $STATE/models; then
        as_root cp -r "$from_demo" $STATE/models
    fi
    as_root chown -R "$account:" $STATE
    as_user "$account" env HF_HOME=$STATE/.cache "$release/bin/lamplighter" --config $CONFIG models fetch
}

install_unit() {
    [ "$unit" = "$(installed_unit)" ] || remove_unit
    if [ "$unit" = user ]; then
        as_root install -D -m 644 systemd/user/lamplighter.service $USER_UNIT
        as_root loginctl enable-linger "$account" # so that it starts at boot, with nobody logged in
        as_root systemctl start "user@$(id -u "$account")"
    else
        as_root install -m 644 systemd/lamplighter.service $SYSTEM_UNIT
        as_root mkdir -p $SYSTEM_UNIT.d
        settings=$(sh systemd/account.sh "$account" "$(home_of "$account")" "$(home_of "$sound_owner")")
        printf '%s\n' "$settings" | as_root tee $SYSTEM_UNIT.d/account.conf >/dev/null
    fi
    control "$unit" daemon-reload
    control "$unit" enable --quiet lamplighter
}

start_release() {
    step "Starting the service"
    as_root ln -sfn "$release/bin/lamplighter" $COMMAND
    install_unit
    if ! control "$unit" restart lamplighter; then
        as_root journalctl --no-pager --quiet --output cat --lines 5 --identifier lamplighter >&2
        fail "The service did not start."
    fi
    previous=
    as_root rm -rf $STATE/models.before
    as_root find $CODE -mindepth 1 -maxdepth 1 ! -path "$release" -exec rm -rf {} +
}

go_back() {
    if [ -n "$previous" ]; then
        echo "The upgrade did not finish, so the release before it stays." >&2
        put_models_back
        as_root ln -sfn "$previous" $COMMAND
        control "$(installed_unit)" restart --no-block lamplighter
    fi
    [ "$(readlink $COMMAND)" = "$release/bin/lamplighter" ] || as_root rm -rf "$release"
}

unit='' release='' count=$#
while [ "$count" -gt 0 ]; do
    case $1 in
    --unit=*) unit=${1#*=} ;;
    --unit)
        unit=${2:-none}
        [ "$count" -eq 1 ] || { shift && count=$((count - 1)); }
        ;;
    *) set -- "$@" "$1" ;;
    esac
    shift
    count=$((count - 1))
done

check_machine
choose_account
choose_unit
install_dependencies

previous=
[ -z "$(installed_unit)" ] || previous=$(readlink $COMMAND) || true
keep_models
trap go_back EXIT
trap 'exit 130' INT TERM HUP
make_room
build_release
make_folders
fetch_models

if [ -n "$previous" ]; then
    control "$(installed_unit)" stop lamplighter # it holds the microphone
    set -- --yes --no-sound-check "$@"
fi
as_user "$person" "$release/bin/lamplighter" --config $CONFIG setup "$@"
start_release
trap - EXIT

if as_user "$person" $COMMAND doctor; then
    echo "lamplighter is running. Its config is $CONFIG."
else
    echo "lamplighter is installed, but needs the remedies above. Check again with \`lamplighter doctor\`."
fi
