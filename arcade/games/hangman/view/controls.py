"""From keys, clicks and typed lines to actions. A half-typed word lives here, outside the rules."""

from arcade import Key
from arcade.entries import MAX_LENGTH, normalise
from arcade.games.hangman.options import CANCEL, CLUE, ERASE, WORD
from arcade.games.hangman.rules.letters import glyphs_of
from arcade.games.hangman.rules.round import Round

_TYPE = "type "
_HELP_KEY = "?"


class Controls:
    """A letter is a guess, unless a whole word is being typed."""

    def __init__(self, round: Round) -> None:
        self.round = round
        self.typed = ""
        self._is_solving = False

    @property
    def is_typing(self) -> bool:
        """Whether letters go into a word, to hide or to solve."""
        return self._is_solving or self.round.awaits_word

    def takes(self, character: str) -> bool:
        """Take even what is no letter, so that the rules can say why it is no guess."""
        if self.round.is_over or character == _HELP_KEY or not character.isprintable():
            return False
        return self.is_typing or character not in CLUE.keys

    def active_keys(self) -> list[Key]:
        """Return the keys that work now, beside the letters."""
        round = self.round
        if round.awaits_word:
            return [WORD._replace(label="hide"), ERASE, *([CANCEL] if self.typed else [])]
        if self._is_solving:
            return [WORD._replace(label="submit"), ERASE, CANCEL]
        # With no clue to give, the key leaves the footer but still says why.
        return [WORD, CLUE if round.dealt.clue and not round.clue else CLUE._replace(label="")]

    def interpret(self, command: str) -> str | None:
        """Return the action that a command completes, if any."""
        if command.startswith(_TYPE):
            return self._type(command.removeprefix(_TYPE))
        if command == WORD.command:
            return self._enter()
        if command == ERASE.command:
            self.typed = self.typed[:-1]
        elif command == CANCEL.command:
            self.typed, self._is_solving = "", False
        else:
            return command
        return None

    def _type(self, character: str) -> str | None:
        if not self.is_typing:
            return f"guess {character}" if character.strip() else None
        self.typed = (self.typed + character).lstrip()[:MAX_LENGTH]
        return None

    def _enter(self) -> str | None:
        word, self.typed = self.typed, ""
        if self.round.awaits_word:
            return f"hide {word}"
        self._is_solving = not self._is_solving
        return f"solve {word}" if word else None

    def expand(self, line: str) -> str:
        """Let a bare letter or word do in text mode."""
        verb, _, rest = line.strip().lower().partition(" ")
        if not verb:
            return line
        if self.round.awaits_word:
            return line if verb == "hide" and rest else f"hide {line}"
        if len(glyphs_of(normalise(line))) <= 1:
            return f"guess {line}"
        is_action = verb in ("guess", "solve") or (verb == "clue" and not rest)
        return line if is_action and not self.round.puzzle.is_answer(line) else f"solve {line}"
