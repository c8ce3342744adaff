"""Turns what is left of a sentence into the plan that a routine will apply."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lamplighter.dialogue.descriptions import describe
from lamplighter.dialogue.skill import Request
from lamplighter.home.colour import white
from lamplighter.home.devices import Group
from lamplighter.home.fitting import Obstacle, fit
from lamplighter.home.naming import group_label
from lamplighter.home.plan import MAX_FADE_SECONDS, Change, Plan, Step, Target
from lamplighter.routines.parse.draft import Draft, IncompleteError, UnusableError
from lamplighter.routines.parse.phrases import CUT, find, has, rewrite, tidy
from lamplighter.routines.parse.times import seconds_in
from lamplighter.routines.wording import length
from lamplighter.turn import Route
from lamplighter.understanding.meaning import Act, Refusal, Unclear

SUNRISE_SECONDS = 900
NOT_OURS = "I can only schedule things for the lights and the devices that I control."
HOPELESS = {
    Obstacle.GONE: "I can't find that, so I haven't made a routine.",
    Obstacle.FORBIDDEN: "I'm not allowed to touch that, so I haven't made a routine.",
    Obstacle.UNABLE: "It can't do that, so I haven't made a routine.",
    Obstacle.OUT_OF_RANGE: "That's outside its range, so I haven't made a routine.",
}


@dataclass(frozen=True)
class Action:
    plan: Plan
    words: str
    opening: Plan | None = None
    route: Route = "grammar"
    left_out: tuple[Refusal, ...] = ()


class NotUnderstoodError(UnusableError):
    def __init__(self, reply: str, *, failed: bool = False) -> None:
        super().__init__(reply)
        self.failed = failed


def plain(rest: str) -> str:
    """The words as they would be said to have it done now."""
    words = " ".join(rest.replace(CUT, " ").split())
    for _ in range(3):  # one layer of politeness can hide another
        words = " , ".join(filter(None, map(str.strip, rewrite("action", words).split(","))))
    return words


def action_of(
    words: str, request: Request, draft: Draft, room: Group | None = None, it: Target | None = None
) -> Action:
    if draft.plan:
        return _checked(Action(draft.plan, describe(draft.plan, request.home)), request)
    if not words:
        raise IncompleteError("What should I do then?", _with_action)
    if has("waking", words):
        return _waking(words, request, draft)
    if has("not_ours", words) and not has("about_light", words):
        raise NotUnderstoodError(NOT_OURS)
    reading = request.interpret(words.replace(" ,", ","), room=room, it=it)
    match reading.meaning:
        case Refusal() as refusal:
            raise NotUnderstoodError(refusal.reply, failed=refusal.failed)
        case Act() | Unclear() if reading.route == "model" and not _is_about_us(words, request):
            raise NotUnderstoodError(NOT_OURS)
        case Act(plan=plan, left_out=left_out):
            return _checked(Action(plan, describe(plan, request.home), None, reading.route, left_out), request)
        case Unclear() as unclear:
            raise IncompleteError(unclear.question, lambda d, answer: _clarified(d, answer, unclear, room))
        case _:
            raise NotUnderstoodError(NOT_OURS)


def _is_about_us(words: str, request: Request) -> bool:
    """A model can find a mood in anything, and overheard talk is full of times. So we need a sign of a wish."""
    if has("hearsay", words) and not has("leads_to_a_request", words):
        return False
    if has("about_light", words) or has("wish_for_a_look", words):
        return True
    if has("names_a_look", words) and (len(words.split()) <= 3 or has("commanding", words)):
        return True
    names = [group.name for group in request.home.groups.values()] + [d.name for d in request.home.devices.values()]
    asks = not has("narrative", words) or has("leads_to_a_request", words)
    return asks and any(f" {tidy(name)} " in f" {words} " for name in names)


def _checked(action: Action, request: Request) -> Action:
    fitting = fit(action.plan, request.home)
    if not fitting.fitted and all(obstacle in HOPELESS for _, obstacle in fitting.blocked):
        raise NotUnderstoodError(HOPELESS[fitting.blocked[0][1]] if fitting.blocked else NOT_OURS)
    return action


def _with_action(draft: Draft, answer: Request) -> Draft | None:
    words = tidy(answer.text)
    if has("question", words) or not isinstance(answer.interpret(plain(words)).meaning, Act | Unclear):
        return replace(draft, text=f"{draft.text} , {words}") if has("waking", words) else None
    return replace(draft, text=f"{draft.text} , {words}")


def _with_target(draft: Draft, answer: Request) -> Draft | None:
    target = answer.find_target(rewrite("answer", tidy(answer.text)))
    return replace(draft, target=target) if target else None


def _clarified(draft: Draft, answer: Request, unclear: Unclear, room: Group | None) -> Draft | None:
    words = rewrite("answer", tidy(answer.text))
    if unclear.change:
        targets = [c for c in unclear.choices if words and set(words.split()) <= set(tidy(c.label).split())]
        if unclear.choices and has("all_of_them", words):
            targets = list(unclear.choices)
        elif len(targets) != 1:
            named = answer.find_target(words)
            inside = {device.id for device in named.select(answer.home)} if named else set()
            targets = [c for c in unclear.choices if inside & {d.id for d in c.select(answer.home)}] or (
                [named] if named else []
            )
        if targets:
            return replace(draft, plan=Plan(steps=tuple(Step(target=t, change=unclear.change) for t in targets)))
        return None
    meaning = answer.interpret(answer.text, room=room, it=unclear.target).meaning
    if not isinstance(meaning, Act):
        return None
    if unclear.target is None:
        return replace(draft, plan=meaning.plan)
    own = {device.id for device in unclear.target.select(answer.home)}
    if has("names_a_place", words) and not own & {
        d.id for step in meaning.plan.steps for d in step.target.select(answer.home)
    }:
        return None
    return replace(
        draft, plan=Plan(steps=tuple(Step(target=unclear.target, change=s.change) for s in meaning.plan.steps))
    )


def _waking(words: str, request: Request, draft: Draft) -> Action:
    found = find("waking", words)
    assert found is not None
    rest, seconds, target = f"{found.before} {found.after}".strip(), float(SUNRISE_SECONDS), draft.target
    if fade := find("wake_fade", rest):
        rest, seconds = f"{fade.before} {fade.after}".strip(), min(seconds_in(fade.slots["length"]), MAX_FADE_SECONDS)
    rest = rewrite("waking", rest)
    if (place := find("wake_place", rest)) and (named := request.find_target(place.slots["place"])):
        rest, target = f"{place.before} {place.after}".strip(), named
    if target is None and "sleeper" in found.slots:
        target = request.find_target(f"{found.slots['sleeper']}'s room") or request.find_target(found.slots["sleeper"])
        if target is None:
            raise IncompleteError("In which room?", _with_target)
    if rest := rewrite("waking", rest):  # "wake me with blue light"
        bedroom = request.home.groups.get(next(iter(target.groups), "")) if target else own_bedroom(request)
        return action_of(plain(rewrite("waking_with", rest)), request, draft, bedroom, target)
    if target is None:
        if (room := own_bedroom(request)) is None:
            raise IncompleteError("In which room should I wake you?", _with_target)
        target = Target(label=group_label(room), groups=(room.id,))
    return _checked(sunrise(target, seconds), request)


def sunrise(target: Target, seconds: float = SUNRISE_SECONDS) -> Action:
    def sunlight(level: float, kelvin: float, fade_seconds: float) -> Plan:
        change = Change(power=True, level=level, palette=(white(kelvin),), look="sunrise", fade_seconds=fade_seconds)
        return Plan(steps=(Step(target=target, change=change),))

    said = f"wake you with a sunrise in {target.label}, over {length(seconds)}"
    return Action(sunlight(100, 4000, seconds), said, opening=sunlight(1, 2000, 0))


def own_bedroom(request: Request) -> Group | None:
    bedrooms = [room for room in request.home.rooms if has("bedroom", tidy(room.name))]
    if request.room in bedrooms or not bedrooms:
        return request.room
    main = [room for room in bedrooms if has("main_bedroom", tidy(room.name))] or bedrooms
    return main[0] if len(main) == 1 else None
