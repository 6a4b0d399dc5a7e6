"""Cuts a prompt into clauses, and finds in each the things and places that it refers to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from audible_world.vocabulary.grammar import grammar
from audible_world.vocabulary.lexicon import Term, look_up
from audible_world.vocabulary.senses import BREAKS, is_audible, is_filler
from audible_world.vocabulary.spelling import split, with_ending
from audible_world.vocabulary.things import things

PREPOSITIONS = ("at", "by", "outside_of", "left_of", "right_of")
_TALKERS = "people talking"


@dataclass(eq=False)
class Referent:
    """A noun, or a verb that stands for one, while what is said of it is gathered."""

    term: Term
    index: int
    """Its position among the terms of its clause."""
    count: int | None = None
    preposition: str | None = None
    """The role of the word that makes it another's landmark, as the fountain is in "a dog by the fountain"."""
    anchor: "Referent | None" = None
    has_verb: bool = False
    cues: dict[str, Any] = field(default_factory=dict)
    """Fields of its `Mention`."""
    denied: bool = False
    silent: bool = False

    def is_a(self, family: str) -> bool:
        return self.term.thing is not None and family in things()[self.term.thing].families

    def become(self, label: str | None) -> None:
        self.term = replace(self.term, thing=label, family=None)


@dataclass(eq=False)
class Clause:
    """The terms between two marks or conjunctions."""

    links: tuple[str, ...]
    """The roles of the marks and conjunctions before it."""
    terms: list[Term]
    referents: list[Referent] = field(default_factory=list)

    @property
    def heads(self) -> list[Referent]:
        """What it is about: its referents but for the landmarks, or else the first of those."""
        return [each for each in self.referents if not each.preposition] or self.referents[:1]

    def has(self, *roles: str) -> bool:
        return any(term.role in roles for term in self.terms)


def read_clauses(terms: Sequence[Term]) -> list[Clause]:
    """Return the clauses of a prompt's settled terms."""
    clauses = list(_cut(terms))
    for previous, clause in zip([None, *clauses], clauses, strict=False):
        _find_nouns(clause)
        _read_verbs(clause, previous)
        _drop_bystanders(clause)
        _find_landmarks(clause)
        _count(clause)
    return clauses


def refined(quality: str, term: Term) -> str | None:
    """Return the thing that has a name of its own for a noun with this quality: a tap that drips, far traffic."""
    phrases = (look_up(split(f"{quality} {noun}")) for noun in (term.text, term.noun))
    return next((phrase.thing for phrase in phrases if phrase and phrase.thing), None)


def _cut(terms: Sequence[Term]) -> Iterator[Clause]:
    links: list[str] = ["."]
    gathered: list[Term] = []
    for term in (*terms, Term("", role=".")):
        if term.role not in BREAKS:
            gathered.append(term)
            continue
        if gathered:
            yield Clause(tuple(links), gathered)
            links, gathered = [], []
        links.append(term.role or ".")


def _find_nouns(clause: Clause) -> None:
    for index, term in enumerate(clause.terms):
        if term.noun:
            clause.referents.append(Referent(term, index))
        elif term.role == "nobody":
            clause.referents.append(Referent(Term(term.text, thing="crowd", family="people"), index, denied=True))


def _read_verbs(clause: Clause, previous: Clause | None) -> None:
    """Let each verb describe its subject, or name the thing that makes its sound where it has none."""
    for index, term in enumerate(clause.terms):
        if not term.verb:
            continue
        is_weak = term.verb in grammar().describing
        subject = _subject(clause, index) or _carried_over(previous, clause, index, is_weak)
        if subject is None or not _takes(subject, term, is_weak):
            if term.sounder and not (subject and is_weak and _is_figurative(subject, term)):
                sounder = replace(term, thing=term.sounder, plural=False)
                clause.referents.append(Referent(sounder, index, has_verb=True))
                clause.referents.sort(key=lambda referent: referent.index)
        else:
            subject.has_verb = True


def _subject(clause: Clause, index: int) -> Referent | None:
    """Return the noun of "barking dog", "the bark of a dog" or "a dog by the gate barks", for the verb at `index`."""
    earlier = [each for each in clause.referents if each.index < index]
    later = next((each for each in clause.referents if each.index > index), None)
    actors = [each for each in earlier if is_audible(each.term) or each.is_a("anyone")]
    if later:
        between = clause.terms[index + 1 : later.index]
        is_adjective = all(is_filler(term) or term.verb for term in between)
        is_quality = bool(between) and between[0].role == "of" and not any(term.role == "at" for term in between)
        if is_quality or (is_adjective and not (actors and actors[-1].index == index - 1)):
            return later
    if actors:
        return next((each for each in reversed(actors) if not _preposition(clause, each)), actors[-1])
    return earlier[-1] if earlier and earlier[-1].index == index - 1 else None


def _carried_over(previous: Clause | None, clause: Clause, index: int, is_weak: bool) -> Referent | None:
    """Return the subject that a verb shares with the clause before: "a kettle whistles and hisses"."""
    if (
        previous is None
        or "." in clause.links
        or not previous.referents
        or not all(map(is_filler, clause.terms[:index]))
    ):
        return None
    subject = previous.heads[-1]
    is_same_kind = clause.terms[index].sounder == subject.term.thing
    can_share = is_audible(subject.term) and not (subject.is_a("anyone") or subject.term.verb or "with" in clause.links)
    return subject if is_same_kind or (is_weak and can_share) else None


def _takes(subject: Referent, verb: Term, is_weak: bool) -> bool:
    """Apply a verb to its subject, and return whether it thereby says all that it has to."""
    if subject.term.noun and (label := refined(with_ending(verb.verb or "", "ing"), subject.term)):
        subject.become(label)
        return True
    if verb.sounder is None or verb.sounder == subject.term.thing:
        return True
    if subject.is_a("anyone"):
        return _takes_as_person(subject, verb.sounder, is_weak)
    if verb.sounder == "sleeper" and is_audible(subject.term):
        subject.silent = verb.verb != "snore"
        return True
    # A verb of its own is a second sound where a worker or a player makes it: "a builder drilling".
    is_second_sound = subject.is_a("tool") and not is_weak and "tool" in things()[verb.sounder].families
    return is_audible(subject.term) and not is_second_sound and not (subject.term.verb and not is_weak)


def _takes_as_person(subject: Referent, sounder: str, is_weak: bool) -> bool:
    """Turn a person into what they are doing: "a man hammering" is a hammer."""
    kinds = things()[sounder].families
    if subject.term.thing == "crowd" and (sounder == _TALKERS or "people" not in kinds):
        return is_weak or sounder == _TALKERS
    if subject.has_verb and subject.term.thing == _TALKERS:
        return is_weak
    if not (is_weak and not {"people", "tool", "music"} & set(kinds) and things()[sounder].habitat != "wall"):
        subject.become(sounder)
    elif sounder in ("door", "saucepan", "frying pan", "coffee machine"):
        subject.become(sounder)
    return True


def _is_figurative(subject: Referent, verb: Term) -> bool:
    """Return whether a verb is only a way of speaking, as in "a buzzing café" or "a flowing dress"."""
    return verb.sounder not in ("forest", "crowd", "dripping water") and subject.term.thing is None


def _drop_bystanders(clause: Clause) -> None:
    """Drop the nouns that are only a part, a product or the player of another: "the engine of a boat"."""
    for first, second in zip(list(clause.referents), clause.referents[1:], strict=False):
        if first not in clause.referents or not (first.term.thing and is_audible(second.term)):
            continue
        between = clause.terms[first.index + 1 : second.index]
        is_direct = not any(term.role in PREPOSITIONS for term in between)
        is_handled = is_direct and any(term.verb in grammar().handling for term in between)
        is_owned = is_direct and any(term.role == "of" for term in between)
        is_inside = any(term.text in ("in", "on") for term in between) and not second.is_a("sea")
        if second.term.noun in grammar().vague and is_direct and is_audible(first.term) and not first.is_a("anyone"):
            first.become(refined(first.term.thing, second.term) or first.term.thing)
            clause.referents.remove(second)
        elif (is_handled and (first.is_a("anyone") or first.is_a("music")) and not first.term.plural) or (
            first.term.noun in grammar().vague and (is_owned or not between or (is_inside and _holds(second, first)))
        ):
            second.has_verb, second.index = True, first.index
            clause.referents.remove(first)


def _holds(whole: Referent, part: Referent) -> bool:
    """Return whether a vague noun is just what is in a thing: water in a fountain, music on a radio."""
    if part.term.thing is None or whole.term.thing is None:
        return False
    return things()[whole.term.thing].habitat == "table" or any(map(whole.is_a, things()[part.term.thing].families))


def _preposition(clause: Clause, referent: Referent) -> str | None:
    """Return the role of the preposition whose object it is."""
    for term in reversed(clause.terms[: referent.index]):
        if term.role in PREPOSITIONS:
            return term.role
        if term.text == "from" and clause.referents[0] is not referent:
            return "at"
        is_adjective = term.role in ("a", "the", "of", "silent", "still") or term.text in ("distant", "nearby")
        if term.time or term.text in ("me", "you", "us", "it") or (term.role and not is_adjective):
            return None
        if term.thing or (term.place and not clause.terms[referent.index - 1].noun):
            return None
    return None


def _find_landmarks(clause: Clause) -> None:
    for referent in clause.referents:
        referent.preposition = _preposition(clause, referent)
    for landmark in clause.referents:
        others = [each for each in clause.referents if each is not landmark and each.term.thing]
        earlier = [each for each in others if each.index < landmark.index]
        head = earlier[-1] if earlier else next((each for each in others if not each.preposition), None)
        if landmark.preposition and head and head.anchor is None and landmark.anchor is not head:
            head.anchor = landmark


def _count(clause: Clause) -> None:
    """Give each noun the number before it."""
    start = 0
    for referent in clause.referents:
        for term in clause.terms[start : referent.index]:
            if term.role in PREPOSITIONS:
                referent.count = None
            elif term.count:
                referent.count = term.count
            elif term.role == "a":
                referent.count = None if referent.term.plural else 1
        if referent.term.thing:
            start = referent.index + 1
        if referent.term.thing == "crowd" and referent.term.plural and (referent.count or 5) < 5:
            referent.become(_TALKERS)
