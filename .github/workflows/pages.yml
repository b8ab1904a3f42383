name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: rustup update stable && rustup default stable && rustup component add clippy rustfmt
      - run: npm test
      - run: npm run lint
      # The runner has Firefox already.
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb xauth xdotool xclip dbus
      - run: npm run test:browsers
      - run: npm run test:packages
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
