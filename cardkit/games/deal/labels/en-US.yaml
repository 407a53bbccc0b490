# Only the labels that differ from en.yaml.
any-colour: Any color
age: "Ages {rules.min_age} and up"
collection-note: Properties and wilds, by color
packs-auto: One deck is not enough. Use one for every {rules.players_per_pack} players, rounding up, and shuffle them together.
packs-number: "However many of you there are, play with {rules.packs|plural # deck/# decks shuffled together}."
buildings-everywhere: You can build on any color.
refusal_protects-all: The charge is canceled for everyone.
double_any_colour-false: No. It only goes with rent cards that name their colors.
double_any_colour-false-short: a rent card (not the any-color one)
set_needs-coloured_card: At least one card that is not an any-color wild.
set_needs-coloured_card-short: Any-color wilds alone earn no rent and complete no set.
play-ask-place: "You receive {card}. Which color will it be?"
play-ask-counter: "{rival} has canceled your play. What is your answer?"
