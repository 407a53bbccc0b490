"""The words of the Print screen."""

from cardkit.diagnostics import InContext, Message

WORDS: dict[str, Message] = {
    "print.paper": InContext("studio: print option", "Paper"),
    "print.paper.a4": InContext("studio: print option", "A4"),
    "print.paper.letter": InContext("studio: print option", "Letter"),
    "print.paper.a3": InContext("studio: print option", "A3"),
    "print.backs": InContext("studio: print option", "Backs"),
    "print.backs.none": InContext("studio: print option", "None"),
    "print.backs.duplex": InContext("studio: print option", "Two-sided"),
    "print.backs.fold": InContext("studio: print option", "Folded"),
    "print.backs.none.help": Message("Faces only, for card sleeves."),
    "print.backs.duplex.help": Message("Print on both sides, flipping on the long edge."),
    "print.backs.fold.help": Message("Fold each sheet and glue it. It always lines up."),
    "print.which": InContext("studio: print option", "Cards"),
    "print.which.all": InContext("studio: print option", "All"),
    "print.which.changed": InContext("studio: print option", "Changed"),
    "print.which.some": InContext("studio: print option", "Some"),
    "print.low_ink": InContext("studio: print option", "Save ink"),
    "print.blanks": Message("Fill the last sheet with blank cards"),
    "print.draft": Message("Draft: print faulty cards too"),
    "print.gap": Message("Space between cards (mm)"),
    "print.offset-x": InContext("studio: print option", "Backs right (mm)"),
    "print.offset-y": InContext("studio: print option", "Backs down (mm)"),
    "print.pick": Message("Say how many you want of each card."),
    "print.stopped": Message("Something would be wrong on paper"),
    "print.as-draft": Message("Show it as a draft"),
    "print.no-baseline": Message(
        "Download the whole deck once. After that, this shows the cards that have changed."
    ),
    "print.unchanged": Message("No card has changed since the whole deck was last downloaded."),
    "print.take-out": Message("Take these out of the box"),
    "print.actual-size": Message("Print at 100% (“actual size”), and cut along the marks."),
    "file.cards.pdf": InContext("studio: heading of a file", "Cards"),
    "file.reprint.pdf": InContext("studio: heading of a file", "Cards"),
    "file.rules.pdf": InContext("studio: heading of a file", "Rulebook"),
    "file.calibration.pdf": Message("Sheet for lining up the backs"),
    "download.cards.pdf": InContext("studio: download button", "Download the cards"),
    "download.reprint.pdf": InContext("studio: download button", "Download the cards"),
    "download.rules.pdf": InContext("studio: download button", "Rulebook"),
    "download.calibration.pdf": InContext("studio: download button", "Line-up sheet"),
    "export.title": Message("Other ways to a table"),
    "export.working": InContext("studio: export", "Drawing the cards…"),
    "export.singles": Message("PDF for a copy shop"),
    "export.png": Message("A picture of each card"),
    "export.tuckbox": Message("A box for the deck"),
    "export.gamecrafter": InContext("studio: export", "The Game Crafter"),
    "export.mpc": InContext("studio: export", "MakePlayingCards"),
    "export.tts": InContext("studio: export", "Tabletop Simulator"),
    "export.xlsx": InContext("studio: export", "A spreadsheet"),
    "export.singles.help": Message("One card a page, with bleed."),
    "export.png.help": Message("PNG files at 300 dpi."),
    "export.tuckbox.help": Message(
        "Print on card. Cut the solid lines, fold the dashed ones, and glue the hatched flaps."
    ),
    "export.gamecrafter.help": Message("Pictures at that shop's size, with a list to order from."),
    "export.mpc.help": Message("Pictures at that shop's size, with a list to order from."),
    "export.tts.help": Message(
        "Copy the .json file to the game's folder Saves/Saved Objects. Its pictures stay on this computer."
    ),
    "export.xlsx.help": Message("A row for each card, to edit in Excel."),
}
