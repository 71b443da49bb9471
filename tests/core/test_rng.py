from arcade import Rng


def test_the_sequence_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.below(2**64) for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_state_carries_on():
    rng = Rng(5)
    rng.below(10)
    assert Rng(rng.state).sample(range(50), 9) == rng.sample(range(50), 9)


def test_between_includes_both_ends():
    rng = Rng(0)
    assert {rng.between(-1, 1) for _ in range(50)} == {-1, 0, 1}


def test_a_full_sample_is_a_shuffle():
    shuffled = Rng(1).sample(range(20), 20)
    assert sorted(shuffled) == list(range(20)) != shuffled


def test_choice_and_shuffle_draw_as_below_and_sample_do():
    assert [Rng(seed).choice("abc") for seed in range(9)] == [
        "abc"[Rng(seed).below(3)] for seed in range(9)
    ]
    cards = list(range(9))
    Rng(1).shuffle(cards)
    assert cards == Rng(1).sample(range(9), 9) != sorted(cards)
