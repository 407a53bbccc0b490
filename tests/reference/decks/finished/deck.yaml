# Faces that were made elsewhere. The tests supply photo.png.
format: 1
language: en
template: finished
back: photo.png
kinds:
  bleeding: {template: finished-with-bleed}
cards:
  - {id: to-the-cut, name: To the cut, picture: photo.png}
  - {id: with-bleed, name: With bleed, kind: bleeding, picture: photo.png}
