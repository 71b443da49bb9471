from arcade.ui.screen.metronome import Metronome
from arcade.ui.screen.terminal.pacer import QUESTION, Pacer


def beats(metronome, now):
    return len(list(iter(lambda: metronome.beat(now), False)))


def test_sixty_beats_a_second_without_drift():
    metronome = Metronome()
    metronome.set_rate(60, 0)
    assert sum(beats(metronome, now) for now in range(0, 10_008, 7)) == 600


def test_a_short_delay_is_caught_up_and_a_stall_is_let_go():
    metronome = Metronome()
    metronome.set_rate(60, 0)
    assert beats(metronome, 52) == 3
    assert beats(metronome, 5000) == 1


def test_a_stopped_metronome_asks_for_no_wake_up():
    metronome = Metronome()
    metronome.set_rate(60, 0)
    metronome.set_rate(0, 5)
    assert (metronome.due_ms, metronome.beat(999)) == (None, False)


def test_frames_are_dropped_until_the_terminal_catches_up():
    pacer = Pacer()
    assert pacer.question_after(3000, 0) == QUESTION
    pacer.answered(1)
    pacer.question_after(3000, 10)
    assert not pacer.is_behind(10)
    pacer.question_after(3000, 26)
    assert pacer.is_behind(42)
    pacer.answered(110)
    assert not pacer.is_behind(110)


def test_a_silent_terminal_is_asked_once_and_never_waited_for():
    pacer = Pacer()
    questions = [pacer.question_after(3000, now) for now in range(0, 1000, 16)]
    assert "".join(questions) == QUESTION
    assert not pacer.is_behind(1000)
    assert pacer.answer_due_ms(1000) is None
