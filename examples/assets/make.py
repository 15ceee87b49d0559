#!/usr/bin/env python3
"""Writes the textures and meshes of the examples beside this file."""

import colorsys
import math
import random
import struct
import zlib
from pathlib import Path
from typing import Callable, Sequence

FOLDER = Path(__file__).parent
Color = Sequence[float]
Painter = Callable[[float, float], Color]


def write_png(name: str, width: int, height: int, paint: Painter) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = bytearray()
    for y in reversed(range(height)):
        rows.append(0)
        for x in range(width):
            color = [*paint((x + 0.5) / width, (y + 0.5) / height), 1][:4]
            rows.extend(round(255 * min(max(channel, 0), 1)) for channel in color)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    (FOLDER / f"{name}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + body)


def write_grid(name: str, columns: int, rows: int, vertex: Painter) -> None:
    """`vertex` gives a position, which a colour may follow."""
    points = [(x / columns, y / rows) for y in range(rows + 1) for x in range(columns + 1)]
    lines = ["v " + " ".join(f"{round(number, 3) + 0:g}" for number in vertex(u, v)) for u, v in points]
    lines += [f"vt {u:.3g} {v:.3g}" for u, v in points]
    for first in (y * (columns + 1) + x + 1 for y in range(rows) for x in range(columns)):
        lines.append("f " + " ".join(f"{i}/{i}" for i in (first, first + 1, first + columns + 2, first + columns + 1)))
    (FOLDER / f"{name}.obj").write_text("\n".join(lines) + "\n")


def smooth(low: float, high: float, x: float) -> float:
    t = min(max((x - low) / (high - low), 0), 1)
    return t * t * (3 - 2 * t)


def mix(a: Color, b: Color, t: float) -> Color:
    return [x + (y - x) * t for x, y in zip(a, b)]


def normals(height: Callable[[float, float], float], depth: float, green: float = 1) -> Painter:
    def paint(u: float, v: float) -> Color:
        step = 1 / 256
        x = (height(u - step, v) - height(u + step, v)) * depth / (2 * step)
        y = (height(u, v - step) - height(u, v + step)) * depth / (2 * step) * green
        return [0.5 + 0.5 * axis / math.hypot(x, y, 1) for axis in (x, y, 1)]

    return paint


chance = random.Random(4)
STONES = [((x + chance.uniform(0.2, 0.8)) / 4, (y + chance.uniform(0.2, 0.8)) / 4, chance.random())
          for x in range(4) for y in range(4)]


def stone(u: float, v: float) -> tuple[float, float]:
    """The height of the cobbles, and a number for the nearest one."""
    near = sorted((math.hypot((u - x + 0.5) % 1 - 0.5, (v - y + 0.5) % 1 - 0.5), shade) for x, y, shade in STONES)
    return smooth(0, 0.09, near[1][0] - near[0][0]) * (1 - 8 * near[0][0] ** 2), near[0][1]


def stone_color(u: float, v: float) -> Color:
    height, shade = stone(u, v)
    return mix((0.3, 0.27, 0.25), mix((0.82, 0.55, 0.38), (0.8, 0.76, 0.68), shade), smooth(0.03, 0.3, height))


def leaf(u: float, v: float) -> Color:
    across = abs(u - 0.5)
    edge = 0.4 * math.sin(math.pi * v**0.75) - across
    rib = abs((v - across) * 5 % 1 - 0.5)
    slit = smooth(0.08, 0.14, rib) if across > 0.09 else 1
    return [*mix((0.7, 0.85, 0.35), (0.15, 0.55, 0.25), smooth(0, 0.3, across)), smooth(-0.01, 0.02, edge) * slit]


def flipbook(u: float, v: float) -> Color:
    """Four by two frames from the top left. The star gains a point, and turns its hue, in each."""
    frame = int(u * 4) + 4 * int((1 - v) * 2)
    x, y = u * 4 % 1 - 0.5, v * 2 % 1 - 0.5
    radius = 0.33 + 0.11 * math.cos((frame + 3) * math.atan2(x, y))
    return [*colorsys.hsv_to_rgb(frame / 8, 0.75, 1), smooth(0.015, -0.015, math.hypot(x, y) - radius)]


def icon(u: float, v: float) -> Color:
    x, y = u - 0.5, v - 0.5
    ring, triangle = abs(math.hypot(x, y) - 0.36) - 0.045, max(-0.11 - x, 0.5 * x + 0.866 * abs(y) - 0.11)
    return [1, 1, 1, smooth(0.006, -0.006, min(ring, triangle))]


def baked_light(u: float, v: float) -> Color:
    """Sun through a window of four panes, in a dim blue room."""
    x, y = abs(u - 0.5 + 0.3 * (v - 0.5)), abs(v - 0.5)
    pane = smooth(0.01, 0.04, min(x, y)) * smooth(0.3, 0.25, max(x * 1.15, y))
    return mix(mix((0.5, 0.45, 0.45), (0.2, 0.25, 0.4), smooth(0.1, 0.6, math.hypot(x, y))), (1, 0.95, 0.8), pane)


def helmet(u: float, v: float) -> tuple[float, float, float]:
    """How much of a sphere's point is gold trim, glowing visor and breathing slit."""
    x = abs(u - 0.5)
    visor = max(abs(v - 0.6 - 0.15 * x) - 0.03, 2 * x - 0.28)
    gold = max(smooth(0.04, 0.03, visor), smooth(0.026, 0.02, x) * (v > 0.6))
    slit = smooth(0.25, 0.15, abs(x * 32 % 1 - 0.5)) * (x < 0.1 and 0.36 < v < 0.48)
    return gold, smooth(0.005, -0.005, visor), slit


def helmet_color(u: float, v: float) -> Color:
    gold, visor, slit = helmet(u, v)
    return [*mix(mix((0.7, 0.13, 0.17), (1, 0.8, 0.4), gold), (0, 0, 0), visor), 1 - slit]


def helmet_mask(u: float, v: float) -> Color:
    gold, visor, _ = helmet(u, v)
    return [0.5 + 0.5 * gold - visor, 1 - gold, gold, 1 - 0.7 * gold]


def ball(u: float, v: float) -> Color:
    around, up = 2 * math.pi * (u - 0.5), math.pi * (v - 0.5)
    return [0.5 * math.cos(up) * math.sin(around), 0.5 * math.sin(up), 0.5 * math.cos(up) * math.cos(around)]


def meadow(u: float, v: float) -> Color:
    """Red vertices mark a path that winds between two banks."""
    path = smooth(0.24, 0.08, abs(u - 0.5 - 0.15 * math.sin(2 * math.pi * v)))
    return [u - 0.5, 0.06 * (1 - path), 0.5 - v, path, 0, 0]


if __name__ == "__main__":
    write_png("stone", 192, 192, stone_color)
    write_png("stone_height", 128, 128, lambda u, v: [stone(u, v)[0]] * 3)
    write_png("stone_normal", 192, 192, normals(lambda u, v: stone(u, v)[0], 0.03))
    write_png("stone_normal_green_down", 192, 192, normals(lambda u, v: stone(u, v)[0], 0.03, -1))
    write_png("dimples_normal", 32, 32, normals(lambda u, v: math.sin(math.tau * u) * math.sin(math.tau * v), 0.08))
    write_png("ramp", 32, 1, lambda u, v: colorsys.hsv_to_rgb(0.66 + 0.48 * u, 0.8 - 0.45 * u**3, 0.15 + 0.85 * u))
    write_png("leaf", 128, 128, leaf)
    write_png("flipbook", 384, 192, flipbook)
    write_png("icon", 192, 192, icon)
    write_png("lightmap", 64, 64, baked_light)
    write_png("helmet", 512, 256, helmet_color)
    write_png("helmet_normal", 512, 256, normals(lambda u, v: helmet(u, v)[0] - helmet(u, v)[1], 0.006))
    write_png("helmet_mask", 512, 256, helmet_mask)
    write_png("helmet_metal_glow", 512, 256, lambda u, v: [helmet(u, v)[0] - helmet(u, v)[1], helmet(u, v)[1], 0])
    write_grid("coarse_ball", 10, 6, ball)
    write_grid("meadow", 16, 16, meadow)
