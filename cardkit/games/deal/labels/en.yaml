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
played-pile: Play pile
played-pile-note: Actions already played

# Each setting's values: SETTING-VALUE for the rulebook, SETTING-VALUE-short for the cards
packs-auto: One pack is not enough. Use one for every {rules.players_per_pack} players, rounding up, and shuffle them together.
packs-number: "However many of you there are, play with {rules.packs|plural # pack/# packs shuffled together}."
buildings-everywhere: You can build on any colour.
buildings-restricted: No building on {game.without_buildings|list or}.
discard-draw_pile: put the rest face down under the draw pile
discard-draw_pile-short: put the rest under the draw pile
discard-play_pile: put the rest on the play pile
discard-play_pile-short: put the rest on the play pile
refusal_uses_play-false: No. You can use it even with no plays left.
refusal_uses_play-false-short: It uses no play.
refusal_uses_play-true: On your own turn it does, and with no plays left you cannot use it. On a rival’s turn it does not.
refusal_uses_play-true-short: On your turn it uses a play.
refusal_protects-player: Only whoever plays it is spared. The others pay.
refusal_protects-all: The charge is cancelled for everyone.
refusal_cancels-charge: It cancels the whole charge, not just the increase.
refusal_cancels-doubling: It cancels all of the increase, but the plain rent is paid.
doubles_stack-true: Yes. Each multiplies the rent by {game.multiply_rent.effect.factor} again, and uses a play.
doubles_stack-false: No. A rent takes one at most.
double_any_colour-false: No. It only goes with rent cards that name their colours.
double_any_colour-false-short: a rent card (not the any-colour one)
double_any_colour-true: Yes. It goes with any rent card.
double_any_colour-true-short: any rent card
loose_buildings-idle: >-
  They wait in their owner’s collection, adding no rent, until they are moved to a complete set.
  So does a hotel that loses its house. They can be used to pay, and nobody can take them.
loose_buildings-bank: >-
  They go to their owner’s bank, and are money from then on. So does a hotel that loses its house.
set_needs-coloured_card: At least one card that is not an any-colour wild.
set_needs-coloured_card-short: Any-colour wilds alone earn no rent and complete no set.
set_needs-property: At least one real property. Wilds are not enough.
set_needs-property-short: Wilds alone earn no rent and complete no set.
set_needs-nothing: Nothing special. It can be made of wilds alone, of any sort.
set_needs-nothing-short: A set can be made of wilds alone.
swap_from_complete_set-false: No. Neither card may come from a complete set.
swap_from_complete_set-false-short: Neither may come from a complete set.
swap_from_complete_set-true: Yes. Yours may come from a complete set; your rival’s may not.
swap_from_complete_set-true-short: Theirs may not come from a complete set.
target-all-pays: Every rival pays you
target-one-pays: A rival of your choice pays you

# In play. An offer's steps are parted by " > ". In this language a game is worded by the messages in
# ../narration, which say the same. These are what a deck's author or translator starts from.
play-draw-pile: Draw pile
play-played-pile: Play pile
play-hand: Your hand
play-rent: "rent {amount|money}"
play-bank: Bank
play-idle: On no set
play-standing: "{sets} of {goal|plural # set/# sets} · {size|plural # card/# cards} in hand"
play-ask-turn: "You have {plays|plural # play/# plays} left. What do you do?"
play-ask-end: You have no plays left.
play-ask-pay: "You owe {owner} {amount|money}. What do you pay with?"
play-ask-place: "You receive {card}. Which colour will it be?"
play-ask-answer: "{action} What is your answer?"
play-ask-counter: "{rival} has cancelled your play. What is your answer?"
play-ask-discard: "You hold {extra|plural # card/# cards} too many. Which do you discard?"
play-offer-bank-only: "{card}"
play-offer-lay-only: "{card}"
play-offer-bank: "{card} > Bank it, as {value|money}"
play-offer-lay: "{card} > Lay it as {colour}"
play-offer-build: "{card} > Build on {colour}"
play-offer-draw: "{card} > Draw {amount|plural # card/# cards}"
play-offer-charge-all: "{card} > Charge every rival {amount|money}"
play-offer-charge-one: "{card} > Charge {rival} {amount|money}"
play-offer-rent-all: "{card} > Charge {amount|money} for {colour}{doubles}"
play-offer-rent-one: "{card} > Charge {amount|money} for {colour}{doubles} > To {rival}"
play-offer-take: "{card} > Take a card from {rival} > Take {theirs}"
play-offer-swap: "{card} > Swap a card with {rival} > Take {theirs} > Give {mine}"
play-offer-take_set: "{card} > Take the {colour} set from {rival}"
play-offer-move: "Move a wild or a building > {mine} > Move it to {colour}"
play-offer-end: End the turn
play-offer-discard: "{card}"
play-offer-accept: Accept
play-offer-refuse: "{card}"
play-offer-pay: "{card} · from your bank"
play-offer-give: "{mine} · from your collection"
play-offer-place: "As {colour}"
play-tell-bank: "{player} banks {card}."
play-tell-lay: "{player} lays {card} in {colour}."
play-tell-build: "{player} builds {card} on {colour}."
play-tell-draw: "{player} plays {card} and draws {amount|plural # card/# cards}."
play-tell-charge-all: "{player} plays {card} and asks every rival for {amount|money}."
play-tell-charge-one: "{player} plays {card} and asks {rival} for {amount|money}."
play-tell-rent-all: "{player} plays {card}{doubles} and asks every rival for {amount|money} for {colour}."
play-tell-rent-one: "{player} plays {card}{doubles} and asks {rival} for {amount|money} for {colour}."
play-tell-take: "{player} plays {card} to take {theirs} from {rival}."
play-tell-swap: "{player} plays {card} to give {rival} {mine} and take {theirs}."
play-tell-take_set: "{player} plays {card} to take the {colour} set from {rival}."
play-tell-move: "{player} moves {card} to {colour}."
play-tell-end: "{player} ends the turn."
play-tell-discard: "{player} discards a card."
play-tell-accept: "{player} accepts."
play-tell-accept-refusal: "{player} lets it go."
play-tell-refuse: "{player} answers with “{card}”."
play-tell-pay: "{player} pays {owner} with {card}."
play-tell-give: "{player} hands {card} to {owner}."
play-tell-place: "{player} lays {card} in {colour}."
