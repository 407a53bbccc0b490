# yaml-language-server: $schema=../../cardkit/schemas/template.schema.json
# For faces that were made elsewhere, with 3 mm of bleed on every side.
format: 1
extends: general

faces:
  default:
    - {type: image, picture: "{picture}", bleed: true}
