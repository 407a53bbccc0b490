# What the studio's forms call this game's fields and settings.
field.heading: Heading
field.scene: Drawing
field.colours: Colours
field.target: Who pays
field.effect: What it does
field.do: Effect
field.amount: Amount
field.factor: Multiplies by
field.bonus: Adds to the rent
field.effect.cards: Cards drawn
field.set_size: Cards in a set
field.rent: Rents
field.buildings: Takes a house and a hotel
value.one: One rival
value.all: Everyone
value.take_set: Take a complete set
value.take_property: Take a property
value.swap: Swap properties
value.refuse: Cancel an action
value.charge: Charge money
value.multiply_rent: Multiply a rent
value.house: A house
value.hotel: A hotel
value.draw: Draw cards

field.min_age: Youngest age
field.players_per_pack: Players to a pack
field.packs: Packs shuffled together
field.starting_hand: Cards dealt
field.draw: Cards drawn each turn
field.draw_empty_hand: Drawn with an empty hand
field.plays: Plays in a turn
field.hand_limit: Cards kept in hand
field.sets_to_win: Sets to win
field.turn_limit: Most turns in a game
field.discard: Discards go
field.refusal_uses_play: Cancelling on your own turn uses a play
field.refusal_protects: Cancelling a charge on all spares
field.refusal_cancels: Cancelling a doubled rent cancels
field.doubles_stack: A rent can be doubled twice
field.double_any_colour: The any-colour rent can be doubled
field.loose_buildings: Buildings that lose their set
field.set_needs: A set needs
field.swap_from_complete_set: A swap may give a card from your complete set
value.draw_pile: Under the draw pile
value.play_pile: On the play pile
value.player: Only who cancels
value.refusal_cancels.charge: All of it
value.doubling: Only the doubling
value.idle: Wait on the table
value.bank: Go to the bank
value.coloured_card: A card that is not an any-colour wild
value.property: A real property
value.nothing: Nothing special

icon.magnet: Magnet
icon.swap: Swap
icon.bandit: Bandit
icon.halt: Halt
icon.briefcase: Briefcase
icon.cake: Cake
icon.coins: Coins
icon.house: House
icon.hotel: Hotel
icon.start-flag: Start flag
icon.house-key: House key
icon.wild-star: Wild star
icon.crest: Crest
icon.cottages: Scene, cottages
icon.terraces: Scene, terraces
icon.shops: Scene, shops
icon.boulevard: Scene, boulevard
icon.offices: Scene, offices
icon.palace: Scene, palace
icon.clock-tower: Scene, clock tower
icon.gate: Scene, gate
icon.station: Scene, station
icon.power-station: Scene, power station
icon.waterworks: Scene, waterworks
icon.skyline: Scene, skyline
icon.rooftops: Scene, rooftops
