"""Invents SVG art for the benchmarks, with what an illustrator's file holds.

That is some hundreds of curves, gradients, CSS classes, clones, a clip, opacity and a blur.
"""

import colorsys

_WIDTH = 400
_HEIGHT = 300
_RIDGES = 5
_TREES_A_RIDGE = 14
_BLADES_OF_GRASS = 160
_CLOUDS = 4


def landscape(chance):
    """Returns the text of an SVG of hills and trees, all of whose shapes and colours come from `chance`."""
    hue = chance.random()
    sun_x, sun_y = chance.uniform(40, 360), chance.uniform(40, 110)
    clouds = "".join(_cloud(chance) for _ in range(_CLOUDS))
    ridges = "".join(_ridge(chance, hue, row) for row in range(_RIDGES))
    grass = "".join(_blade_of_grass(chance) for _ in range(_BLADES_OF_GRASS))
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
     width="80mm" height="60mm" viewBox="0 0 {_WIDTH} {_HEIGHT}">
<style>.cloud{{fill:#fff;opacity:.7}}
.grass{{fill:none;stroke:{_colour(hue + 0.3, 0.4)};stroke-width:.8}}</style>
<defs>
<linearGradient id="sky" x2="0" y2="1">
<stop stop-color="{_colour(hue, 0.5)}"/><stop offset=".7" stop-color="{_colour(hue + 0.15, 0.9)}"/>
</linearGradient>
<filter id="glow" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="9"/></filter>
<clipPath id="page"><rect width="{_WIDTH}" height="{_HEIGHT}"/></clipPath>
<path id="tree" d="M0-30c2 6 5 10 8 13h-4c2 5 5 9 9 12H2v7h-4v-7h-11c4-3 7-7 9-12h-4c3-3 6-7 8-13z"/>
</defs>
<g clip-path="url(#page)">
<rect width="{_WIDTH}" height="{_HEIGHT}" fill="url(#sky)"/>
<circle cx="{sun_x:.1f}" cy="{sun_y:.1f}" r="26" fill="#ffe9a8" filter="url(#glow)"/>
<circle cx="{sun_x:.1f}" cy="{sun_y:.1f}" r="17" fill="#fffbe8"/>
{clouds}{ridges}{grass}
</g>
</svg>
"""


def _colour(hue, lightness):
    red, green, blue = (round(255 * level) for level in colorsys.hls_to_rgb(hue % 1, lightness, 0.5))
    return f"#{red:02x}{green:02x}{blue:02x}"


def _cloud(chance):
    x, y = chance.uniform(0, _WIDTH - 60), chance.uniform(30, 110)
    puffs = "".join(f"a12 {chance.uniform(8, 18):.2f} 0 0 1 22 0" for _ in range(3))
    return f'<path class="cloud" d="M{x:.2f} {y:.2f}{puffs}z"/>\n'


def _ridge(chance, hue, row):
    level = 130 + 32 * row
    curves = "".join(
        f"S{x - 10} {level + chance.uniform(-16, 10):.3f} {x} {level + chance.uniform(-8, 8):.3f}"
        for x in range(25, _WIDTH + 1, 25)
    )
    trees = "".join(
        f'<use xlink:href="#tree" transform="translate({chance.uniform(0, _WIDTH):.2f} {level + 8}) '
        f'scale({chance.uniform(0.3, 0.5) * (1 + row / 2):.3f})"/>\n'
        for _ in range(_TREES_A_RIDGE)
    )
    outline = f"M0 {level}{curves}V{_HEIGHT}H0z"
    return f'<g style="fill:{_colour(hue + 0.3, 0.66 - 0.12 * row)}"><path d="{outline}"/>\n{trees}</g>\n'


def _blade_of_grass(chance):
    bend, height = chance.uniform(-7, 7), chance.uniform(10, 28)
    start = f"M{chance.uniform(0, _WIDTH):.2f} {_HEIGHT}"
    return f'<path class="grass" d="{start}q0 {-height / 2:.2f} {bend:.2f} {-height:.2f}"/>\n'
