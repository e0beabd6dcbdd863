appId: org.tilehouse.app
productName: Tilehouse
# The builder draws each system's icon from this.
icon: renderer/ui/icon.svg
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null

files:
  - out
  # The made-up language of the tests.
  - '!out/renderer/**/{en-XA,*.en-XA.html}'
  # SQLite's C sources, which are most of its package.
  - '!**/node_modules/@photostructure/sqlite/{src,scripts}'
# Outside the archive too, where a person can read them. Each dependency brings its own.
extraResources:
  - { from: LICENSE, to: licences/tilehouse.txt }
  - { from: out/words/CREDITS.txt, to: licences/words-and-meanings.txt }
  - { from: out/renderer/licences.md, to: licences/page.md }
  - { from: out/renderer/licences-tv.md, to: licences/tv.md }
  - { from: out/photo/licences.md, to: licences/photo-reader.md }
# SQLite comes built for every system on N-API. A library cannot be loaded from inside the archive.
npmRebuild: false
asarUnpack:
  - '**/node_modules/@photostructure/sqlite/prebuilds/**'
  # The photo reader starts threads from its own files, and the LGPL lets a person replace two of them.
  - out/photo/**

fileAssociations:
  - ext: gcg
    name: GCG game record
    mimeType: application/x-gcg
    role: Viewer

win:
  target: nsis

mac:
  target: dmg
  # Signed ad hoc. With no signature at all, Apple Silicon calls a downloaded app damaged and offers no way to open it.
  identity: '-'
  minimumSystemVersion: '13.0'
  category: public.app-category.word-games
  # The helpers, one of which opens the webcam, are signed with the second.
  entitlements: scripts/bundle/entitlements.plist
  entitlementsInherit: scripts/bundle/entitlements.plist
  extendInfo:
    NSCameraUsageDescription: Tilehouse watches your Scrabble board to keep the score. No picture is saved.
    NSLocalNetworkUsageDescription: Tilehouse lets phones and other computers on your Wi-Fi join your games, and finds theirs.
    NSBonjourServices:
      - _tilehouse._tcp
  # The same two reasons in each other language.
  extraResources:
    - { from: locales/fr/InfoPlist.strings, to: fr.lproj/InfoPlist.strings }
    - { from: locales/es/InfoPlist.strings, to: es.lproj/InfoPlist.strings }
    # Electron has this folder too, and a Mac in Latin America looks there first.
    - { from: locales/es/InfoPlist.strings, to: es_419.lproj/InfoPlist.strings }

linux:
  # Only the .deb can keep the sandbox on Ubuntu: it installs an AppArmor profile.
  target: [AppImage, deb]
  maintainer: The Tilehouse developers
  category: Game;BoardGame
# A .deb must name a home page. The project has none, so the release workflow gives the repository's.
extraMetadata:
  homepage: https://tilehouse.invalid
# The default toolset needs libfuse2, and puts --no-sandbox in the menu entry.
toolsets:
  appimage: 1.0.3
