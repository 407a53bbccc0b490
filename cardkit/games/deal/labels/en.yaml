kind-property: Property
kinds-property: Properties
kind-wild: Wild
kinds-wild: Wilds
kind-action: Action
kinds-action: Actions
kind-rent: Rent
kinds-rent: Rents
kind-money: Money
kinds-money: Money
kind-quick-rules: Help
kinds-quick-rules: Quick rules

# On the cards
rent: Rent
cards-held: Cards
complete: Full set
complete-set: Complete set
any-colour: Any colour
target-all: Everyone pays
target-one: One rival pays

# In the rulebook's figures
players: "{game.fewest_players} to {rules.players_per_pack} players"
age: "Age {rules.min_age} and up"
card-total: "{deck.total|plural # card/# cards}"
bank: Your bank
bank-note: Money and actions, to pay with
collection: Your collection
collection-note: Properties and wilds, by colour
hand: Your hand
hand-note: For your eyes only
draw-pile: Draw pile
draw-pile-note: Face down
play-pile: Play pile
play-pile-note: Actions already played

# Each setting's values: SETTING-VALUE for the rulebook, SETTING-VALUE-short for the cards
packs-auto: One pack is too few. Shuffle in one for every {rules.players_per_pack} players, rounding up.
packs-number: "However many of you there are, play with {rules.packs|plural # pack/# packs shuffled together}."
buildings-everywhere: You can build on any colour.
buildings-restricted: No building on {game.without_buildings|list or}.
discard-draw_pile: put the rest face down under the draw pile
discard-draw_pile-short: put the rest under the draw pile
discard-play_pile: put the rest on the play pile
discard-play_pile-short: put the rest on the play pile
refusal_uses_play-false: No. You can use it even with no plays left.
refusal_uses_play-false-short: It uses no play.
refusal_uses_play-true: On your own turn it does, and with no plays left you cannot use it. On a rival's turn it does not.
refusal_uses_play-true-short: On your turn it uses a play.
refusal_protects-player: Only whoever plays it is spared. The others pay.
refusal_protects-all: The charge is cancelled for everyone.
refusal_cancels-charge: It cancels the whole charge, not just the increase.
refusal_cancels-doubling: It cancels all of the increase, but the plain rent is paid.
doubles_stack-true: Yes. Each multiplies the rent by {game.multiply_rent.effect.factor} again, and uses a play.
doubles_stack-false: No. A rent takes one at most.
double_any_colour-false: No. It only goes with rents for named colours.
double_any_colour-false-short: a rent card for named colours
double_any_colour-true: Yes. It goes with any rent card.
double_any_colour-true-short: any rent card
loose_buildings-idle: >-
  They wait in their owner's collection, adding no rent, until they are moved to a complete set.
  So does a hotel that loses its house. They can be used to pay, and nobody can take them.
loose_buildings-bank: >-
  They go to their owner's bank, and are money from then on. So does a hotel that loses its house.
set_needs-coloured_card: At least one card that is not an any-colour wild.
set_needs-coloured_card-short: Any-colour wilds alone earn no rent and complete no set.
set_needs-property: At least one real property. Wilds are not enough.
set_needs-property-short: Wilds alone earn no rent and complete no set.
set_needs-nothing: Nothing special. It can be made of wilds alone, of any sort.
set_needs-nothing-short: A set can be made of wilds alone.
swap_from_complete_set-false: No. Neither card may come from a complete set.
swap_from_complete_set-false-short: Neither may come from a complete set.
swap_from_complete_set-true: Yes. Yours may come from a complete set; your rival's may not.
swap_from_complete_set-true-short: Theirs may not come from a complete set.
target-all-pays: Every rival pays you
target-one-pays: A rival of your choice pays you
