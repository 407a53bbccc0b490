"""The Design screen: it lays out one side of a card, and changes the template that draws it."""
