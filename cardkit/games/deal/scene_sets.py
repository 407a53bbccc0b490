"""The drawings of each scenery, in groups: one for each colour of the bundled deck, in its order.

The drawings themselves are in templates/deal/scenes/, and their names for the studio in scenery_words.py.
"""

SCENERIES: dict[str, dict[str, tuple[str, ...]]] = {
    "city": {
        "cottages": ("cottages", "city-courtyard"),
        "terraces": ("city-crossroads", "terraces", "city-market"),
        "shops": ("city-cafe", "city-tram", "shops"),
        "boulevard": ("city-arena", "city-gallery", "boulevard"),
        "offices": ("city-round-towers", "offices", "city-theatre"),
        "palace": ("city-lookout", "palace", "city-monument"),
        "clock-tower": ("clock-tower", "gate", "city-cinema"),
        "gate": ("city-leaning-towers", "city-fountain"),
        "station": ("city-halt", "city-train-shed", "station", "city-viaduct"),
        "power-station": ("power-station", "city-reservoir"),
    },
    "countryside": {
        "cottages": ("countryside-cabin", "countryside-beehives"),
        "terraces": ("countryside-pond", "countryside-sheep", "countryside-campsite"),
        "shops": ("countryside-orchard", "countryside-toadstools", "countryside-greenhouse"),
        "boulevard": ("countryside-scarecrow", "countryside-fox", "countryside-tractor"),
        "offices": ("countryside-barn", "countryside-hens", "countryside-sunflowers"),
        "palace": ("countryside-windmill", "countryside-vineyard", "countryside-cow"),
        "clock-tower": ("countryside-deer", "countryside-treehouse", "countryside-bridge"),
        "gate": ("countryside-mountains", "countryside-castle"),
        "station": (
            "countryside-steam-train",
            "countryside-cable-car",
            "countryside-balloon",
            "countryside-caravan",
        ),
        "power-station": ("countryside-turbines", "countryside-well"),
    },
    "seaside": {
        "cottages": ("seaside-sandcastle", "seaside-rowing-boat"),
        "terraces": ("seaside-beach-huts", "seaside-shells", "seaside-surf"),
        "shops": ("seaside-ice-creams", "seaside-parasol", "seaside-flamingo"),
        "boulevard": ("seaside-crab", "seaside-fish", "seaside-camper"),
        "offices": ("seaside-lifeguard", "seaside-octopus", "seaside-big-wheel"),
        "palace": ("seaside-island", "seaside-treasure", "seaside-beach-bar"),
        "clock-tower": ("seaside-turtle", "seaside-tall-ship", "seaside-puffins"),
        "gate": ("seaside-whale", "seaside-dolphin"),
        "station": ("seaside-ferry", "seaside-sailing-boat", "seaside-seaplane", "seaside-submarine"),
        "power-station": ("seaside-lighthouse", "seaside-shower"),
    },
    "home": {
        "cottages": ("home-front-door", "home-dog"),
        "terraces": ("home-bath", "home-washing-line", "home-cradle"),
        "shops": ("home-tea", "home-sewing", "home-party"),
        "boulevard": ("home-kitchen", "home-dinner", "home-cat"),
        "offices": ("home-fireplace", "home-sofa", "home-toys"),
        "palace": ("home-swing", "home-piano", "home-books"),
        "clock-tower": ("home-garden", "home-barbecue", "home-football"),
        "gate": ("home-bedroom", "home-family"),
        "station": ("home-toy-train", "home-car", "home-bicycle", "home-scooter"),
        "power-station": ("home-lamp", "home-sink"),
    },
}

# The drawing that stands for each scenery where it is offered.
SAMPLES = {
    "city": "city-tram",
    "countryside": "countryside-windmill",
    "seaside": "seaside-beach-huts",
    "home": "home-dog",
}
