import pytest

from support.studio import Studio
from support.translations import harbour


@pytest.mark.parametrize(
    "body",
    [
        {"paper": "a9"},
        {"backs": 2},
        {"gap": True},
        {"gap": 21},
        {"offset": [1]},
        {"offset": [1, "2"]},
        {"offset": [0, 11]},
        {"only": {"tug": "two"}},
        {"only": {"tug": -1}},
        {"draft": "yes"},
    ],
)
def test_an_impossible_option_is_the_callers_mistake(deck, body):
    reply = Studio(harbour(deck)).post("/builds", **body)
    assert (reply.status_code, reply.json["error"]) == (400, "failed")
    assert next(iter(body)) in reply.json["message"].lower()


def test_every_option_of_the_print_screen_is_taken(deck):
    options = {"paper": "letter", "backs": "duplex", "gap": 6, "offset": [0.5, -1], "low_ink": True}
    assert Studio(harbour(deck)).post("/builds", only={"tug": 3}, **options).json["total"] == 3
