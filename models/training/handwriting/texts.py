"""What synthetic lines say: sentences, short answers, numbers, quantities, sums and code."""

import builtins
import keyword
import random
import re
import string
from collections.abc import Sequence

from handwriting.alphabet import ALPHABET, CROSSED_OUT

UNITS = (
    "m cm mm km µm nm g kg mg µg t s ms min h L mL l ml N kN J kJ W kW kWh V mV A mA Ω kΩ Hz kHz Pa kPa atm "
    "mol K °C °F ° % m² cm² km² mm² m³ cm³ dm³ m/s m/s² km/h mph g/cm³ kg/m³ N/m² N/kg mol/L g/mol ft in lb "
    "oz cal eV dB m^2 m/s^2 metres grams seconds degrees litres newtons hours days years"
)
ELEMENTS = "H C N O Na Cl Mg Ca Fe Cu Zn K S P Al He OH"
CODE_WORDS = [*keyword.kwlist, *(name for name in dir(builtins) if name.islower() and name.isalpha())]
CODE_SHAPES = (
    "def N(A):|N(A)|N()|N = V|N = N(A)|N.N(A)|if V O V:|elif V O V:|while V O V:|while N():|if not N():|"
    "for N in range(V):|for N in N:|return V O V|print(A)|N = V O V|N += V|else:|import N|from N import N|"
    "N[V] = V|N = [A]|N = {V: V}|# S|N(A);|K V|K(A)"
)
CODE_OPERATORS = "+ - * / % == != < > <= >= // ** and or"


def pick(choices: str) -> str:
    return random.choice(choices.split())


def digits(count: int) -> str:
    return "".join(random.choices(string.digits, k=count))


def whole(most_digits: int) -> str:
    count = random.randint(1, most_digits)
    zeros = random.randrange(count) if random.random() < 0.3 else 0
    return str(random.randint(count > 1, 9)) + digits(count - 1 - zeros) + "0" * zeros


def number() -> str:
    sign = "-" if random.random() < 0.12 else ""
    decimal = f"{random.choice(['0', whole(1), whole(3)])}{pick('. . . . ,')}{digits(random.randint(1, 3))}"
    power = f"{whole(1)}.{digits(2)}{random.choice(['×', ' × '])}10{pick('² ³ ^5 ^8 ^-3 ^-6 ^23 -³')}"
    return sign + random.choices([whole(4), decimal, f"{whole(2)}/{whole(2)}", power], [9, 9, 1.5, 0.7])[0]


def digit_string() -> str:
    if random.random() < 0.15:
        return digits(random.randint(1, 10))
    amount = f"{int(whole(7)):,}".replace(",", random.choice(["", "", "", ".", ",", " "]))
    return amount + (pick(". - .- =") if random.random() < 0.2 else "")


def quantity() -> str:
    value = number() + (f" ± {whole(1)}" if random.random() < 0.04 else "")
    if random.random() < 0.08:
        return pick("$ £ €") + value
    unit = random.choice(["", " ", " "]) + pick(UNITS) if random.random() < 0.75 else ""
    return (f"{pick('x y v F E A V m t d a θ ΔT R')} = " if random.random() < 0.15 else "") + value + unit


def calculation() -> str:
    def term() -> str:
        power = f"{whole(1)}{pick('x x y a b n π r')}{random.choice(['', '', '²', '³'])}"
        return random.choices([number(), power, f"({pick('x y a n')}{pick('+ -')}{whole(2)})"], [5, 3, 1])[0]

    parts = [term()]
    for _ in range(random.randint(1, 2)):
        parts += [pick("+ + - - × × ÷ /"), term()]
    return random.choice(["", " ", " "]).join([*parts, pick("= = = = = < > ≤ ≥"), number()])


def formula() -> str:
    return "".join(pick(ELEMENTS) + random.choice(["", "", *"2234"]) for _ in range(random.randint(1, 3)))


def scramble() -> str:
    """Nothing here can be guessed, so the recogniser must look."""
    letters = random.choice([string.ascii_lowercase, string.ascii_letters, ALPHABET[1:].strip(CROSSED_OUT)])
    return " ".join(
        "".join(random.choices(letters, k=random.randint(1, 7))) for _ in range(random.randint(1, 4))
    )


def misspelt(word: str) -> str:
    """The recogniser must keep a pupil's slips."""
    at, letter = random.randrange(len(word)), random.choice("aeiouaeioucklnrst")
    return word[:at] + random.choice(["", letter, word[at] * 2, word[at] + letter]) + word[at + 1 :]


class Texts:
    def __init__(self, sentences: Sequence[str]) -> None:
        self.sentences = sentences

    def phrase(self, most_words: int) -> str:
        words = random.choice(self.sentences).split()
        start = random.choice([0, random.randrange(len(words))])
        chosen = words[start : start + most_words]
        text = " ".join(misspelt(w) if len(w) > 3 and random.random() < 0.15 else w for w in chosen)
        return random.choices([text, text.upper(), text.title(), text.capitalize()], [86, 5, 4, 5])[0]

    def word(self) -> str:
        words = re.findall("[a-z]+", random.choice(self.sentences).lower())
        return random.choice(words or ["x"])

    def code(self) -> str:
        def name() -> str:
            return "_".join(self.word() for _ in range(random.choice([1, 1, 1, 2, 2, 3])))

        def value() -> str:
            return random.choice([name(), name(), pick("i j n x y"), whole(2), f'"{self.phrase(2)}"'])

        fillers = {
            "N": name,
            "V": value,
            "A": lambda: ", ".join(value() for _ in range(random.randint(0, 2))),
            "O": lambda: pick(CODE_OPERATORS),
            "S": lambda: self.phrase(5),
            "K": lambda: random.choice(CODE_WORDS),
        }
        return re.sub("[NVAOSK]", lambda slot: fillers[slot[0]](), random.choice(CODE_SHAPES.split("|")))

    def wordy(self) -> str:
        kinds = [
            (36, lambda: self.phrase(random.randint(4, 10))),
            (28, lambda: self.phrase(random.randint(1, 3))),
            (22, self.code),
            (7, scramble),
            (5, lambda: f"{self.phrase(3)} {quantity()}"),
            (2, lambda: f"{pick('1. 2) 3. a) b) (c) -')} {self.phrase(4)}"),
        ]
        return random.choices([make for _, make in kinds], [share for share, _ in kinds])[0]()

    def numeric(self) -> str:
        return random.choices([digit_string, quantity, calculation, formula], [48, 38, 11, 3])[0]()
