# yaml-language-server: $schema=../../cardkit/schemas/box.schema.json
#
# What the box must hold. Keep it apart from deck.yaml: one made from the other would share its mistakes.
format: 1
total: 54

cards:
  # 12 worlds
  hoarfrost: {kind: world, value: 2, distance: 5}
  glimmer: {kind: world, value: 3, distance: 7}
  pale-crown: {kind: world, value: 5, distance: 10}
  cinder: {kind: world, value: 2, distance: 5}
  ember-twins: {kind: world, value: 3, distance: 9}
  forge: {kind: world, value: 6, distance: 9}
  marmalade: {kind: world, value: 3, distance: 7}
  tempest: {kind: world, value: 5, distance: 8}
  great-halo: {kind: world, value: 6, distance: 11}
  lagoon: {kind: world, value: 2, distance: 6}
  pearl: {kind: world, value: 2, distance: 7}
  new-haven: {kind: world, value: 8, distance: 13}

  # 28 craft
  scout: {kind: craft, copies: 5, thrust: 1}
  repair-drone: {kind: craft, copies: 3, thrust: 1}
  solar-sail: {kind: craft, copies: 4, thrust: 2}
  ice-miner: {kind: craft, copies: 4, thrust: 2}
  cloud-skimmer: {kind: craft, copies: 4, thrust: 2}
  seed-ship: {kind: craft, copies: 4, thrust: 2}
  fusion-rocket: {kind: craft, copies: 4, thrust: 4, damage: 1}

  # 14 hazards
  dust-cloud: {kind: hazard, copies: 4, damage: 1}
  comet: {kind: hazard, copies: 3, thrust: 1, damage: 1}
  solar-flare: {kind: hazard, copies: 2, damage: 2}
  asteroid-field: {kind: hazard, copies: 3, damage: 2}
  black-hole: {kind: hazard, copies: 2, thrust: 3, damage: 3}
