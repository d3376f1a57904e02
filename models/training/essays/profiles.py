"""The plain measures and hashed terms of essays, as the app itself finds them."""

import base64
import json
import subprocess
from pathlib import Path

import numpy as np
from scipy import sparse

from common.data import ROOT
from essays.corpus import Essay

TERM_PLACES = 2**16


def profiles(essays: list[Essay], folder: Path) -> tuple[np.ndarray, sparse.csr_matrix]:
    """Kept in `folder`, since they take a minute or two to find."""
    measures_file, terms_file = folder / "measures.npy", folder / "terms.npz"
    if not terms_file.exists():
        lines = subprocess.run(
            ["npx", "tsx", "models/training/essays/profiles.ts"],
            input="".join(json.dumps(essay.text) + "\n" for essay in essays).encode(),
            stdout=subprocess.PIPE,
            cwd=ROOT,
            check=True,
        ).stdout.splitlines()
        measures, places, values = (
            [np.frombuffer(base64.b64decode(line.split()[at]), kind) for line in lines]
            for at, kind in enumerate((np.float32, np.uint16, np.float32))
        )
        starts = np.cumsum([0, *map(len, places)])
        terms = (np.concatenate(values), np.concatenate(places), starts)
        np.save(measures_file, measures)
        sparse.save_npz(terms_file, sparse.csr_matrix(terms, (len(essays), TERM_PLACES)), compressed=False)
    return np.load(measures_file), sparse.load_npz(terms_file)
