"""What one visitor, or a crowd, may cost the host."""

MOST_NAMES = 2000

MOST_LOGGING_IN = 100
LOG_IN_S = 180
KEYS_A_CONNECTION = 50
CODES_A_CONNECTION = 3
CODES_A_SECOND = 100
"""For the whole server."""
WRONG_CODE_DELAY_S = 1

PIN_SHOWN_S = 60
"""Long enough for a child to find a pencil, but not all lesson for a neighbour to read."""
FREE_PIN_TRIES = 3
FIRST_PIN_DELAY_S, LONGEST_PIN_DELAY_S = 30, 3600
"""Each further wrong PIN doubles the wait before that name's next try."""

IDLE_S = 20 * 60
KEEPALIVE_S = 15
"""A link that has answered nothing after four of these counts as dropped."""
CLOSING_S = 10
"""How long a client has to read what is left, after its visit."""

LARGEST_WINDOW = (300, 100)
LONGEST_COMMAND = 1000
INPUT_BYTES_A_SECOND = 16 * 1024
INPUT_BURST_BYTES = 64 * 1024
UNREAD_OUTPUT_BYTES = 32 * 1024
"""For each buffer on the way out. While they are full, frames are dropped."""
UNREAD_MESSAGE_BYTES = 4 * 1024 * 1024
"""A client that leaves this much unread is cut off."""
