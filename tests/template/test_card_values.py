NAME = "{type: text, text: '{name}', box: [5, 70, 40, 9]}"


def test_a_field_that_no_layer_prints_is_a_warning(deck):
    problem = deck.cards("id: a, name: A, text: Lost").face(NAME).problem()
    assert (problem.code, problem.severity, problem.line) == ("not-printed", "warning", 4)
