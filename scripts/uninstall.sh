#!/bin/sh
# Removes the service and its code. With --purge, the config, the key, routines, looks and models too.
set -eu
cd "$(dirname "$0")/.."
. scripts/common.sh

case ${1:-} in "" | --purge) ;; *) fail "The only option is --purge." ;; esac

remove_unit
as_root rm -rf $CODE $COMMAND
if [ "${1:-}" = --purge ]; then
    account=$(installed_account) || true
    as_root rm -rf $STATE "${CONFIG%/*}"
    if [ "$account" = lamplighter ] && [ "$(getent passwd lamplighter | cut -d: -f6)" = $STATE ]; then
        as_root userdel lamplighter
    fi
    echo "lamplighter is removed, with all its data."
else
    echo "lamplighter is removed. $CONFIG and $STATE are kept; \`make uninstall ARGS=--purge\` deletes them."
fi
