"""Hangman: find the hidden word before the lives run out."""

from collections.abc import Callable, Sequence

from arcade import (
    Bot,
    Canvas,
    Choice,
    Console,
    Deal,
    File,
    Game,
    Json,
    Key,
    Memory,
    Number,
    Options,
    Remark,
    Seat,
    Status,
    Switch,
    Text,
    counted,
    printable,
    quoted,
)
from arcade.entries import MAX_LENGTH, normalise
from arcade.games.hangman import classic, pictures, stats, view, words
from arcade.games.hangman.bot import Guesser, par_for
from arcade.games.hangman.rules.letters import glyphs_of
from arcade.games.hangman.rules.puzzle import ACTIONS, Puzzle
from arcade.games.two_players import check_alone, points_for, two_player_options, verdict_for
from arcade.lists import check_roster, check_words

USUAL_LIVES = 6
_TABLES = (".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx")
_IN_A_LESSON: Json = {"for_teaching": True, "for_visitors": False, "for_races": False}

WORD = Key("word", ("enter",), "solve")
CLUE = Key("clue", ("/",), "clue")
ERASE = Key("erase", ("backspace",), "erase")
CANCEL = Key("cancel", ("esc",), "cancel")


def _part(name: str, help: str, shown: str = "C") -> Text:
    return Text(name, help, shown, str.strip, in_menu=False, for_visitors=False)


class Hangman(Game):
    """A `Puzzle`, as the arcade plays, shows and keeps it."""

    name = "hangman"
    title = "Hangman"
    blurb = "Find the word before your lives run out. New? Pick a pack: it has clues."
    how_to_play = (
        "Type or click a letter to guess it. When you know the word, press Enter, type it and "
        "press Enter again. A wrong letter or word costs a life; a repeat costs nothing.\n"
        "Your stat is the letters in the word divided by the letters that you guessed, so solve "
        "it early. Every letter key is a guess: Tab pauses, and frees them."
    )
    actions = ACTIONS
    help_actions = ("clue",)
    keys = (WORD, CLUE, ERASE, CANCEL._replace(label="cancel a word, or else leave"))
    options = (
        Choice(
            "pack",
            "The best way to start: words on one theme, each with its clue",
            words.PACKS,
            unset="none",
            overrides=("words", "practise", "two-players", *words.LIST_PARTS),
        ),
        File(
            "words",
            "Your own word list, in any alphabet, with or without clues",
            (*_TABLES, ".json", ".md", ".html", ".htm", ".dic", ".apkg"),
            check_words,
            unset="built in",
            overrides=("pack", "practise", "two-players", *words.LIST_PARTS),
            refined_by=words.LIST_PARTS,
        ),
        _part(
            "sheet", "Which sheet of your workbook has the list: a name, or a number from 1", "S"
        ),
        _part("word-column", "Where your list has its words: a header, a number from 1, or all"),
        _part("clue-column", "Where your list has its clues: a header, a number from 1, or none"),
        Choice(
            "difficulty",
            "A third of the list, by how hard its words are to guess",
            ("easy", "normal", "hard"),
            unset="any",
            overrides=("lesson",),
        ),
        *two_player_options(
            "One hides a word and the other guesses; then you swap",
            overrides=("practise", "classic", "lesson"),
        ),
        Number(
            "lives",
            "How many misses lose the round; 0 is unlimited",
            0,
            999,
            USUAL_LIVES,
            for_races=Number("lives", "", 1, 999, USUAL_LIVES),
        ),
        Choice(
            "picture",
            "The gallows, or a melting snowman for the classroom",
            ("gallows", "snowman"),
            "gallows",
            for_teaching=True,
        ),
        Switch(
            "practise",
            "Play the words that you missed before",
            overrides=("two-players", "lesson"),
            for_races=False,
        ),
        Switch("clues", "Show each word's clue from the start", for_teaching=True),
        Switch("strict", "A whole word counts only with its accents right", for_teaching=True),
        Switch(
            "lesson",
            "Each pupil plays and spells every word of the list once",
            overrides=words.NOT_IN_A_LESSON,
            **_IN_A_LESSON,
        ),
        File(
            "roster",
            "The names of the class, for a lesson",
            _TABLES,
            check_roster,
            unset="none",
            for_teaching=True,
        ),
        Choice(
            "activity",
            "What a lesson has: Hangman and then spelling, or only one of them",
            ("both", "hangman", "spelling"),
            "both",
            **_IN_A_LESSON,
        ),
        Switch("shuffle", "Each pupil has the lesson's words in another order", **_IN_A_LESSON),
        Switch(
            "classic",
            "A plain line dialog with no lives",
            in_menu=False,
            overrides=("two-players", "lesson"),
            for_races=False,
        ),
        File("stats", "Where to append each round's name and stat", in_menu=False, for_races=False),
    )
    bot_options = {"two-players": False, "practise": False, "lesson": False}
    asks_name = True
    first_win_counts = True
    icon_sizes = ((16, 5), (32, 10))
    draw_icon = staticmethod(pictures.draw_icon)

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.puzzle = Puzzle(deal)
        self.player, self.score = self.puzzle.guesser, self.puzzle.stat
        self.typed: str | None = None
        """The whole word that is being typed, or None while each letter is a guess."""

    def update(self, action: str) -> None:
        self.puzzle.apply(action)
        self.status, self.score = self.puzzle.status, self.puzzle.stat
        if action == "clue":
            self.mark_unranked("clue")

    def observe(self) -> Json:
        puzzle = self.puzzle
        seen = {
            "pattern": "".join(puzzle.pattern),
            "misses": puzzle.misses,
            "guessed": puzzle.latest_letters,
            "wrong_words": puzzle.latest_wrong_words,
            "lives_left": puzzle.lives_left,
            "alphabet": puzzle.alphabet,
            "has_clue": bool(puzzle.dealt.clue),
        }
        word = puzzle.word if self.is_over else ""
        sometimes = {"clue": puzzle.clue, "notice": puzzle.notice, "word": word}
        return seen | {name: text for name, text in sometimes.items() if text}

    def render(self, canvas: Canvas) -> None:
        view.draw(canvas, self.puzzle, self.typed)

    @property
    def effect_length_ms(self) -> int:
        if self.is_over:
            return view.ENDING_MS
        return view.GUESS_MS if self.puzzle.just_found or self.puzzle.just_missed else 0

    # What a player types

    @property
    def _is_typing(self) -> bool:
        """Whether letters go into a word, to solve or to hide."""
        return self.typed is not None or self.puzzle.awaits_word

    def takes(self, character: str) -> bool:
        """Take even what is no letter, so that the rules can say why it is no guess."""
        if self.is_over or character == "?" or not character.isprintable():
            return False
        return self._is_typing or character not in CLUE.keys

    def active_keys(self) -> Sequence[Key]:
        if self.puzzle.awaits_word:
            return [WORD._replace(label="hide"), ERASE, *([CANCEL] if self.typed else [])]
        if self._is_typing:
            return [WORD._replace(label="submit"), ERASE, CANCEL]
        # With no clue to give, the key leaves the footer but still says why.
        can_give_clue = self.puzzle.dealt.clue and not self.puzzle.clue
        return [WORD, CLUE if can_give_clue else CLUE._replace(label="")]

    def interpret(self, command: str) -> str | None:
        verb, _, character = command.partition(" ")
        word = self.typed or ""
        if verb == "type" and self._is_typing:
            self.typed = (word + character).lstrip()[:MAX_LENGTH]
        elif verb == "type":
            return f"guess {character}" if character.strip() else None
        elif command == WORD.command:
            self.typed = None if self._is_typing else ""
            if self.puzzle.awaits_word:
                return f"hide {word}"
            return f"solve {word}" if word else None
        elif command == ERASE.command:
            self.typed = word[:-1] if self._is_typing else None
        elif command == CANCEL.command:
            self.typed = None
        else:
            return command
        return None

    @property
    def takes_secret(self) -> bool:
        return self.puzzle.awaits_word

    def expand(self, line: str) -> str:
        """Let a bare letter or word do in text mode."""
        verb, _, rest = line.strip().lower().partition(" ")
        if not verb:
            return line
        if self.puzzle.awaits_word:
            return line if verb == "hide" and rest else f"hide {line}"
        if len(glyphs_of(normalise(line))) <= 1:
            return f"guess {line}"
        is_action = verb in ("guess", "solve") or (verb in ACTIONS.split(", ") and not rest)
        return line if is_action and not self.puzzle.is_answer(line) else f"solve {line}"

    # What a player is told

    def describe(self) -> str:
        puzzle = self.puzzle
        if puzzle.awaits_word:
            return f"{puzzle.dealt.setter}, type a secret word for {puzzle.guesser} to guess."
        lines = [puzzle.remark, " ".join(puzzle.pattern)]
        if self.is_over:
            return "\n".join(filter(None, lines))
        letters = [letter for letter in puzzle.latest_letters if not puzzle.guessed[letter]]
        misses = printable(", ".join(letters + puzzle.latest_wrong_words))
        lines.append(f"{self.headline}." + (f" Missed: {misses}." if misses else ""))
        if puzzle.clue:
            lines.append(f"Clue: {puzzle.clue}")
        elif puzzle.dealt.clue:
            cost = "" if puzzle.options["lesson"] else "; the round is then not ranked"
            lines.append(f"Type 'clue' for a clue{cost}.")
        if not puzzle.alphabet.isascii():
            untried = (letter for letter in puzzle.alphabet if letter not in puzzle.guessed)
            lines.append(f"Letters to try: {' '.join(untried)}")
        return "\n".join(filter(None, [puzzle.notice, *lines]))

    @property
    def headline(self) -> str:
        if self.puzzle.lives_left is None or self.is_over:
            return counted(self.puzzle.misses, "miss", "misses")
        return f"{counted(self.puzzle.lives_left, 'life', 'lives')} left"

    @property
    def mode(self) -> str:
        options, source, lives = self.deal.options, self.puzzle.dealt.source, self.puzzle.lives
        parts = [source]
        if source not in (words.PRACTICE, words.TWO_PLAYERS):
            parts.append(options["difficulty"])
        if options["classic"]:
            parts.append("classic")
        elif lives != USUAL_LIVES:
            parts.append(counted(lives, "life", "lives") if lives else "unlimited lives")
        if options["clues"] and source not in (options["pack"], words.TWO_PLAYERS):
            parts.append("clues")
        if options["strict"]:
            parts.append("strict")
        return ", ".join(filter(None, parts)) or "standard"

    @property
    def verdict(self) -> str:
        if self.deal.options["lesson"]:
            return "Well done!" if self.status is Status.WON else "One to practise"
        if self.puzzle.dealt.setter:
            return verdict_for(self.puzzle.winner)
        if self.status is Status.LOST:
            return "So close!" if len(self.puzzle.hidden) == 1 else "Out of lives"
        if not self.puzzle.misses:
            return "You win without a miss!"
        return "You win on your last life!" if self.puzzle.lives_left == 1 else "You win!"

    def results(self) -> list[str]:
        puzzle = self.puzzle
        answer = f"The word was '{puzzle.written}'"
        if self.status is Status.WON:
            who = puzzle.guesser if puzzle.dealt.setter else "You"
            how = f"by trying {len(puzzle.guessed)}" if puzzle.guessed else "without trying one"
            stat = "" if puzzle.options["lesson"] else f" (stat {self.score})"
            return [answer, f"{who} found {counted(len(puzzle.letters), 'letter')} {how}{stat}"]
        if puzzle.dealt.setter:
            return [answer, f"{puzzle.guesser} ran out of lives"]
        return [answer] if puzzle.dealt.source else [answer, "The packs in the menu have clues"]

    def share(self) -> str:
        puzzle = self.puzzle
        trail = "".join("🟩" if puzzle.guessed[each] else "🟥" for each in puzzle.latest_letters)
        trail += "🟥" * len(puzzle.latest_wrong_words)
        outcome = "solved" if self.status is Status.WON else "lost"
        return f"{trail} {outcome} with {counted(puzzle.misses, 'miss', 'misses')}".lstrip()

    @classmethod
    def par(cls, deal: Deal) -> float:
        return par_for(Puzzle(deal), words.source_for(deal.options).words)

    def remark_on(self, action: str) -> Remark | None:
        verb, _, text = action.partition(" ")
        if verb == "clue":
            return Remark("Next, the clue is taken.")
        if verb == "guess" and (letter := self.puzzle.key_for(text)) not in self.puzzle.hidden:
            said = f"The next guess, {quoted(letter)}, misses."
        elif verb == "solve" and not self.puzzle.is_answer(text):
            said = f"The next guess, {quoted(text)}, is wrong."
        else:
            return None
        return Remark(said, is_mistake=True, is_fatal=self.puzzle.lives_left == 1)

    # Before and after a round

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        stats.check(seat.options)
        return words.deal(seat).as_json()

    def round_facts(self) -> Json:
        puzzle, options = self.puzzle, self.deal.options
        facts = {
            "word": puzzle.word,
            "misses": puzzle.misses,
            "wrong_words": puzzle.latest_wrong_words,
        }
        asked_for_clue = bool(puzzle.clue) and not options["clues"]
        return facts | ({"clue_used": asked_for_clue} if options["lesson"] else {})

    def keep(self, seat: Seat) -> None:
        if self.is_over:
            words.update_missed(self.puzzle, seat.own_memory)
            stats.record(seat, self.player, self.score)

    @classmethod
    def notes(cls, memory: Memory) -> list[str]:
        missed = ", ".join(written for written, _ in words.missed_words(memory).values())
        return [f"You missed: {missed}"] if missed else []

    # With other players

    awaits_setup = takes_secret

    def match_points(self) -> dict[str, int]:
        if not self.puzzle.dealt.setter:
            return {}
        names = (self.puzzle.dealt.setter, self.puzzle.guesser)
        return points_for(names, self.puzzle.winner if self.is_over else None)

    @property
    def fraction_done(self) -> float:
        return self.puzzle.found_count / max(1, len(self.puzzle.letters))

    progress = fraction_done

    # Other ways to play

    @classmethod
    def bot(cls, options: Options) -> Bot:
        check_alone(options)
        return Guesser(words.source_for(options).words)

    @classmethod
    def dialog(cls, options: Options) -> Callable[[Console], None] | None:
        return classic.converse if options["classic"] else None
