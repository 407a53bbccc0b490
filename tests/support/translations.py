"""A small deck, and its German translation."""

from support.commands import done

GERMAN = {
    "title": "Hafen",
    "cards.tug.name": "Schlepper",
    "cards.tug.text": "Ziehe {rules.draw|plural # Karte/# Karten}.",
    "cards.fog.name": "Nebel",
    "cards.fog.text": "Stoppt 3 Runden lang den {cards.tug}.",
}


def harbour(deck):
    return deck.cards(
        'id: tug, name: Tug, text: "Draw {rules.draw|plural # card/# cards}."',
        'id: fog, name: Fog, text: "Stops the {cards.tug} for 3 turns."',
        settings="title: Harbour\nrules: {draw: 2}",
    )


def translate(deck, texts=GERMAN, lang="de"):
    done("text", "add", lang, deck)
    for key, text in texts.items():
        done("text", "set", key, text, deck, "--lang", lang)
    return deck
