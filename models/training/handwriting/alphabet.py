"""The characters that the recogniser is trained to write."""

CROSSED_OUT = "⌧"
ALPHABET = "".join(map(chr, range(32, 127))) + "°µ²³×÷±≤≥πθΔΩ£€" + CROSSED_OUT


def writable(text: str) -> bool:
    return all(character in ALPHABET for character in text)
