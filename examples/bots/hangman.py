"""A starter bot for Hangman. Try it: arcade bot hangman --bot examples/bots/hangman.py

It guesses the commonest letters of English first, whatever the word looks like.
To improve it, read observation["pattern"], such as "p___m": which words still fit?
"""

COMMONEST_FIRST = "etaoinshrdlcumwfgypbvkjxqz"


def act(observation):
    letters = COMMONEST_FIRST + observation["alphabet"]  # a word list may have other letters
    letter = next(each for each in letters if each not in observation["guessed"])
    return f"guess {letter}"
