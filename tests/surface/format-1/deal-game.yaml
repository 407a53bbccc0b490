# A cardkit game. Step through it with "cardkit replay", or go on with "cardkit play --resume".
format: 1
deck: "./deal"
fingerprint: "de7b5a06485bf5c2"
seed: 646
players:
  - {name: "Jugador 1"}
  - {name: "Bot 2", bot: "random"}
  - {name: "Jugador 3"}
moves:
  # Turn 1
  - 1 end
  # Turn 2
  - 2 lay wild-any to red
  - 2 move wild-any from red to light-blue
  - 2 bank rent-any
  - 2 bank deal-breaker
  - 2 move wild-any from light-blue to stations
  - 2 end
  # Turn 3
  - 3 end
  # Turn 4
  - 1 bank sly-deal
  - 1 charge debt-collector against 2
  - 2 accept
  - 2 pay deal-breaker
  - 1 bank rent-stations-utilities
  - 1 end
  # Turn 5
  - 2 move wild-any from stations to red
  - 2 bank rent-red-yellow
  - 2 bank sly-deal
  - 2 lay compania-de-aguas to utilities
  - 2 move wild-any from red to stations
  - 2 end
  # Turn 6
  - 3 lay wild-any to yellow
  - 3 end
  - 3 discard calle-bailen
  # Turn 7
  - 1 bank money-1
  - 1 lay wild-pink-orange to pink
  - 1 lay estacion-del-norte to stations
  - 1 end
  # Turn 8
  - 2 move wild-any from stations to pink
  - 2 bank money-3
  - 2 move wild-any from pink to green
  - 2 end
  # Turn 9
  - 3 draw pass-go
  - 3 draw pass-go
  - 3 move wild-any from yellow to utilities
  - 3 take sly-deal against 2 taking wild-any from green
  - 2 refuse just-say-no
  - 3 refuse just-say-no
  - 2 accept
  - 3 place wild-any to dark-blue
  - 3 move wild-any from dark-blue to green
  - 3 move wild-any from utilities to orange
  - 3 end
  - 3 discard forced-deal
  - 3 discard gran-via
  # Turn 10
  - 1 lay calle-bravo-murillo to light-blue
  - 1 lay glorieta-de-bilbao to pink
  - 1 move wild-pink-orange from pink to orange
  - 1 bank money-2
  - 1 end
  # Turn 11
  - 2 bank rent-light-blue-brown
  - 2 bank money-2
  - 2 lay compania-de-electricidad to utilities
  - 2 end
  # Turn 12
  - 3 charge debt-collector against 1
  - 1 refuse just-say-no
  - 3 accept
  - 3 bank forced-deal
  - 3 move wild-any from green to stations
  - 3 lay paseo-del-prado to dark-blue
  - 3 move wild-any from stations to orange
  - 3 move wild-any from orange to yellow
  - 3 end
  # Turn 13
  - 1 move wild-pink-orange from orange to pink
  - 1 lay calle-fuencarral to pink
  - 1 end
  # Turn 14
  - 2 end
  # Turn 15
  - 3 move wild-any from orange to yellow
  - 3 charge birthday
  - 1 accept
  - 2 accept
  - 1 give estacion-del-norte from stations
  - 2 pay rent-any
  - 3 bank money-1
  - 3 move wild-any from yellow to orange
  - 3 lay avenida-reina-victoria to light-blue
  - 3 move wild-any from yellow to utilities
  - 3 move wild-any from orange to utilities
  - 3 end
  # Turn 16
  - 1 build house to pink
  - 1 charge debt-collector against 3
  - 3 accept
  - 3 give estacion-del-norte from stations
  - 3 give avenida-reina-victoria from light-blue
  - 3 give paseo-del-prado from dark-blue
  - 1 lay wild-green-stations to stations
  - 1 move wild-green-stations from stations to green
  - 1 move wild-pink-orange from pink to orange
  - 1 end
  # Turn 17
  - 2 lay wild-stations-utilities to utilities
  - 2 bank rent-pink-orange
  - 2 lay calle-alcala to green
  - 2 move wild-stations-utilities from utilities to stations
  - 2 end
  # Turn 18
  - 3 lay avenida-de-los-reyes-catolicos to yellow
  - 3 bank money-2
  - 3 draw pass-go
  - 3 move wild-any from utilities to brown
  - 3 move wild-any from utilities to brown
  - 3 end
  # Turn 19
  - 1 rent rent-dark-blue-green for green
  - 2 accept
  - 3 accept
  - 2 pay sly-deal
  - 3 give avenida-de-los-reyes-catolicos from yellow
  - 1 move wild-green-stations from green to stations
  - 1 take_set deal-breaker against 2 for utilities
  - 2 accept
  - 1 move wild-green-stations from stations to green
  - 1 end
  # Turn 20
  - 2 lay wild-pink-orange to orange
  - 2 move wild-pink-orange from orange to pink
  - 2 bank pass-go
  - 2 bank money-5
  - 2 move wild-pink-orange from pink to orange
  - 2 move wild-stations-utilities from stations to utilities
  - 2 end
  # Turn 21
  - 3 lay wild-light-blue-stations to light-blue
  - 3 move wild-any from brown to pink
  - 3 end
  # Turn 22
  - 1 rent rent-any against 2 for yellow
  - 2 accept
  - 2 give wild-pink-orange from orange
  - 1 place wild-pink-orange to pink
  - 1 move wild-pink-orange from pink to orange
  - 1 rent rent-stations-utilities for utilities
  - 2 accept
  - 3 accept
  - 2 pay money-5
  - 3 pay rent-any
  - 1 bank money-4
  - 1 move wild-pink-orange from orange to pink
  - 1 move wild-pink-orange from orange to pink
  - 1 move house to pink
  - 1 move wild-green-stations from green to stations
  - 1 end
  # Turn 23
  - 2 lay wild-light-blue-brown to light-blue
  - 2 end
  # Turn 24
  - 3 lay plaza-lavapies to brown
  - 3 bank money-2
  - 3 move wild-any from pink to yellow
  - 3 move wild-any from brown to light-blue
  - 3 bank pass-go
  - 3 move wild-any from yellow to utilities
  - 3 move wild-any from light-blue to orange
  - 3 end
  # Turn 25
  - 1 bank pass-go
  - 1 move wild-pink-orange from pink to orange
  - 1 move wild-green-stations from stations to green
  - 1 end
  # Turn 26
  - 2 rent rent-any against 3 for utilities
  - 3 accept
  - 3 give wild-light-blue-stations from light-blue
  - 2 place wild-light-blue-stations to stations
  - 2 bank money-1
  - 2 lay calle-cea-bermudez to red
  - 2 end
  # Turn 27
  - 3 move wild-any from orange to brown
  - 3 move wild-any from utilities to stations
  - 3 lay calle-serrano to orange
  - 3 move wild-any from brown to stations
  - 3 bank pass-go
  - 3 move wild-any from stations to brown
  - 3 move wild-any from stations to dark-blue
  - 3 lay glorieta-cuatro-caminos to light-blue
  - 3 move wild-any from brown to light-blue
  - 3 move wild-any from dark-blue to orange
  - 3 end
  # Turn 28
  - 1 move wild-green-stations from green to stations
  - 1 lay estacion-de-goya to stations
  - 1 end
  # Turn 29
  - 2 rent rent-light-blue-brown for light-blue
  - 3 accept
  - 1 accept
  - 3 pay money-1
  - 1 give calle-fuencarral from pink
  - 2 end
  # Turn 30
  - 3 move wild-any from light-blue to pink
  - 3 move wild-any from orange to light-blue
  - 3 bank money-3
  - 3 move wild-any from light-blue to dark-blue
  - 3 move wild-any from pink to stations
  - 3 bank money-10
  - 3 move wild-any from stations to red
  - 3 lay estacion-de-las-delicias to stations
  - 3 move wild-any from dark-blue to brown
  - 3 move wild-any from red to brown
  - 3 end
  # Turn 31
  - 1 end
  # Turn 32
  - 2 rent rent-red-yellow for red
  - 3 accept
  - 1 accept
  - 3 pay pass-go
  - 3 pay money-3
  - 1 give avenida-de-los-reyes-catolicos from yellow
  - 2 lay paseo-de-la-castellana to dark-blue
  - 2 lay wild-red-yellow to red
  - 2 end
  # Turn 33
  - 3 charge birthday
  - 1 accept
  - 2 accept
  - 1 give glorieta-de-bilbao from pink
  - 2 give calle-fuencarral from pink
  - 3 lay wild-dark-blue-green to dark-blue
  - 3 move wild-any from brown to orange
  - 3 draw pass-go
  - 3 end
  # Turn 34
  - 1 lay ronda-de-valencia to brown
  - 1 move wild-green-stations from stations to green
  - 1 bank money-5
  - 1 move wild-pink-orange from orange to pink
  - 1 lay avenida-de-america to red
  - 1 end
  # Turn 35
  - 2 swap forced-deal against 1 giving calle-cea-bermudez from red taking avenida-de-america from red
  - 1 accept
  - 2 bank pass-go
  - 2 move wild-light-blue-brown from light-blue to brown
  - 2 move wild-red-yellow from red to yellow
  - 2 move wild-stations-utilities from utilities to stations
  - 2 end
  # Turn 36
  - 3 rent rent-pink-orange for pink with double-the-rent
  - 1 accept
  - 2 accept
  - 1 pay deal-breaker
  - 2 give avenida-de-america from red
  - 2 pay pass-go
  - 3 build house to brown
  - 3 move wild-any from brown to stations
  - 3 move wild-any from orange to pink
  - 3 move wild-dark-blue-green from dark-blue to green
  - 3 move house to pink
  - 3 end
  # Turn 37
  - 1 bank money-4
  - 1 bank money-1
  - 1 end
  # Turn 38
  - 2 lay calle-velazquez to orange
  - 2 move wild-light-blue-stations from stations to light-blue
  - 2 rent rent-dark-blue-green for green
  - 3 accept
  - 1 accept
  - 3 give wild-dark-blue-green from green
  - 2 place wild-dark-blue-green to green
  - 1 give compania-de-electricidad from utilities
  - 2 end
  # Turn 39
  - 3 build hotel to pink
  - 3 move wild-any from pink to yellow
  - 3 bank money-3
  - 3 charge birthday
  - 1 accept
  - 2 accept
  - 1 pay rent-stations-utilities
  - 1 give ronda-de-valencia from brown
  - 2 give wild-red-yellow from yellow
  - 3 place wild-red-yellow to yellow
  - 3 move wild-any from yellow to stations
  - 3 move wild-any from stations to green
  - 3 end
  # Turn 40
  - 1 move wild-pink-orange from pink to orange
  - 1 draw pass-go
  - 1 lay plaza-de-espana to yellow
  - 1 move wild-green-stations from green to stations
  - 1 move wild-pink-orange from pink to orange
  - 1 bank money-1
  - 1 move wild-green-stations from stations to green
  - 1 move wild-pink-orange from orange to pink
  - 1 end
  # Turn 41
  - 2 end
  # Turn 42
  - 3 swap forced-deal against 2 giving calle-serrano from orange taking wild-stations-utilities from stations
  - 2 accept
  - 3 place wild-stations-utilities to stations
  - 3 move wild-any from stations to brown
  - 3 move wild-any from green to yellow
  - 3 bank money-2
  - 3 move wild-any from yellow to dark-blue
  - 3 lay estacion-del-mediodia to stations
  - 3 move wild-any from brown to stations
  - 3 move wild-any from dark-blue to green
  - 3 move wild-stations-utilities from stations to utilities
  - 3 move wild-red-yellow from yellow to red
  - 3 end
  # Turn 43
  - 1 rent rent-pink-orange for pink with double-the-rent
  - 2 accept
  - 3 accept
  - 2 pay rent-red-yellow
  - 2 pay rent-pink-orange
  - 3 give estacion-de-las-delicias from stations
  - 1 move wild-green-stations from green to stations
  - 1 move wild-pink-orange from orange to pink
  - 1 end
  # Turn 44
  - 2 bank money-4
  - 2 rent rent-any against 1 for brown
  - 1 accept
  - 1 give house
  - 2 move wild-dark-blue-green from green to dark-blue
  - 2 move house to dark-blue
  - 2 lay wild-red-yellow to red
  - 2 move wild-dark-blue-green from dark-blue to green
  - 2 move wild-light-blue-stations from light-blue to stations
  - 2 move wild-light-blue-brown from brown to light-blue
  - 2 move wild-red-yellow from red to yellow
  - 2 end
  # Turn 45
  - 3 rent rent-light-blue-brown for light-blue with double-the-rent
  - 1 accept
  - 2 accept
  - 1 pay money-4
  - 2 give compania-de-electricidad from utilities
  - 3 take_set deal-breaker against 1 for stations
  - 1 accept
shuffles:  # top card first
  - >-
    rent-dark-blue-green money-2 estacion-del-norte rent-stations-utilities debt-collector money-2
    rent-red-yellow rent-any wild-any deal-breaker calle-bailen paseo-del-prado forced-deal
    double-the-rent sly-deal glorieta-de-bilbao estacion-de-goya calle-alcala sly-deal wild-any
    pass-go sly-deal money-1 compania-de-electricidad compania-de-aguas gran-via hotel money-4
    wild-pink-orange just-say-no money-3 pass-go calle-serrano forced-deal birthday money-3
    just-say-no just-say-no calle-bravo-murillo wild-light-blue-brown rent-light-blue-brown money-1
    debt-collector wild-green-stations calle-fuencarral rent-pink-orange money-5
    avenida-reina-victoria avenida-de-los-reyes-catolicos house debt-collector
    wild-stations-utilities calle-cea-bermudez money-2 pass-go pass-go wild-light-blue-stations
    rent-stations-utilities deal-breaker wild-pink-orange pass-go plaza-lavapies pass-go money-4
    rent-any rent-light-blue-brown paseo-de-la-castellana double-the-rent money-2 money-5 pass-go
    money-1 rent-any estacion-de-las-delicias glorieta-cuatro-caminos avenida-de-america
    ronda-de-valencia pass-go money-4 birthday money-10 calle-maria-de-molina money-1
    wild-red-yellow rent-red-yellow wild-dark-blue-green pass-go rent-pink-orange money-2 pass-go
    money-1 forced-deal puerta-del-sol birthday house plaza-de-espana calle-alberto-aguilera
    rent-dark-blue-green calle-velazquez money-3 estacion-del-mediodia house avenida-felipe-ii hotel
    money-1 wild-red-yellow
  - >-
    double-the-rent rent-pink-orange debt-collector rent-any deal-breaker rent-light-blue-brown
    forced-deal just-say-no pass-go debt-collector rent-stations-utilities just-say-no pass-go
    pass-go just-say-no birthday pass-go debt-collector forced-deal rent-dark-blue-green sly-deal
    rent-red-yellow birthday pass-go rent-any birthday rent-dark-blue-green
