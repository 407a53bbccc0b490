# yaml-language-server: $schema=../../cardkit/schemas/template.schema.json
# For faces that were made elsewhere: the picture is the whole card.
format: 1
extends: general

faces:
  default:
    - {type: image, picture: "{picture}"}

backs:
  default:
    - {type: image, picture: "{picture}", when: {has: picture}}
