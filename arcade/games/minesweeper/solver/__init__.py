"""Works out what a Minesweeper position proves, seeing only what a player sees.

`rows` are strings in which `0` to `8` are open cells. Anything else is covered: no flag is trusted.
`mines` is the number on the whole board.
"""
