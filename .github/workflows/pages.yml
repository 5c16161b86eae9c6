# Checks pull requests, and publishes main on GitHub Pages.
# In the repository's Settings, Pages, set Source to "GitHub Actions".
# With the secret DISCORD_WEBHOOK, it also posts each new game there.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      news: ${{ steps.news.outputs.messages }}
    env:
      HAS_DISCORD: ${{ secrets.DISCORD_WEBHOOK != '' }}
    steps:
      - uses: actions/checkout@v5
      - name: Keep ti4site and its pictures between runs
        uses: actions/cache@v5
        with:
          path: .ti4site
          # GitHub saves the folder only under a key that is new.
          key: ti4site-${{ runner.os }}-${{ github.sha }}
          restore-keys: ti4site-${{ runner.os }}-
      - name: Check
        if: github.event_name == 'pull_request'
        run: sh scripts/ti4site.sh check
      - name: Find the site's address
        id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - name: Build
        if: github.event_name != 'pull_request'
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: sh scripts/ti4site.sh build --base-url "$BASE_URL"
      - name: Find the new games
        id: news
        if: github.event_name != 'pull_request' && env.HAS_DISCORD == 'true'
        continue-on-error: true
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          old="$RUNNER_TEMP/published.csv"
          address="${BASE_URL%/}/data/results.csv?run=$GITHUB_RUN_ID"
          if curl --fail --silent --location --max-time 60 --retry 2 --output "$old" "$address" &&
            sh scripts/ti4site.sh announce --since "$old" --base-url "$BASE_URL" >"$RUNNER_TEMP/news"; then
            echo "messages=$(gzip <"$RUNNER_TEMP/news" | base64 --wrap=0)" >>"$GITHUB_OUTPUT"
          else
            echo "The published results could not be read, so nothing is posted."
          fi
      - uses: actions/upload-pages-artifact@v5
        if: github.event_name != 'pull_request'
        with:
          path: public
          # Otherwise .well-known is dropped.
          include-hidden-files: true

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
      - name: Post them on Discord
        if: needs.build.outputs.news != ''
        continue-on-error: true
        env:
          DISCORD_WEBHOOK: ${{ secrets.DISCORD_WEBHOOK }}
          MESSAGES: ${{ needs.build.outputs.news }}
        # After a 429, curl waits as long as Discord asks. It is silent, since an error could show the address.
        run: |
          echo "$MESSAGES" | base64 --decode | gunzip | while IFS= read -r message; do
            status=$(printf '%s' "$message" | curl --fail --silent --globoff --max-time 30 \
              --retry 4 --retry-max-time 180 --output "$RUNNER_TEMP/reply" --write-out '%{http_code}' \
              --header 'Content-Type: application/json' --data-binary @- --url "$DISCORD_WEBHOOK") ||
              echo "::warning::Discord did not take a post (status $status). Check the secret DISCORD_WEBHOOK."
          done
