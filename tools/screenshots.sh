#!/usr/bin/env bash
# Makes the pictures in docs/images again, from the tests' tour of the real window. Run ./run test first.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
pictures=$(mktemp -d)
trap 'rm -r "$pictures"' EXIT

ROOKLING_PICTURES=$pictures "${1:-$root/build}/bin/app_tests" tour_test everyPageFits:usual
mkdir -p "$root/docs/images"
for page in welcome home opponents before-a-game picture-table play map grown-ups-children goodbye guest-knocks; do
    cp "$pictures/usual-$page.png" "$root/docs/images/$page.png"
done
