"""A translation's numbers are compared by their values, however its script writes them."""

import pytest

from cardkit.deck.texts.translation_checks import Languages, difference
from cardkit.diagnostics import Audience


@pytest.mark.parametrize(
    ("source", "language", "translated"),
    [
        ("Heal a player.", "ja", "プレイヤー1人を回復する。"),
        ("Look at the top card.", "ja", "山札の上から１枚を見る。"),
        ("Draw 3 cards.", "ja", "カードを３枚引く。"),
        ("Draw 1 card.", "ja", "カードを一枚引く。"),
        ("Draw two cards, then discard one.", "ja", "2枚引き、1枚捨てる。"),
        ("One player draws 2 cards.", "ja", "プレイヤー1人は一緒に2枚引く。"),
        ("The second player pays 15,000.", "ja", "2番目のプレイヤーは1万5000払う。"),
        ("Pay 5 million.", "ja", "500万払う。"),
        ("Pay 1,000.", "ja", "１，０００払う。"),
        ("Draw 2 cards and gain 25.", "zh", "抽两张牌并获得二十五点。"),
        ("Roll 1, 2 or 3.", "zh", "掷出1，2或3。"),
        ("Each player draws 2.", "ko", "플레이어 1명당 두 장을 뽑는다."),
        ("Pay 20,000.", "ko", "2만 원을 낸다."),
        ("Draw 2 cards.", "ar", "اسحب بطاقتين."),
        ("Draw 1 card and pay 3.", "ar", "اسحب بطاقة واحدة وادفع ٣."),
        ("Pay 1,500 or 2.5.", "ar", "ادفع ١٬٥٠٠ أو ٢٫٥."),
        ("Pay 1,500.", "fa", "۱،۵۰۰ بپرداز."),
        ("Draw 2 cards.", "he", "משוך שני קלפים."),
        ("Pay 10.", "he", "שלם \u200e1\u200e0\u200f."),
        ("Pay 100,000 and draw 2.", "hi", "१,००,००० दें और दो कार्ड लें।"),
        ("Draw a card and pay 12.", "th", "จั่วการ์ด 1 ใบและจ่าย ๑๒"),
        ("Draw 2 cards.", "th", "จั่วการ์ดสองใบ"),
        ("Draw {rules.draw}.", "ar", "اسحب {\u200erules.draw\u200f}."),
    ],
)
def test_the_same_numbers_pass(source, language, translated):
    assert difference(source, translated, Languages("en", language)) is None


@pytest.mark.parametrize(
    ("source", "language", "translated", "said"),
    [
        ("Draw 2 cards.", "ja", "カードを3枚引く。", "has 3 where the source has 2"),
        ("Draw 2 cards.", "ja", "カードを1枚引く。", "has 1 where the source has 2"),
        ("Draw 2 cards.", "ja", "カードを三枚引く。", "has 三 where the source has 2"),
        ("Draw two cards.", "ja", "カードを1枚引く。", "has 1 where the source has two"),
        ("Draw a card.", "ja", "カードを2枚引く。", "has 2 where the source has none"),
        ("Draw 1 card.", "ja", "一人が三枚引く。", "has 三 where the source has 1"),
        ("Draw 1 card.", "ja", "カードを引く。", "has no number where the source has 1"),
        ("Pay 3.", "ja", "3万払う。", "has 3万 where the source has 3"),
        ("Pay 12.", "zh", "支付二十一点。", "has 二十一 where the source has 12"),
        ("Draw 2 cards.", "ar", "اسحب ٣ بطاقات.", "has ٣ where the source has 2"),
        ("Draw 2 cards.", "ar", "اسحب ثلاث بطاقات من اللاعبين.", "has ثلاث where the source has 2"),
        ("Pay 2.5.", "ar", "ادفع ٢٥.", "has ٢٥ where the source has 2.5"),
        ("Draw 2 cards.", "hi", "तीन कार्ड लें।", "has तीन where the source has 2"),
        ("Draw 3 cards.", "th", "สามารถจั่วการ์ด", "has no number where the source has 3"),
        ("Draw 2 cards.", "es", "Roba dos cartas.", "has no number where the source has 2"),
    ],
)
def test_a_number_that_differs_is_caught(source, language, translated, said):
    assert (
        difference(source, translated, Languages("en", language)).description.words_for(Audience("en"))
        == said
    )


def test_a_japanese_source_may_count_what_english_leaves_to_its_article():
    assert difference("カードを1枚引く。", "Draw a card.", Languages("ja", "en")) is None
    assert difference("カードを三枚引く。", "Draw 2 cards.", Languages("ja", "en")).state == "number"


def test_a_number_of_any_length_is_compared():
    assert difference("9" * 5000 + "M", "9" * 5000 + "万 1.2.3万", Languages("en", "ja")).state == "number"
