#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
cd "$root/source/fairmark"
export DEBIAN_FRONTEND=noninteractive PATH="$root/node/bin:$PATH"

install_packages() {
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends "$@"
}

# Ubuntu 22.04's own Node.js is 12.
if ! node -e 'process.exit(parseInt(process.versions.node, 10) >= 20 ? 0 : 1)' 2>/dev/null; then
  command -v curl >/dev/null || install_packages curl ca-certificates
  releases=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v22.x
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  checksum=$(curl -fsSL "$releases/SHASUMS256.txt" | grep "linux-$processor\.tar\.gz$")
  archive=${checksum##* }
  curl -fsSLO "$releases/$archive"
  sha256sum --check <<<"$checksum"
  mkdir -p "$root/node"
  tar -xzf "$archive" -C "$root/node" --strip-components=1
  rm "$archive"
  # The shell remembers where it found the old one.
  hash -r
fi

npm ci --ignore-scripts --no-audit --no-fund

level=$(node -p "require('./dist/languages/java/definition').JAVA_LEVEL")
if [ -d assignment/student-template/java ] && ! javac --release "$level" -version >/dev/null 2>&1; then
  install_packages "openjdk-$level-jdk" fonts-dejavu-core
fi

# Compiles the grader's Java side now, rather than for every submission.
install -d -m 755 "$root/cache" "$root/cache/fairmark"
XDG_CACHE_HOME="$root/cache" node dist/exports/gradescope/main.js "$root" --prepare
chmod 700 "$root/source"
