from arcade.terminal.link import QUESTION, AnswerFlowControl, RateFlowControl


def answering_flow():
    flow = AnswerFlowControl()
    assert flow.question_after(30, 0) == QUESTION
    flow.answered(1)
    return flow


def test_a_quick_terminal_is_seldom_asked_and_never_waited_for():
    flow, questions = answering_flow(), 0
    for now in range(16, 1016, 16):
        assert flow.held_until(now) is None
        if flow.question_after(3000, now):
            questions += 1
            flow.answered(now + 2)
    assert questions == 4


def test_after_a_late_answer_frames_wait_for_the_terminal():
    flow = answering_flow()
    assert flow.question_after(3000, 200) == QUESTION
    assert flow.held_until(216) is None
    assert flow.held_until(232) is not None
    flow.answered(300)
    assert flow.held_until(300) is None
    assert flow.question_after(1000, 300) == QUESTION


def test_a_silent_terminal_is_asked_once_and_never_waited_for():
    flow = AnswerFlowControl()
    questions = [flow.question_after(3000, now) for now in range(0, 1000, 16)]
    assert b"".join(questions) == QUESTION
    assert (flow.held_until(1000), flow.answer_due_ms(1000)) == (None, None)


def test_a_link_that_stays_full_is_then_sent_less_than_it_carries():
    flow = RateFlowControl()
    for now in range(0, 600, 100):
        assert flow.held_until(now) is None
        flow.took(3000, now, is_full=True)  # 30 bytes a millisecond
    flow.took(1800, 600, is_full=False)
    assert flow.held_until(601) == 700


def test_a_frozen_terminal_is_not_taken_for_a_slow_one():
    flow = RateFlowControl()
    for now in range(0, 2000, 100):
        flow.took(0, now, is_full=True)
    flow.took(1800, 2000, is_full=False)
    assert flow.held_until(2001) is None
