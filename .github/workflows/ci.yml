# The quick tiers on other systems and versions. .ci/run has every tier, on Debian.
name: CI
on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, node: 20, java: 17 }
          - { os: ubuntu-latest, node: 22, java: 21 }
          - { os: ubuntu-latest, node: 24, java: 25 }
          - { os: macos-latest, node: 22, java: 21 }
          - { os: windows-latest, node: 22, java: 21 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm start

      # Java needs bubblewrap, which Ubuntu lets only root use unless it has a profile.
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap fonts-dejavu-core junit4 junit5 libassertj-core-java libhamcrest-java
          sudo -E env "PATH=$PATH" npm test
      - if: runner.os != 'Linux'
        run: npx jest tests/unit tests/languages/typescript fixtures
