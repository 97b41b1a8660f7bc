#!/usr/bin/env bash
# Fail unless each of these executables is under 14 MB.
set -euo pipefail
for file in "$@"; do
    bytes=$(wc -c <"$file")
    echo "$file: $bytes bytes"
    [ "$bytes" -lt 14000000 ] || { echo "$file is not under 14 MB" >&2 && exit 1; }
done
