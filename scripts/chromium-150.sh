#!/usr/bin/env bash
# Prints the path of Chromium 150, which it unpacks from Debian's packages beside the current one.
# It prints nothing if Debian does not serve that version. CHROMIUM_150_PATH names one that you have.
set -euo pipefail

if [ -n "${CHROMIUM_150_PATH:-}" ]; then
  echo "$CHROMIUM_150_PATH"
  exit
fi

folder=$(cd "$(dirname "$0")/.." && pwd)/node_modules/.cache/chromium-150
if [ ! -d "$folder" ]; then
  version=$(apt-cache madison chromium | awk '$3 ~ /^150\./ && !found++ { print $3 }')
  [ -n "$version" ] || exit 0
  download=$(mktemp -d)
  trap 'rm -rf "$download"' EXIT
  (cd "$download" && apt-get download -qq "chromium=$version" "chromium-common=$version") >&2
  for package in "$download"/*.deb; do dpkg -x "$package" "$download/unpacked"; done
  mkdir -p "$(dirname "$folder")"
  mv "$download/unpacked" "$folder"
fi
echo "$folder/usr/lib/chromium/chromium"
