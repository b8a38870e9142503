#!/usr/bin/env bash
# Installs a build, moves the tree, and uses it as a user would. Usage: install_test.sh CMAKE BUILD
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "install_test: $1" >&2
  exit 1
}

"$1" --install "$2" --prefix "$scratch/first" >/dev/null
tree="$scratch/moved here, Zoë"
mv "$scratch/first" "$tree"
ln -s "$tree/bin/plusone" "$scratch/link"
cd /
plusone() { HOME=$scratch "$scratch/link" "$@"; }

[[ -z $(find "$tree" -type l) ]] || fail "the tree has links, which may lead back to the checkout"
for file in applications/plusone.desktop icons/hicolor/scalable/apps/plusone.svg \
  icons/hicolor/128x128/apps/plusone.png man/man1/plusone.1 doc/plusone/docs/playing.md; do
  [[ -s $tree/share/$file ]] || fail "share/$file is missing"
done

while read -r page; do
  while read -r link; do
    [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link, which is not installed"
  done < <(grep -oP '\]\(\K[^):#]+(?=[)#])' "$page")
done < <(find "$tree/share/doc" -name '*.md')

echo '{"weapons.installed.title": "Installed"}' >"$tree/share/plusone/assets/installed.json"
plusone tables tuning >"$scratch/tuning"
grep -q weapons.installed.title "$scratch/tuning" || fail "the tree's own assets are not in use"

SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy LP_NUM_THREADS=1 \
  plusone play --quit-after 0.2 --size 960x540 --screenshot "$scratch/dojo.png"
[[ -s $scratch/dojo.png ]] || fail "the game drew nothing"

rm -r "$tree/share/plusone/assets"
if plusone tables units 2>"$scratch/message"; then fail "a broken tree took assets from elsewhere"; fi
grep -qF "$tree/share/plusone/assets" "$scratch/message" || fail "the message does not name the folder"
