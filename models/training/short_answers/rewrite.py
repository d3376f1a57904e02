"""Small changes to a text, of the kinds that turn a right answer wrong or leave it right."""

import re
from collections.abc import Callable
from random import Random

Rewrite = Callable[[str, Random], str]

OPPOSITES = """more/less higher/lower high/low faster/slower fast/slow increases/decreases increase/decrease
bigger/smaller larger/smaller longer/shorter long/short hot/cold hotter/colder warmer/cooler open/closed
positive/negative same/different before/after up/down in/out inside/outside on/off heavier/lighter
most/least always/never all/some attract/repel stronger/weaker gains/loses rises/falls first/last
solid/liquid harder/softer thicker/thinner above/below can/cannot yes/no with/without many/few"""
OPPOSITE = {a: b for pair in OPPOSITES.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
LINKS = "into to from than by causes cause because eat eats before after around becomes makes through".split()
SMALL_WORDS = {
    *"""a an the is are was were be it its they their this that of and or in on at for with as will would can
    has have had do does not no so more less i you he she we""".split(),
    *LINKS,
}
VERB = re.compile(r"\b(is|are|was|were|will|would|can|could|does|do|did|has|have|should|must)\b", re.I)
NEGATION = re.compile(r" not\b|n't\b|\bno |\bnever ", re.I)
CLAUSE_END = re.compile(r"(?<=[.;,])\s+|\s+(?=(?:and|because|so|but|while|which)\b)")


def bare(word: str) -> str:
    return word.lower().strip(".,;:!?")


def negate(text: str, chance: Random) -> str:
    if NEGATION.search(text):
        return NEGATION.sub("", text.replace("can't", "cann't").replace("won't", "willn't"), count=1)
    verbs = list(VERB.finditer(text))
    if not verbs:
        return f"not {text}"
    end = chance.choice(verbs).end()
    return f"{text[:end]} not{text[end:]}"


def oppose(text: str, chance: Random, most: int = 2) -> str:
    words = text.split()
    places = [place for place, word in enumerate(words) if bare(word) in OPPOSITE]
    for place in chance.sample(places, min(len(places), chance.choice((1, 1, most)))):
        words[place] = OPPOSITE[bare(words[place])]
    return " ".join(words)


def swap_roles(text: str, chance: Random) -> str:
    """Exchanges a word from before a linking word with one from after it."""
    words = text.split()
    content = [place for place, word in enumerate(words) if bare(word) not in SMALL_WORDS]
    links = [place for place, word in enumerate(words) if word in LINKS] or content[1:-1]
    if links:
        link = chance.choice(links)
        before, after = [p for p in content if p < link], [p for p in content if p > link]
        if before and after:
            left, right = chance.choice((before[0], *before[-2:])), chance.choice((after[0], after[-1]))
            words[left], words[right] = bare(words[right]), bare(words[left])
    return " ".join(words)


def change_number(text: str, chance: Random) -> str:
    def other(found: re.Match[str]) -> str:
        return str(chance.choice((int(found[0]) + chance.randint(1, 9), 10 * int(found[0]) + 10)))

    return re.sub(r"\d+", other, text, count=1)


def keep_part(text: str, chance: Random) -> str:
    clauses = CLAUSE_END.split(text)
    if len(clauses) > 1:
        clauses.pop(chance.randrange(len(clauses)))
        return " ".join(clauses)
    words = text.split()
    start = chance.randrange(len(words) or 1)
    return " ".join(words[start : start + chance.randint(2, 6)])


def misspell(text: str, chance: Random) -> str:
    def slip(word: str) -> str:
        if len(word) < 5 or not word.isalpha() or chance.random() > 0.3:
            return word
        at = chance.randrange(1, len(word) - 1)
        middle = chance.choice((word[at + 1], word[at + 1] + word[at], word[at] + word[at : at + 2]))
        if word[at] in "aeiou" and chance.random() < 0.5:
            middle = chance.choice("aeiou") + word[at + 1]
        return word[:at] + middle + word[at + 2 :]

    return " ".join(map(slip, text.split()))


def abridge(text: str, chance: Random) -> str:
    return " ".join(word for word in text.split() if bare(word) not in ("a", "an", "the", "is", "are"))


def heap(text: str, chance: Random) -> str:
    words = [bare(word) for word in text.split() if bare(word) not in SMALL_WORDS]
    return " ".join(chance.sample(words, len(words)))


REWRITES: tuple[Rewrite, ...] = (
    *(negate, oppose, oppose, swap_roles, swap_roles, change_number),
    *(keep_part, keep_part, misspell, abridge),
)
