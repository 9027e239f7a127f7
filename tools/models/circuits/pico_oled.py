"""The reference build is wired as its settings say."""

from ..circuit import Circuit

CIRCUIT = Circuit()
