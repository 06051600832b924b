#!/bin/sh
# unshare --mount sh enter.sh ROOT CHECKOUT [NAME=value]... PROGRAM [ARGUMENT]...
set -eu
root=$1
checkout=$2
shift 2

if [ "$(readlink /proc/self/ns/mnt)" = "$(readlink "/proc/$PPID/ns/mnt")" ]; then
    echo "Run this under 'unshare --mount': mounts left in $root would make deleting it delete the checkout." >&2
    exit 1
fi

mkdir -p "$root$checkout"
mount --bind "$checkout" "$root$checkout"
mount --rbind /dev "$root/dev"
# Swift finds its libraries through /proc/self/exe.
mount -t proc proc "$root/proc"
exec chroot "$root" /usr/bin/env --chdir="$checkout" --unset=TMPDIR --unset=LD_LIBRARY_PATH \
    PATH=/usr/sbin:/usr/bin HOME=/root LC_ALL=C.UTF-8 "$@"
