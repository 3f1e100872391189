"""The Muon optimiser, which halves the loss that AdamW reaches here in the same time.

PyTorch's own works in bfloat16, which many processors can only emulate.
"""

import torch
from torch import Tensor

MOMENTUM = 0.92
WEIGHT_DECAY = 0.03
# Each row is one Newton-Schulz step, which brings a matrix's singular values nearer to 1.
_STEPS = ((4.08, -6.89, 2.93), (3.95, -6.30, 2.64), (3.74, -5.59, 2.30), (2.88, -3.14, 1.20))


class Muon:
    def __init__(self, matrices: list[Tensor]) -> None:
        self._averages = {matrix: torch.zeros_like(matrix) for matrix in matrices}

    def step(self, rate: float) -> None:
        for matrix, average in self._averages.items():
            assert matrix.grad is not None
            average.lerp_(matrix.grad, 1 - MOMENTUM)
            change = _orthogonalised(matrix.grad.lerp(average, MOMENTUM))
            height, width = matrix.shape
            matrix.data.mul_(1 - rate * WEIGHT_DECAY).sub_(change, alpha=rate * max(1, height / width) ** 0.5)


def _orthogonalised(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / (torch.linalg.norm(matrix) + 1e-7)
    for linear, cubic, quintic in _STEPS:
        square = matrix @ matrix.T
        higher = torch.addmm(square, square, square, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, higher, matrix, beta=linear)
    return matrix
