# Builds, tests, packages and starts Rookling on all three systems. A tag such as v1.2.3 gets a release.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # Qt 6.8 does not link with Xcode 26.
  QT_VERSION: 6.9.3

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The archive then runs on Debian 12 and anything newer. The .deb serves only Debian 12.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates imagemagick
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: bash .ci/run
      - name: Install the .deb and start it
        run: |
          apt-get install -y ./build/packages/*.deb
          xvfb-run packaging/try_program.py /usr/bin/rookling import -window root linux.png
      - uses: actions/upload-artifact@v4
        with:
          name: packages-linux
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz
      - uses: actions/upload-artifact@v4
        with: {name: screenshot-linux, path: linux.png}

  windows:
    runs-on: windows-2022
    env:
      ROOKLING_CMAKE_ARGS: -DROOKLING_SPEECH=ON -DROOKLING_SOUND=ON
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with: {version: "${{ env.QT_VERSION }}", modules: qtmultimedia qtspeech qtwebsockets}
      - run: Invoke-ScriptAnalyzer -Path . -Recurse -Severity Warning, Error -EnableExit
      - run: .\run.ps1 test
      - run: .\run.ps1 package
      - name: Install and start it, out of reach of the Qt that built it
        run: |
          Start-Process (Resolve-Path build\packages\*-setup.exe) /S -Wait
          Rename-Item $env:QT_ROOT_DIR hidden
          Remove-Item Env:QT_PLUGIN_PATH
          python packaging\try_program.py "$env:LOCALAPPDATA\Programs\Rookling\bin\rookling.exe" `
            powershell -File packaging\windows\screenshot.ps1 windows.png
      - uses: actions/upload-artifact@v4
        with:
          name: packages-windows
          path: |
            build/packages/*.exe
            build/packages/*.zip
      - uses: actions/upload-artifact@v4
        with: {name: screenshot-windows, path: windows.png}

  macos:
    runs-on: macos-15
    env:
      CAN_SIGN: ${{ secrets.MACOS_CERTIFICATE != '' }}
      CAN_NOTARISE: ${{ secrets.MACOS_CERTIFICATE != '' && secrets.APPLE_ID != '' }}
      ROOKLING_CMAKE_ARGS: -DROOKLING_SPEECH=ON -DROOKLING_SOUND=ON
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with: {version: "${{ env.QT_VERSION }}", modules: qtmultimedia qtspeech qtwebsockets}
      - run: ./run test
      - name: Unlock the signing certificate
        if: env.CAN_SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security import "$RUNNER_TEMP/signing.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain"
          security list-keychains -d user -s "$keychain"
          echo "ROOKLING_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
      - run: ./run package
      - name: Notarise
        if: env.CAN_NOTARISE == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          codesign --sign "$ROOKLING_SIGNING_IDENTITY" --timestamp build-bundle/packages/*.dmg
          xcrun notarytool submit build-bundle/packages/*.dmg --wait \
            --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_PASSWORD"
          xcrun stapler staple build-bundle/packages/*.dmg
      - name: Start it from the disk image, out of reach of the Qt that built it
        run: |
          hdiutil attach build-bundle/packages/*.dmg
          mv "$QT_ROOT_DIR" "$QT_ROOT_DIR-hidden"
          unset QT_PLUGIN_PATH
          program=/Volumes/Rookling/Rookling.app/Contents/MacOS/Rookling
          lipo "$program" -verify_arch arm64 x86_64
          packaging/try_program.py "$program" screencapture -x macos.png
      - uses: actions/upload-artifact@v4
        with: {name: packages-macos, path: build-bundle/packages/*.dmg}
      - uses: actions/upload-artifact@v4
        with: {name: screenshot-macos, path: macos.png}

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {pattern: "packages-*", merge-multiple: true, path: packages}
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
