"""Generated sentences in the style of pupils' answers. The patterns are model-written."""

import random
import re

from common.data import Row

# <slot> is filled from SLOTS, and [brackets] mark a quantity.
SLOTS = {
    "thing": "rod|table|pencil|rope|wire|box|leaf|plant|shelf|nail|book|ramp|spring|string|tree|pipe|"
    "screen|worm",
    "things": "apples|marbles|pupils|cells|legs|chromosomes|electrons|protons|sides|seeds|coins|birds|"
    "atoms|planets|chambers|states|senators|bones|eggs|washers|swings|people|faces|books|goats|nodes|"
    "bits of paper",
    "place": "the box|the bag|the class|each row|the jar|the outer shell|total|all|a pack|my group|"
    "the nucleus|every cell|the first set|our school|it|there|each|the tank|that pile|a row|stock|both|"
    "front|line",
    "other": "hers|mine|ours|this|these|those|some|one|two|our|his|her|their|your|an|any|most|other|many|"
    "science|maths|March|Kenya|India|water|air|humans|common|number|between|which|half|order|pairs",
    "size": "long|wide|tall|high|deep|thick|across|in length|in diameter|from the wall|away|apart|longer|"
    "of rain",
    "measure": "answer|result|total|mass|length|speed|area|mean|ratio|value|force|current|pH|probability|"
    "mode|gradient|sum|difference|density|time|height|atomic number|valency|charge|voltage|remainder|"
    "volume|range",
    "is": "is|was|=|is about|equals|would be|will be|comes to|is equal to|must be|is only|:|is roughly|"
    "becomes",
    "name": "question|Question|Q|figure|Fig.|table|step|page|part|bulb|terminal|switch|diagram|trial|"
    "beaker|sample|chapter|group|class|room|test tube|circuit|experiment|option|paragraph|exercise|No.|"
    "plant|cup|day|test",
    "so": "||||so |I think |because |Therefore |and |then |it means |Ans: |we found that |yes, |but |I know ",
    "end": "|||.|.|.| because it is heavier.| as shown.|, I think| in the end.| so it floats| at first|!",
    "letter": "m|m|m|g|g|s|s|N|N|J|W|V|A|A|K|L|l|h|C|F|M|T|t|H|bar|moles|cups|mi|ha",
    "unit": "cm|kg|m/s|km|mL|minutes|°C|%|metres|kg/m³|newtons|hours|volts|grams",
    "x": "x|y|n|a|F|v|m|I|R|t|d|k|E|P",
    "op": "+|-|×|x|*|/|÷",
    "element": "H|C|N|S|F|K",
    "word": "two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|twenty-five|forty six|a hundred|zero",
    "verb": "has|have|needs|got|counted|makes|used|lost|contains|found|gave|added|takes|shares|weighs|"
    "measured",
    "who": "it|she|he|we|they|I|the atom|a spider|the farmer|each cell|the heart|a cube|the class|you|Earth",
    "sum": "[<n>] <op> [<n>]|[<q>] <op> [<q>]|[<n>]<op>[<n>]|([<n>] <op> [<n>]) <op> [<n>]",
    "q": "<n> <letter>|<n><letter>|<n> <unit>",
    "any": "<n>|<n>|<q>|<q>|<word>|-<n>|<d>/<d>|<n> to <n>|<n> ± <d>|<d> x 10^<d>|<word> <letter>",
}

PATTERNS = """
[<any>]
[<any>]<end>
<so>[<any>]<end>
<so>the <measure> <is> [<any>]<end>
<so>the <measure> of the <thing> <is> [<any>]<end>
<so><x> = [<any>]
<x> = <sum> = [<any>]
<sum> = [<any>]<end>
[<any>] or [<any>]
<so><who> <verb> [<any>]<end>
<so><who> <verb> [<n>] <things><end>
<so><who> <verb> [<word>] <things> and [<n>] <things><end>
<so><who> <verb> [one] <thing><end>
<so><who> <verb> [half] of the <things>
<so>there are [<n>] in <place><end>
<so>there are [<word>] in <place><end>
<so><who> <verb> [<n>] in <place> and [<n>] in <place><end>
[<n>] in <place>
[<d>] in [<n>] <things> <verb> it
<so>the <measure> <is> [<d>] in [<n>]<end>
<so>only [<d>] in <place>
<so><who> <verb> [<n>] in <other><end>
<so><who> <verb> [<d>] in <other> <things><end>
<so>the <thing> <is> [<n> in] <size><end>
<so>the <thing> <is> [<n> in]<end>
<so>a [<n> in] <thing> <verb> [<any>]
[<n> in] <size>
[<n> in]
[<d> ft <d> in] <size>
<so><who> <verb> [<n>] <things> in [<n>] <things><end>
<so>it is [<d>]-fold
<so><who> <verb> it at pH [<d>.<d>]<end>
<so>a [<n>-m] <thing> <verb> [<any>]
<so>the <thing> <is> [<d>"]<end>
[<n> in] by [<n> in]
<so>the <thing> <is> [<n> m] <size><end>
<so>the <thing> moved [<q>] in [<n> s]<end>
a [<q>] <thing> <verb> [<q>]<end>
<so>the current <is> [<n> A]<end>
<so><who> <verb> [<n>] a day<end>
<so><who> <verb> [<d>] <element> atoms<end>
<name> <d>
<so>in <name> <d> the <measure> <is> [<any>]<end>
<name> <d>: [<any>]
<name> <d> <verb> [<n>] <things><end>
<name> <d> and <name> <d> are the same<end>
<so><name> <d> is connected to <name> <d><end>
see <name> <d>a<end>
<so><who> <verb> [<n>] on <name> <d><end>
<d>) the <measure> <is> [<any>]
<d>. <so><who> <verb> [<any>]<end>
(<d>) [<any>]
<so><who> <verb> [<q>] of CO2 and H2O<end>
<so>the one in <place> is bigger<end>
<so>no one <verb> the other one<end>
<so>one of the <things> <verb> it<end>
<so>it was the <d>th <thing><end>
<so><who> <verb> it in <year><end>
<so>in the <decade>s <who> <verb> [<n>] <things>
<so>we met at <d> pm<end>
<so>COVID-19 and vitamin B12 <verb> [<n>] <things>
""".strip().splitlines()


def number(chance: random.Random) -> str:
    whole = chance.randrange(10 ** chance.choice([1, 1, 1, 2, 2, 2, 3, 3, 4, 6]))
    if 1500 <= whole < 2100:
        return f"{whole:,}"
    decimals = f"{chance.choice('....,')}{chance.randrange(10 ** chance.randint(1, 2))}"
    return chance.choice([f"{whole}", f"{whole}", f"{whole:,}", f"{whole % 1000}{decimals}"])


def filled(pattern: str, chance: random.Random) -> str:
    drawn = {
        "n": lambda: number(chance),
        "d": lambda: str(chance.randint(1, 12)),
        "year": lambda: str(chance.randint(1500, 2030)),
        "decade": lambda: str(chance.randrange(1900, 2030, 10)),
    }

    def fill(slot: re.Match[str]) -> str:
        name = slot[1]
        return drawn[name]() if name in drawn else filled(chance.choice(SLOTS[name].split("|")), chance)

    return re.sub(r"<(\w+)>", fill, pattern)


def school_rows(count: int, seed: int) -> list[Row]:
    chance = random.Random(seed)
    rows = []
    for _ in range(count):
        sentences = [filled(chance.choice(PATTERNS), chance) for _ in range(chance.choice([1, 1, 1, 2, 3]))]
        marked = chance.choice([". ", "\n", ", and "]).join(
            each[0].upper() + each[1:] if chance.random() < 0.5 else each for each in sentences
        )
        text, quantities = "", []
        for index, part in enumerate(re.split(r"[\[\]]", marked)):
            if index % 2:
                quantities.append({"start": len(text), "end": len(text) + len(part)})
            text += part
        rows.append({"text": text, "lang": "en", "quantities": quantities})
    return rows
