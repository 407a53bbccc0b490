from coloraide import Color
from hypothesis import given
from hypothesis import strategies as st

from cardkit.graphics.inks import WHITE, Ink, contrasting, readable


@given(st.tuples(*[st.floats(0, 1)] * 3))
def test_text_can_be_read_on_any_ink_and_in_it(parts):
    ink = Ink(*parts)
    assert Color("srgb", contrasting(ink)).contrast(Color("srgb", ink)) >= 4.49
    assert Color("srgb", readable(ink)).contrast(Color("srgb", WHITE)) >= 4.5
