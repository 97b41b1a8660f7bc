#!/usr/bin/env bash
# Fail unless each of these executables is under 13 MB.
set -euo pipefail
for file in "$@"; do
    bytes=$(wc -c <"$file")
    echo "$file: $bytes bytes"
    [ "$bytes" -lt 13000000 ] || { echo "$file is not under 13 MB" >&2 && exit 1; }
done
