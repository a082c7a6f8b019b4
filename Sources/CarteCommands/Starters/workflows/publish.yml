# Publishes the site on every push, and whenever a hosted table of the menu has changed.
# HOST'S NOTE
name: Publish

env:
  # Where carte is released, and the version to use. It changes only when you change it here.
  CARTE_REPOSITORY: OWNER/carte
  CARTE_VERSION: RELEASE

on:
  push:
    branches: [main, master]
  workflow_dispatch:
  # Every hour. With no "sources" in content/site.json, you can remove these two lines.
  schedule:
    - cron: "17 * * * *"

concurrency:
  group: publish

permissions:
  # To keep what was pulled.
  contents: write
# HOST'S RIGHTS

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      - name: Download carte
        run: |
          name="carte-$CARTE_VERSION-linux-x86_64"
          address="https://github.com/$CARTE_REPOSITORY/releases/download/v$CARTE_VERSION/$name.tar.gz"
          if ! curl --fail --silent --show-error --location --output "$RUNNER_TEMP/carte.tar.gz" "$address"; then
            echo "::error::Check CARTE_REPOSITORY and CARTE_VERSION at the top of .github/workflows/pages.yml."
            exit 1
          fi
          tar -xzf "$RUNNER_TEMP/carte.tar.gz" -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/$name/bin" >> "$GITHUB_PATH"

      - name: Keep the converted photos
        uses: actions/cache@v4
        with:
          path: ~/.cache/carte
          key: photos-${{ env.CARTE_VERSION }}-${{ hashFiles('content/images/**') }}
          restore-keys: photos-

      - name: Install what converts photos
        if: hashFiles('content/images/**') != ''
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends libvips-tools

      - name: Pull and check the menu
        id: pull
        env:
          AIRTABLE_TOKEN: ${{ secrets.AIRTABLE_TOKEN }}
        run: |
          if grep -q '"sources"' content/site.json; then carte pull; fi
          if [ "$GITHUB_EVENT_NAME" != schedule ] || [ -n "$(git status --porcelain content)" ]; then
            echo "publish=yes" >> "$GITHUB_OUTPUT"
          fi

      - name: Generate the site
        if: steps.pull.outputs.publish
        run: carte generate

# HOST'S STEPS

      # Last, so that a menu that failed to go out is tried again.
      - name: Keep what was pulled
        if: steps.pull.outputs.publish
        run: |
          git add content
          if git diff --cached --quiet; then exit 0; fi
          git -c user.name=carte -c user.email=carte@users.noreply.github.com commit -m "Pull the menu"
          git push
