#!/usr/bin/env python3
"""Draws resources/art/app-icon.svg as the icon files of each system. It needs rsvg-convert."""

import struct
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parent.parent / "resources/art/app-icon.svg"
LINUX_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512}


def png(size: int) -> bytes:
    return subprocess.check_output(["rsvg-convert", "--width", str(size), "--height", str(size), SOURCE])


def ico() -> bytes:
    images = [png(size) for size in WINDOWS_SIZES]
    directory = struct.pack("<3H", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in zip(WINDOWS_SIZES, images):
        # One byte holds each side, so 256 is written as 0.
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def icns() -> bytes:
    def chunk(kind: bytes, contents: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(contents)) + contents

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in MACOS_SIZES.items()))


def main() -> None:
    for size in LINUX_SIZES:
        (HERE / f"{size}.png").write_bytes(png(size))
    (HERE / "rookling.ico").write_bytes(ico())
    (HERE / "rookling.icns").write_bytes(icns())


if __name__ == "__main__":
    main()
