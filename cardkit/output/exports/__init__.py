"""Internal. Makes a deck's files for other hands: pictures, print shops, Tabletop Simulator, a box."""
