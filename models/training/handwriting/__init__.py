"""The recipe of the handwriting recogniser."""
