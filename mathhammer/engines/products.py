"""The product of a tall table and a small matrix, on the caller's thread."""

import numpy as np

from mathhammer.plan import Floats

_ON_ONE_THREAD = 2**18  # multiplications
_FEWEST_ROWS = 32  # below which blocks would cost more than threads do


def times(rows: Floats, matrix: Floats) -> Floats:
    """Multiplies in blocks too small for BLAS to wake its threads, which would only slow it."""
    size = max(_FEWEST_ROWS, _ON_ONE_THREAD // matrix.size)
    if len(rows) <= size:
        return np.asarray(rows.dot(matrix))
    product = np.empty((len(rows), matrix.shape[1]))
    for at in range(0, len(rows), size):
        np.matmul(rows[at : at + size], matrix, out=product[at : at + size])
    return product
