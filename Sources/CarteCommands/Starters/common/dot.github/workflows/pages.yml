# Publishes the site on every push. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Publish

env:
  # The one setting: the git address of the Carte repository to build from.
  CARTE_REPOSITORY: https://github.com/OWNER/carte.git

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    steps:
      - uses: actions/checkout@v4

      - name: Install the libraries
        run: |
          apt-get update
          apt-get install -y --no-install-recommends make esbuild libcmark-dev libyaml-dev libqrencode-dev libvips-tools

      - name: Find the newest carte
        id: carte
        run: |
          if ! head=$(GIT_TERMINAL_PROMPT=0 git ls-remote "$CARTE_REPOSITORY" HEAD); then
            echo "::error::Set CARTE_REPOSITORY at the top of .github/workflows/pages.yml."
            exit 1
          fi
          echo "commit=$(echo "$head" | cut -f 1)" >> "$GITHUB_OUTPUT"

      - uses: actions/cache@v4
        id: cache
        with:
          path: .carte/bin
          key: carte-swift-6.3-bookworm-${{ steps.carte.outputs.commit }}

      - name: Build carte
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          git clone --depth 1 "$CARTE_REPOSITORY" .carte/source
          make -C .carte/source install PREFIX="$PWD/.carte"

      - name: Generate the site
        run: .carte/bin/carte generate

      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deployment
