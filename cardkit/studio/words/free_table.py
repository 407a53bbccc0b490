"""The words of the free table, where any deck is played with no rules."""

from cardkit.diagnostics import InContext, Message, Plural

WORDS: dict[str, Message] = {
    "table.title": Message("Free table"),
    "table.offer": Message(
        "Shuffle, deal and move the cards yourself, with no rules. Play alone, or share the screen."
    ),
    "table.go": Message("Go to the table"),
    # Setting the table.
    "table.players": InContext("studio: free table", "Players"),
    "table.player": InContext("studio: free table", "Player {number}"),
    "table.add-player": Message("Add a player"),
    "table.remove-player": InContext("studio: free table", "Remove {name}"),
    "table.leaving-help": Message("The hand of a player who leaves is laid face down on the table."),
    "table.hands": InContext("studio: free table", "Who plays"),
    "table.hands-open": Message("I play every seat, and see every hand"),
    "table.hands-hidden": Message("We share the screen, with hands hidden between turns"),
    "table.piles": InContext("studio: free table", "Piles"),
    "table.piles-by-kind": Message("One for each kind of card"),
    "table.piles-by-back": Message("Kinds that have the same back are shuffled together"),
    "table.start": Message("Set the table"),
    "table.start-again": InContext("studio: free table", "Start again"),
    "table.start-again-help": Message(
        "All the cards go back to their piles, and the counters to their start. Undo takes this back."
    ),
    "table.unreadable": Message(
        "The saved table is damaged, or is from a later version of cardkit. Your deck is not affected."
    ),
    # What lies on it.
    "table.draw-pile": InContext("studio: free table", "Draw pile"),
    "table.discards": InContext("studio: free table", "Discards"),
    "table.face-down-card": Message("Face-down card"),
    "table.face-down-pile": Message("Face-down pile"),
    "table.pile-under": Message("Pile with {card} on top"),
    "table.card-counter": Message("counter at {value}"),
    "table.turned": Message("turned {degrees}°"),
    "table.drag-whole-pile": Message("Drag this to move the whole pile"),
    "table.hint": Message("Choose a pile or a card to see what you can do, or drag it."),
    "table.spotlight": Message("Point at a card to see it here."),
    "table.zoom-in": InContext("studio: free table", "Zoom in"),
    "table.zoom-out": InContext("studio: free table", "Zoom out"),
    "table.fit": InContext("studio: free table", "See all"),
    "table.gained": Plural(
        "The deck has {count} new card. It is at the bottom of its pile.",
        "The deck has {count} new cards. They are at the bottom of their piles.",
        count=0,
    ),
    "table.lost": Plural(
        "{count} card has left the deck, and so the table.",
        "{count} cards have left the deck, and so the table.",
        count=0,
    ),
    "table.left-off": Plural(
        "A table holds {most} cards, so {count} is left off.",
        "A table holds {most} cards, so {count} are left off.",
        count=0,
    ),
    "table.damaged": Message("A file of the saved table is damaged. This is the nearest move that was kept."),
    # Commands for a pile or a card.
    "table.draw": InContext("studio: free table", "Draw"),
    "table.take": InContext("studio: free table", "To hand"),
    "table.lay-out": InContext("studio: free table", "Lay face up"),
    "table.deal": InContext("studio: free table", "Deal"),
    "table.shuffle": InContext("studio: free table", "Shuffle"),
    "table.shuffled": Message("Shuffled: {pile}"),
    "table.flip": InContext("studio: free table", "Flip"),
    "table.turn": InContext("studio: free table", "Turn"),
    "table.turn-back": Message("Turn to the left"),
    "table.discard": InContext("studio: free table", "Discard"),
    "table.play": InContext("studio: free table", "Play"),
    "table.play-face-down": Message("Play face down"),
    "table.move-to": InContext("studio: free table", "Move to…"),
    "table.counter-up": Message("Counter +1"),
    "table.counter-down": Message("Counter −1"),
    "table.split": Message("Split in two"),
    "table.flip-pile": Message("Flip the whole pile"),
    "table.gather": Message("Bring its cards back"),
    "table.name-pile": Message("Name the pile"),
    "table.remove-place": Message("Remove the place"),
    "table.edit-card": InContext("studio: free table", "Edit the card"),
    "table.more": InContext("studio: free table", "More…"),
    "table.key": InContext("studio: free table", "Key: {key}"),
    # What they ask.
    "table.cards-each": Message("Cards for each player"),
    "table.deal-all": Message("To deal them all, type {most}."),
    "table.move": InContext("studio: free table", "Move"),
    "table.how-many": Message("How many, of {most}"),
    "table.where-to": InContext("studio: free table", "Where to"),
    "table.to-table": Message("A free spot on the table"),
    "table.onto": Message("On top of: {pile}"),
    "table.under": Message("Under: {pile}"),
    "table.side": InContext("studio: free table", "Which way up"),
    "table.side-usual": Message("As suits the place"),
    "table.side-up": InContext("studio: free table", "Face up"),
    "table.side-down": InContext("studio: free table", "Face down"),
    "table.name": InContext("studio: free table", "Name"),
    "table.mark-place": Message("Add a place for a pile"),
    "table.place-help": Message("A pile that has a name keeps its place when it is empty."),
    "table.found": Plural("{count} card, from the top down", "{count} cards, from the top down", count=0),
    "table.put-on-top": InContext("studio: free table", "Put on top"),
    "table.shuffle-after": Message("Shuffle the pile afterwards"),
    # Hands and turns.
    "table.hand-of": InContext("studio: free table", "{name}'s hand"),
    "table.hand-menu": InContext("studio: free table", "Hand…"),
    "table.empty-hand": Message("This hand is empty. Draw or deal from a pile, or drag a card here."),
    "table.next-player": InContext("studio: free table", "Next player"),
    "table.give-turn": Message("Give the turn to {name}"),
    "table.pass-screen": Message("Only {name} should look."),
    "table.show-hand": Message("Show my hand"),
    "table.hide-hand": InContext("studio: free table", "Hide"),
    "table.sort-hand": Message("Sort the hand"),
    "table.move-hand": Message("Move the whole hand to…"),
    "table.take-by-chance": Message("Take a random card from {name}"),
    # Counters.
    "table.add-counter": Message("Add a counter"),
    "table.points": InContext("studio: free table", "Points"),
    "table.counter-start": InContext("studio: free table", "It starts at"),
    "table.counter-for": InContext("studio: free table", "Whose it is"),
    "table.counter-for-each": Message("Each player has one"),
    "table.counter-for-all": Message("There is one for the whole table"),
    "table.shared-counters": Message("For the whole table"),
    "table.counter-less": Message("{name}: 1 less"),
    "table.counter-more": Message("{name}: 1 more"),
    "table.counter-value": Message("{name}: {value}. Change it"),
    "table.value": InContext("studio: free table", "Value"),
    "table.remove-counter": Message("Remove this counter from the table"),
    # The menu, and its help.
    "table.menu": InContext("studio: free table", "Table…"),
    "table.help": Message("How to use the table"),
    "table.help-choose": Message("Click or tap a pile or a card, and its buttons appear above the hand."),
    "table.help-drag": Message(
        "Drag a card to the table, to your hand, or to a player's name. With Shift, a card from your hand"
        " lands face down."
    ),
    "table.help-whole": Message("To move a whole pile, drag the label beneath it."),
    "table.help-stack": Message(
        "Drop a card on the middle of another to stack them. Nearer its edge, they only overlap."
    ),
    "table.help-double": Message(
        "A double click draws from a pile, flips a single card, or shows a card of your hand large."
    ),
    "table.help-view": Message("Drag the bare table to look around. The wheel, or two fingers, zoom."),
    "table.help-keys": Message(
        "Tab goes from card to card, and Enter lists what you can do, with the key for each. The arrows "
        "move a card, 1 to 9 draw that many, and N passes the turn."
    ),
}
