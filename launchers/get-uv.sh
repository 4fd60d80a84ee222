#!/bin/sh
# Puts uv's standalone build into the folder given. TABLEE_UV_RELEASES may name a mirror of its releases.
set -eu
folder=$1
version=$(cat "$(dirname "$0")/uv-version.txt")

case "$(uname -s) $(uname -m)" in
  "Darwin arm64") build=uv-aarch64-apple-darwin ;;
  "Darwin x86_64") build=uv-x86_64-apple-darwin ;;
  "Linux x86_64") build=uv-x86_64-unknown-linux-musl ;;
  "Linux aarch64") build=uv-aarch64-unknown-linux-musl ;;
  *) echo "This kind of computer is not supported. / Ce type d'ordinateur n'est pas pris en charge." >&2; exit 1 ;;
esac
address=${TABLEE_UV_RELEASES:-https://github.com/astral-sh/uv/releases/download}/$version/$build.tar.gz

download() {
  if command -v curl >/dev/null; then
    curl --fail --silent --show-error --location --connect-timeout 20 --output "$2" "$1"
  elif command -v wget >/dev/null; then
    wget --no-verbose --timeout 20 --tries 2 --output-document "$2" "$1"
  else
    python3 -c 'import sys, urllib.request; urllib.request.urlretrieve(*sys.argv[1:])' "$1" "$2"
  fi
}

checksum() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi
}

# uv takes its place last, so that a download cut short leaves nothing that looks installed.
mkdir -p "$folder"
scratch=$(mktemp -d "$folder/download.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
download "$address" "$scratch/uv.tar.gz"
download "$address.sha256" "$scratch/expected"
if [ "$(checksum <"$scratch/uv.tar.gz" | cut -c 1-64)" != "$(cut -c 1-64 "$scratch/expected")" ]; then
  echo "The download is damaged. / Le téléchargement est abîmé." >&2
  exit 1
fi
tar -xzf "$scratch/uv.tar.gz" -C "$scratch"
mv "$scratch/$build/uv" "$folder/uv"
