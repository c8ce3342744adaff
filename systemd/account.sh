#!/bin/sh
# account.sh ACCOUNT ITS_HOME OWNERS_HOME: prints the system unit's account.conf.
# Homes are hidden from the service, but a device chosen in set-up may exist only in the owner's ALSA config.
set -eu

escaped() { printf '%s' "$1" | sed 's/%/%%/g; s/["\\]/\\&/g'; }

printf '[Service]\nUser=%s\n' "$1"
for file in .asoundrc .config/alsa/asoundrc; do
    # With the dash, a file that is absent is looked for again at the next start.
    printf 'BindReadOnlyPaths="-%s":"%s"\n' "$(escaped "$3/$file")" "$(escaped "$2/$file")"
done
