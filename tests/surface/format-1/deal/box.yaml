# yaml-language-server: $schema=.schemas/box.schema.json
#
# What the box must hold, typed from its contents list. Never generate this file from deck.yaml:
# the audit is only worth something while the two are independent. Names are not audited.
format: 1
total: 110

colours:
  brown: {set_size: 2, rent: [1, 2]}
  light-blue: {set_size: 3, rent: [1, 2, 3]}
  pink: {set_size: 3, rent: [1, 2, 4]}
  orange: {set_size: 3, rent: [1, 3, 5]}
  red: {set_size: 3, rent: [2, 3, 6]}
  yellow: {set_size: 3, rent: [2, 4, 6]}
  green: {set_size: 3, rent: [2, 4, 7]}
  dark-blue: {set_size: 2, rent: [3, 8]}
  stations: {set_size: 4, rent: [1, 2, 3, 4]}
  utilities: {set_size: 2, rent: [1, 2]}

cards:
  # 28 properties
  ronda-de-valencia: {kind: property, colour: brown, value: 1}
  plaza-lavapies: {kind: property, colour: brown, value: 1}
  glorieta-cuatro-caminos: {kind: property, colour: light-blue, value: 1}
  avenida-reina-victoria: {kind: property, colour: light-blue, value: 1}
  calle-bravo-murillo: {kind: property, colour: light-blue, value: 1}
  glorieta-de-bilbao: {kind: property, colour: pink, value: 2}
  calle-alberto-aguilera: {kind: property, colour: pink, value: 2}
  calle-fuencarral: {kind: property, colour: pink, value: 2}
  avenida-felipe-ii: {kind: property, colour: orange, value: 2}
  calle-velazquez: {kind: property, colour: orange, value: 2}
  calle-serrano: {kind: property, colour: orange, value: 2}
  avenida-de-america: {kind: property, colour: red, value: 3}
  calle-maria-de-molina: {kind: property, colour: red, value: 3}
  calle-cea-bermudez: {kind: property, colour: red, value: 3}
  avenida-de-los-reyes-catolicos: {kind: property, colour: yellow, value: 3}
  calle-bailen: {kind: property, colour: yellow, value: 3}
  plaza-de-espana: {kind: property, colour: yellow, value: 3}
  puerta-del-sol: {kind: property, colour: green, value: 4}
  calle-alcala: {kind: property, colour: green, value: 4}
  gran-via: {kind: property, colour: green, value: 4}
  paseo-de-la-castellana: {kind: property, colour: dark-blue, value: 4}
  paseo-del-prado: {kind: property, colour: dark-blue, value: 4}
  estacion-de-goya: {kind: property, colour: stations, value: 2}
  estacion-de-las-delicias: {kind: property, colour: stations, value: 2}
  estacion-del-mediodia: {kind: property, colour: stations, value: 2}
  estacion-del-norte: {kind: property, colour: stations, value: 2}
  compania-de-electricidad: {kind: property, colour: utilities, value: 2}
  compania-de-aguas: {kind: property, colour: utilities, value: 2}

  # 11 wilds
  wild-light-blue-brown: {kind: wild, colours: [light-blue, brown], copies: 1, value: 1}
  wild-light-blue-stations: {kind: wild, colours: [light-blue, stations], copies: 1, value: 4}
  wild-pink-orange: {kind: wild, colours: [pink, orange], copies: 2, value: 2}
  wild-red-yellow: {kind: wild, colours: [red, yellow], copies: 2, value: 3}
  wild-dark-blue-green: {kind: wild, colours: [dark-blue, green], copies: 1, value: 4}
  wild-green-stations: {kind: wild, colours: [green, stations], copies: 1, value: 4}
  wild-stations-utilities: {kind: wild, colours: [stations, utilities], copies: 1, value: 2}
  wild-any: {kind: wild, colours: any, copies: 2}

  # 34 actions
  deal-breaker: {kind: action, copies: 2, value: 5, effect: {do: take_set}}
  forced-deal: {kind: action, copies: 3, value: 3, effect: {do: swap}}
  sly-deal: {kind: action, copies: 3, value: 3, effect: {do: take_property}}
  just-say-no: {kind: action, copies: 3, value: 4, effect: {do: refuse}}
  debt-collector: {kind: action, copies: 3, value: 3, effect: {do: charge, target: one, amount: 5}}
  birthday: {kind: action, copies: 3, value: 2, effect: {do: charge, target: all, amount: 2}}
  double-the-rent: {kind: action, copies: 2, value: 1, effect: {do: multiply_rent, factor: 2}}
  house: {kind: action, copies: 3, value: 3, effect: {do: house, bonus: 3}}
  hotel: {kind: action, copies: 2, value: 4, effect: {do: hotel, bonus: 4}}
  pass-go: {kind: action, copies: 10, value: 1, effect: {do: draw, cards: 2}}

  # 13 rents
  rent-light-blue-brown: {kind: rent, colours: [light-blue, brown], target: all, copies: 2, value: 1}
  rent-pink-orange: {kind: rent, colours: [pink, orange], target: all, copies: 2, value: 1}
  rent-red-yellow: {kind: rent, colours: [red, yellow], target: all, copies: 2, value: 1}
  rent-dark-blue-green: {kind: rent, colours: [dark-blue, green], target: all, copies: 2, value: 1}
  rent-stations-utilities: {kind: rent, colours: [stations, utilities], target: all, copies: 2, value: 1}
  rent-any: {kind: rent, colours: any, target: one, copies: 3, value: 3}

  # 20 money cards
  money-1: {kind: money, copies: 6, value: 1}
  money-2: {kind: money, copies: 5, value: 2}
  money-3: {kind: money, copies: 3, value: 3}
  money-4: {kind: money, copies: 3, value: 4}
  money-5: {kind: money, copies: 2, value: 5}
  money-10: {kind: money, copies: 1, value: 10}

  # 4 quick-rules cards
  quick-rules-1: {kind: quick-rules}
  quick-rules-2: {kind: quick-rules}
  quick-rules-3: {kind: quick-rules}
  quick-rules-4: {kind: quick-rules}
