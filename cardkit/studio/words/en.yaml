# The studio's words. A key that ends in .one is used when {n} is 1.
ok: OK
cancel: Cancel
add: Add
remove: Remove
open: Open
done: Done
undo: Undo
redo: Redo
undone: Undone.
redone: Redone.
search: Search
download: Download
loading: One moment…
uploading: Reading the file…
cards: "{n} cards"
cards.one: "1 card"
pages: "{n} pages"
pages.one: "1 page"
all-decks: All decks
studio-language: The studio's language
more-options: More options

tab.cards: Cards
tab.deck: Deck
tab.translate: Translate
tab.audit: Audit
tab.print: Print
tab.play: Play

bundled: This deck comes with cardkit. You can print it and play it; to change it, make your own copy.
broken.title: One of this deck's files needs mending
broken.help: Correct it in a text editor, and this page will carry on by itself. The deck is in {folder}
changed-outside: The deck was changed elsewhere, and this page now shows it.
conflict: While you typed, this was changed elsewhere to {theirs}.
conflict.theirs: Use that
conflict.mine: Keep mine
status.saved: Saved
status.saving: Saving…
status.refused: Not saved yet.
unsaved.title: A change is not saved
unsaved.help: It could not be saved. Go back to see why; if you leave, it is lost.
unsaved.stay: Go back to it
unsaved.discard: Leave
error.offline: The studio is not running. Start it again; nothing that was saved is lost.
error.conflict: That was changed elsewhere in the meantime, so it was left as it is.
error.too-large: That file is too large.
error.failed: That could not be done.

home.title: Make a deck worth giving
home.lead: Change the names, drop in your photos, and print it at home. Every card is checked before it reaches paper.
home.own: Your decks
home.start: Start a new one
home.where: New decks are kept in {folder}
make-copy: Make my own copy
copy.name: The deck's title
copy.example: Our Town
copy.language: Its language
copy.go: Make it
import.title: From a spreadsheet
import.kinds: Excel, CSV, ODS, JSON or finished pictures
import.choose: Choose a file
import.files: The list of cards
import.files-help: Choose any pictures that it names along with it. Pictures alone are taken as finished cards.
import.skip-hidden: Leave out the rows that are hidden in the sheet
import.columns: Choose the columns myself
import.columns-help: Give a header or a letter. Leave empty what cardkit should work out.
import.header: Header row (0 for none)
import.go: Import
import.done: "{total} cards, {distinct} of them different"

all.kind: All kinds
all.colour: All colours
with-problems: With problems
has-problem: This card has a problem
other-problems: "{n} problems beyond the cards"
other-problems.one: "1 problem beyond the cards"
no-cards: No card matches.
add-card: Add a card
new-card: New card
edit-card: Edit the card
view-card: The card
preview: The card as it will print
duplicate: Duplicate
remove-card: Remove the card
removed: Removed. Undo, at the top, brings it back.
more-fields: More
picture.drop: Drop a photo here
picture.choose: Choose a photo
picture.change: Change
picture.frame: Drag the ring, or use the arrow keys, to choose what stays in view.
picture.zoom: Zoom
picture.whole: Show all of it
font.usual: The usual font
font.choose: Choose a .ttf file
ink.usual: The usual
help.text: "Write **bold** or *italic*. What stands in braces prints a name or a number from the deck."
help.size: poker, bridge, mini, tarot, or such as 70 x 70 mm
help.currency: The number goes where the braces are.
no-back: Leave the back blank

field.name: Name
field.kind: Kind
field.copies: Copies
field.value: Value
field.text: Text
field.flavour: Line in italics
field.help: Text in the rulebook
field.colour: Colour
field.ink: Background colour
field.colours.ink: Colour
field.kinds.ink: Colour
field.icon: Icon
field.symbol: Symbol
field.picture: Picture
field.back: Back
field.title: Title
field.language: Language
field.size: Card size
field.orientation: Orientation
field.currency: How money is written
field.version: Version stamp
field.min_text_size: Smallest text (pt)
field.font: Font
field.plural: Plural
field.label: Label
field.type: Holds
field.print: Print it on the cards
field.back.text: Words on it
field.deck.ink: Colour of the back and the rulebook
value.any: Any colour
value.upright: Upright
value.landscape: Landscape
value.text: Text
value.number: A number
value.picture: A picture
section.look: Title and look
section.colours: Colours
section.kinds: Kinds of card
section.own-fields: Fields of your own
section.fields: Fields
section.rules: House rules
section.rulebook: Rulebook
section.labels: Label
section.back: Back
add.colours: Add a colour
add.kinds: Add a kind
add.fields: Add a field
problem.text-fit: This text does not fit
problem.missing-glyph: The font lacks one of these letters
problem.script: This script cannot be printed correctly
problem.placeholder: Something in braces or stars is wrong
problem.missing-key: This must be filled in
problem.wrong-type: This is not the right sort of value
problem.invalid-value: This value cannot be used
problem.missing-picture: The picture was not found
problem.bad-picture: The picture cannot be read
problem.blurred-picture: The picture would print blurred
problem.not-printed: This has no place on the card
problem.translation-missing: A translation is missing
problem.translation-stale: A translation is out of date
problem.translation-number: A number differs from the source
problem.translation-placeholder: Something in braces differs from the source
problem.other: ""
problem.syntax: The file is mistyped here
problem.ladder: The rents do not suit the size of the set
problem.incomplete-set: This set is hard or impossible to complete
problem.absent-card: A text mentions a card that is not printed
problem.wrong-value: A value differs
problem.missing: There are fewer of this card
problem.surplus: There are more of this card
problem.mixed-backs: Different backs touch on a sheet
problem.error-cell: A cell holds a formula's error
problem.cell-format: A cell may not print as the sheet shows it
problem.hidden-row: Hidden rows were imported too
problem.hidden-column: A hidden column is printed
problem.sheet-picture: A picture in the sheet will not print as it is there
problem.busy: Another program is changing this deck
problem.changed-meanwhile: The file was saved elsewhere at the same moment
advice.error-cell: Type the right value on the card, or correct the formula and import again. Until then only a draft prints it.
advice.cell-format: Look at the card, and correct it there if it is wrong.
advice.hidden-row: Remove those cards, or import again and tick the box that leaves hidden rows out.
advice.sheet-picture: Choose the picture on the card itself.
advice.busy: Wait for it to finish, and try again.
advice.changed-meanwhile: Nothing was overwritten. Try again.
advice.text-fit: Shorten it, or allow smaller text under Deck.
advice.missing-glyph: Take it out (emoji cannot be printed), or choose a font that has it under Deck.
advice.missing-key: Fill it in.
advice.blurred-picture: Use less zoom, or a larger photo.
advice.ladder: Give one rent for each card of the set, such as 1, 2, 4.
advice.mixed-backs: Put 6 mm between the cards, under More options.
advice.wrong-value: If you meant it, all is well.
advice.missing: If you meant it, all is well.
advice.surplus: If you meant it, all is well.

add-language: Add a language
other-language: Or another, by its code
no-translations: This deck has no translations yet.
no-texts: No text matches.
no-card-for-text: This text is not on one card.
show-more: Show the other {n}
approve: It is right as it is
filter: Show
filter.all: All
filter.missing: Missing
filter.stale: Stale
filter.too-long: Too long
filter.other: Doubtful
state.missing: Missing
state.stale: Its source has changed
state.too-long: Too long
state.same: The same as its source
state.number: A number differs
state.placeholder: Something in braces differs
state.glyph: The font lacks a letter
state.script: This script cannot be printed
state.broken: It has an error

audit.distinct: cards, {n} of them different
audit.matches: The deck matches its contents list.
audit.differs: "The deck differs from its original contents list."
audit.uncompared: This deck has no contents list to compare with.
audit.by-kind: By kind
audit.by-colour: Cards that show each colour
audit.no-kind: No kind
audit.count: Count a real box
audit.count-help: Click a card when you have all its copies, or count them with − and +.
audit.missing: "{n} cards missing"
audit.missing.one: "1 card missing"
audit.surplus: "{n} too many"
audit.surplus.one: "1 too many"
audit.unbegun: Nothing counted yet
audit.complete: Nothing is missing
audit.none: Start again
audit.all: Tick them all
audit.print: Print what is missing
audit.fewer: One fewer
audit.more: One more
audit.differences: Show the differences
audit.language: The box's language

print.paper: Paper
print.paper.a4: A4
print.paper.letter: Letter
print.paper.a3: A3
print.backs: Backs
print.backs.none: None
print.backs.duplex: Two-sided
print.backs.fold: Folded
print.backs.none.help: Faces only, for card sleeves.
print.backs.duplex.help: Print on both sides, flipping on the long edge.
print.backs.fold.help: Fold each sheet and glue it. It always lines up.
print.which: Cards
print.which.all: All
print.which.changed: Changed
print.which.some: Some
print.low_ink: Save ink
print.blanks: Fill the last sheet with blank cards
print.draft: "Draft: print faulty cards too"
print.gap: Space between cards (mm)
print.offset-x: Backs right (mm)
print.offset-y: Backs down (mm)
print.pick: Say how many you want of each card.
print.stopped: Something would be wrong on paper
print.as-draft: Show it as a draft
print.no-baseline: Download the whole deck once. After that, this shows the cards that have changed.
print.unchanged: No card has changed since the whole deck was last downloaded.
print.take-out: Take these out of the box
print.actual-size: Print at 100% (“actual size”), and cut along the marks.
file.cards.pdf: Cards
file.reprint.pdf: Cards
file.rules.pdf: Rulebook
file.calibration.pdf: Sheet for lining up the backs
download.cards.pdf: Download the cards
download.reprint.pdf: Download the cards
download.rules.pdf: Rulebook
download.calibration.pdf: Line-up sheet
export.title: Other ways to a table
export.working: Drawing the cards…
export.singles: PDF for a copy shop
export.png: A picture of each card
export.tuckbox: A box for the deck
export.gamecrafter: The Game Crafter
export.mpc: MakePlayingCards
export.tts: Tabletop Simulator
export.xlsx: A spreadsheet
export.singles.help: One card a page, with bleed.
export.png.help: PNG files at 300 dpi.
export.tuckbox.help: Print on card. Cut the solid lines, fold the dashed ones, and glue the hatched flaps.
export.gamecrafter.help: Pictures at that shop's size, with a list to order from.
export.mpc.help: Pictures at that shop's size, with a list to order from.
export.tts.help: Copy the .json file to the game's folder Saves/Saved Objects. Its pictures stay on this computer.
export.xlsx.help: A row for each card, to edit in Excel.

play.title: Play a game
play.help: Against bots, with this deck's own cards and house rules.
play.players: Players
play.bots: The bots
play.go: Deal
play.no-rules: cardkit does not know this deck's game
play.no-rules-help: Only copies of Monopoly Deal can be played here. Print this one, and play it at a table.
bot.random: Careless
bot.greedy: Sensible
bot.search: Strong
playtest.title: Playtest report
playtest.help: Bots play many games, to show how long they last and which cards decide them.
playtest.games: Games
playtest.go: Run the playtest
playtest.working: The bots are playing…
game.waiting: The others are playing…
game.won: You win!
game.lost: "{name} wins."
game.drawn: The game ends with no winner.
game.again: Play again
game.back: Back
game.hint: Hint
game.leave: Leave
game.quick: Quick bots
game.log: What has happened

icon.triangle: Triangle
icon.square: Square
icon.circle: Circle
icon.ring: Ring
icon.diamond: Diamond
icon.heart: Heart
icon.drop: Drop
icon.star: Star
icon.sparkle: Sparkle
icon.moon: Moon
icon.sun: Sun
icon.clover: Clover
icon.leaf: Leaf
icon.flame: Flame
icon.bolt: Bolt
icon.shield: Shield
icon.sword: Sword
icon.crown: Crown
icon.train: Train
icon.home: Home
icon.key: Key
icon.coin: Coin
icon.banknote: Banknote
icon.cards: Cards
icon.person: Person
icon.people: People
icon.flag: Flag
icon.play: Play
icon.turn: Turn
icon.stop: Stop
