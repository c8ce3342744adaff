"""The more a mistake would cost, the surer a hearing must be. Short of that, it asks about the doubtful part."""

from __future__ import annotations

from lamplighter.dialogue.spoken import asking
from lamplighter.dialogue.spoken.readings import Reading
from lamplighter.dialogue.spoken.weighing import Weighed
from lamplighter.home.devices import Home, Kind
from lamplighter.home.plan import Change, Plan
from lamplighter.language.phrases import SPEECH
from lamplighter.language.text import bare
from lamplighter.understanding.grammar.vocabulary import is_filler
from lamplighter.understanding.meaning import Act, Meaning, Undo

# How sure it must be, by what would move.
A_STEP, A_LAMP, A_ROOM, SEVERAL_ROOMS, THE_HOME_OR_A_PLUG = 0.55, 0.7, 0.75, 0.88, 0.94
# The quick hearing stands alone only if it is this sure, in all and of each word that is not filler.
BEYOND_DOUBT, CLEAR_WORD, CLEAR_WORD_IN_NOISE = 0.96, 0.6, 0.9
# A command with no place is what Whisper writes for a sound that it cannot make out.
PLACELESS_WORD = 0.45
# Free wording has no rivals to be weighed against, so each word must be this sure.
ORDER_WORD, MOOD_WORD = 0.6, 0.3


def is_worth_hearing_again(weighed: Weighed) -> bool:
    best, in_noise = weighed.best, weighed.heard.in_noise
    if weighed.cut or _least_sure(weighed) < (CLEAR_WORD_IN_NOISE if in_noise else CLEAR_WORD):
        return True
    if weighed.claimed:
        return False
    if best.plain is None:
        return in_noise or _has_a_lost_name(best) or len(best.strange) == 1
    costly = isinstance(best.plain, Act) and sureness_needed(best.plain.plan, best.situation.home) > A_ROOM
    return weighed.sureness < BEYOND_DOUBT or best.plausibility < 1 or (in_noise and (costly or best.names_no_place))


def is_too_unclear_for_a_skill(weighed: Weighed) -> bool:
    return weighed.claimed and _least_sure(weighed) < MOOD_WORD


def checked(meaning: Meaning, weighed: Weighed) -> Meaning:
    """What to do about the meaning of the best wording: that, or a question."""
    best = weighed.best
    if isinstance(meaning, Undo) and weighed.sureness < A_STEP:
        return asking.SAY_AGAIN
    if not isinstance(meaning, Act):
        return meaning
    steps, home = meaning.plan.steps, best.situation.home
    is_a_mood = any(step.change.look for step in steps)
    needed = sureness_needed(meaning.plan, home)
    if best.names_no_place and (weighed.cut or (best.plain is None and not is_a_mood and _has_a_lost_name(best))):
        return asking.where(meaning, home)
    if weighed.cut and (steps[-1].change == Change(power=True) or needed == THE_HOME_OR_A_PLUG):
        return asking.whether(meaning, home)  # a level or an exception may be what was lost
    if best.names_no_place and weighed.heard.in_noise and not is_a_mood and _least_sure(weighed) < PLACELESS_WORD:
        return asking.whether(meaning, home)
    if best.plain is None:
        least = max(ORDER_WORD, needed if needed > A_ROOM else 0) if not is_a_mood or needed > A_ROOM else MOOD_WORD
        is_sure = _least_sure(weighed) >= least and weighed.sureness >= A_ROOM
        return meaning if is_sure else asking.whether(meaning, home)
    return meaning if weighed.sureness >= needed else asking.about_the_difference(meaning, weighed)


def sureness_needed(plan: Plan, home: Home) -> float:
    devices = {device.id: device for step in plan.steps for device in step.target.select(home)}
    if any(step.target.everywhere for step in plan.steps) or any(d.kind is not Kind.LAMP for d in devices.values()):
        return THE_HOME_OR_A_PLUG
    if len({home.room_of(device_id) for device_id in devices}) > 1:
        return SEVERAL_ROOMS
    if all(step.change.step or step.change.warmth or step.change.effect == "stop" for step in plan.steps):
        return A_STEP
    return A_LAMP if len(devices) == 1 else A_ROOM


def _least_sure(weighed: Weighed) -> float:
    """Of the words that carry meaning, as the last of free wording may. "Light" and "lights" are one word here."""
    least = 1.0
    for word in weighed.words:
        spelled = bare(word.text.lower().strip(",.?!"))
        if not is_filler(spelled) or (weighed.best.plain is None and word is weighed.words[-1]):
            same = sum(chance for rival, chance in word.rivals if rival.rstrip("s") == spelled.rstrip("s"))
            least = min(least, word.sureness + same)
    return least


def _has_a_lost_name(reading: Reading) -> bool:
    words = reading.words
    return any(SPEECH.after_a_name.open(words[i + 1 :]) or SPEECH.before_a_name.end(words[:i]) for i in reading.strange)
