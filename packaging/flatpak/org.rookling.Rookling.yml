id: org.rookling.Rookling
runtime: org.kde.Platform
runtime-version: "6.10"
sdk: org.kde.Sdk
command: rookling
# The network is used only to play between two computers, once a grown-up allows it. Files are opened through the portal.
# A child saves her pictures without a dialog. Voices other than the recorded English come from the host's Speech Dispatcher.
finish-args:
  - --share=ipc
  - --share=network
  - --socket=wayland
  - --socket=fallback-x11
  - --socket=pulseaudio
  - --socket=cups
  - --talk-name=org.a11y.Bus
  - --filesystem=xdg-pictures
  - --filesystem=xdg-run/speech-dispatcher:ro
modules:
  - name: rookling
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DROOKLING_TESTS=OFF
      - -DROOKLING_SOUND=ON
    sources:
      - type: dir
        path: ../..
        skip: [.git, build, build-dev, build-flatpak, build-sanitize, build-tools]
  - name: andika
    buildsystem: simple
    build-commands:
      - install -Dm644 -t /app/share/rookling/fonts Andika-Regular.ttf Andika-Bold.ttf
    sources:
      - type: file
        url: https://raw.githubusercontent.com/silnrsi/font-andika/ac95bdc0714316ef369cd49622665fd0309695b1/references/v6101/Andika-Regular.ttf
        sha256: 202b96b1f174a4a43baefe885b40dacacb81786755efd08ed4b7704e79c45515
      - type: file
        url: https://raw.githubusercontent.com/silnrsi/font-andika/ac95bdc0714316ef369cd49622665fd0309695b1/references/v6101/Andika-Bold.ttf
        sha256: 4361126189a2d0e0da66999352db58aaf1b4ca940faf8a8239d725f8303d890d
