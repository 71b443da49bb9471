"""What one visitor, or a crowd, may cost the host. docs/hosting.md states each of these."""

MOST_NAMES = 2000
MOST_RACERS = 30
FULL_RATE_VISITORS_A_CORE = 8
"""Up to twice as many get every second frame, up to three times as many every third, and so on."""

MOST_LOGGING_IN = 100
LOG_IN_S = 60
CODES_A_CONNECTION = 3
CODES_A_SECOND = 100
"""For the whole server."""
WRONG_CODE_DELAY_S = 1

IDLE_S = 20 * 60
KEEPALIVE_S = 15
"""A link that has answered nothing after four of these counts as dropped."""
LEAVING_S = 5
"""How long a visitor's process has to save and end, before it is killed."""
CLOSING_S = 10
"""How long a client then has to read what is left."""

LARGEST_WINDOW = (300, 100)
LONGEST_COMMAND = 1000
INPUT_BYTES_A_SECOND = 16 * 1024
INPUT_BURST_BYTES = 64 * 1024
UNREAD_OUTPUT_BYTES = 32 * 1024
"""For each buffer on the way out. While they are full, frames are dropped."""
UNREAD_MESSAGE_BYTES = 4 * 1024 * 1024
