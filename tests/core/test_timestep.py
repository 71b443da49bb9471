from arcade.core.timestep import Timestep


def steps(timestep, now):
    return len(list(iter(lambda: timestep.take_step(now), False)))


def test_sixty_steps_a_second_without_drift():
    timestep = Timestep()
    timestep.set_rate(60, 0)
    assert sum(steps(timestep, now) for now in range(0, 10_008, 7)) == 600


def test_a_short_delay_is_caught_up_and_a_stall_is_let_go():
    timestep = Timestep()
    timestep.set_rate(60, 0)
    assert steps(timestep, 52) == 3
    assert steps(timestep, 5000) == 1


def test_a_stopped_timestep_asks_for_no_wake_up():
    timestep = Timestep()
    timestep.set_rate(60, 0)
    timestep.set_rate(0, 5)
    assert (timestep.due_ms, timestep.take_step(999)) == (None, False)
