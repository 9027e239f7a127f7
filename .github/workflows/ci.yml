# Every push runs .ci/run, with real CircuitPython in the emulator. A tag such as v2.0.0 then
# publishes the folder of `pocketwell release` as a release and to GitHub Pages.
#
# Before the first tag, set the repository's Pages source to "GitHub Actions", and let tags v*
# deploy to its github-pages environment.
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, and this release of Debian has Python 3.13.
    container: debian:trixie
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -qq ca-certificates git python3-venv
      - uses: actions/checkout@v4
      - name: Download CircuitPython and mpy-cross
        run: python3 tools/dev.py images
      - run: .ci/run

  release:
    if: github.ref_type == 'tag' && startsWith(github.ref_name, 'v')
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install .
      - name: Check that the tag is this version's
        run: test "$(pocketwell --version)" = "pocketwell, version ${GITHUB_REF_NAME#v}"
      - id: pages
        uses: actions/configure-pages@v5
      - name: Write the release
        env:
          SITE: ${{ steps.pages.outputs.base_url }}/
        run: |
          pocketwell release site --site "$SITE"
          (cd site && zip -qr ../pocketwell-site.zip . -x 'downloads/*')
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          NOTES: >-
            A UF2 keeps the saves, but it replaces every file on the drive, settings.toml too.
            A device's zip is an update that keeps your files. CHANGELOG.md says what is new.
        run: gh release create "$GITHUB_REF_NAME" --notes "$NOTES" site/downloads/* pocketwell-site.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
