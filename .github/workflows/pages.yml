# Checks pull requests, and publishes main on GitHub Pages.
# In the repository's Settings, Pages, set Source to "GitHub Actions".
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
