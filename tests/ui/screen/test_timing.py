from arcade.ui.screen.metronome import Metronome
from arcade.ui.screen.terminal.pacer import QUESTION, Pacer
from arcade.ui.screen.terminal.throttle import Throttle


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


def answering_pacer():
    pacer = Pacer()
    assert pacer.question_after(30, 0) == QUESTION
    pacer.answered(1)
    return pacer


def test_a_quick_terminal_is_seldom_asked_and_never_waited_for():
    pacer, questions = answering_pacer(), 0
    for now in range(16, 1016, 16):
        assert pacer.held_until(now) is None
        if pacer.question_after(3000, now):
            questions += 1
            pacer.answered(now + 2)
    assert questions == 4


def test_after_a_late_answer_frames_wait_for_the_terminal():
    pacer = answering_pacer()
    assert pacer.question_after(3000, 200) == QUESTION
    assert pacer.held_until(216) is None
    assert pacer.held_until(232) is not None
    pacer.answered(300)
    assert pacer.held_until(300) is None
    assert pacer.question_after(1000, 300) == QUESTION


def test_a_silent_terminal_is_asked_once_and_never_waited_for():
    pacer = Pacer()
    questions = [pacer.question_after(3000, now) for now in range(0, 1000, 16)]
    assert b"".join(questions) == QUESTION
    assert (pacer.held_until(1000), pacer.answer_due_ms(1000)) == (None, None)


def test_a_link_that_stays_full_is_then_sent_less_than_it_carries():
    throttle = Throttle()
    for now in range(0, 600, 100):
        assert throttle.held_until(now) is None
        throttle.took(3000, now, is_full=True)  # 30 bytes a millisecond
    throttle.took(1800, 600, is_full=False)
    assert throttle.held_until(601) == 700


def test_a_frozen_terminal_is_not_taken_for_a_slow_one():
    throttle = Throttle()
    for now in range(0, 2000, 100):
        throttle.took(0, now, is_full=True)
    throttle.took(1800, 2000, is_full=False)
    assert throttle.held_until(2001) is None
