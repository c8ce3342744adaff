"""Turns what the owner says that a request meant into a phrase of their own."""

from __future__ import annotations

from lamplighter.dialogue.descriptions import describe
from lamplighter.dialogue.replies import report
from lamplighter.dialogue.skill import Answer
from lamplighter.dialogue.tap import Means
from lamplighter.errors import RefusalError
from lamplighter.home.devices import Home
from lamplighter.home.fitting import Fitting, Obstacle, fit
from lamplighter.house import Result
from lamplighter.language.text import normalise
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.manage import keep
from lamplighter.routines.model import Phrase, Routine
from lamplighter.understanding.grammar.tokens import Spot
from lamplighter.understanding.meaning import Act, Meaning, Refusal, Unclear, Undo
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.parts import PARTS
from lamplighter.understanding.reader import phrase_key

PASSING = (Obstacle.OFF, Obstacle.NONE_SO)  # these may be different when the phrase is said


def correct(book: RoutineBook, words: str, meant: str, means: Means) -> Answer:
    """`meant` is read once, in the turn's room, unless `words` are about wherever or whatever the speaker means."""
    said, wish = Parsed.of(words, means.situation), Parsed.of(meant, means.situation)
    if not said.words or normalise(words) in PARTS.reserved or isinstance(said.plain, Undo):
        raise RefusalError(f"“{words}” cannot be given another meaning.")
    if normalise(words) == normalise(meant):
        raise RefusalError("Those are the same words. Say what you meant in another way.")
    pointer, is_placed = _pointer(said), bool(wish.firm_mentions) or Spot.ALL in wish.senses
    if pointer and is_placed:
        raise RefusalError(
            f"“{pointer}” means something different each time, so these words cannot be tied to one place. "
            f"Leave the place out of what you meant, or change the words."
        )
    follows_speaker = not is_placed and bool(pointer or Spot.HERE in said.senses)
    meaning, home = means.preview(meant), means.situation.home
    _require_possible(meaning, home, needs_a_place=not follows_speaker)
    phrase = Routine(trigger=Phrase(words=words), armed_at=book.almanac.clock.now())
    if isinstance(meaning, Act) and not follows_speaker:
        phrase = phrase.model_copy(update={"plan": meaning.plan, "action": describe(meaning.plan, home)})
    else:
        phrase = phrase.model_copy(update={"request": meant, "action": f'act on "{meant}"'})
    return keep(
        book, [phrase], replaced=[i for i, old in book.phrases().items() if phrase_key(old) == phrase_key(words)]
    )


def _pointer(said: Parsed) -> str | None:
    """The word that stands for the last thing spoken of: the "it" of "turn it off", but not of "it is film night"."""
    for index, token in enumerate(said.tokens):
        if index and token.sense in (Spot.IT, Spot.THEM) and not said.firm_mentions:
            rest = said.tokens[index + 1 :]
            if isinstance(said.plain, Act | Unclear) or all(word.is_filler for word in rest) or rest[0].is_wish:
                return token.said
    return None


def _require_possible(meaning: Meaning | None, home: Home, *, needs_a_place: bool) -> None:
    match meaning:
        case Refusal() as refusal:
            raise RefusalError(refusal.reply)
        case Unclear(question=question, change=change) if needs_a_place or change is None:
            raise RefusalError(f"{question} Put that in what you meant.")
        case Act(left_out=(refusal, *_)):
            raise RefusalError(refusal.reply)
        case Act(plan=plan) if needs_a_place:
            if blocked := [(step, obstacle) for step, obstacle in fit(plan, home).blocked if obstacle not in PASSING]:
                raise RefusalError(report(Result(Fitting(blocked=blocked)), home)[1])
