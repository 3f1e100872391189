"""One measurement beside its baseline."""

from typing import NamedTuple


class Figure(NamedTuple):
    work: str
    measured: float
    against: float
    unit: str
    target: float  # for the ratio
    higher_is_better: bool = False

    def row(self) -> str:
        ratio = self.measured / self.against
        met = ratio >= self.target if self.higher_is_better else ratio <= self.target
        amounts = [f"{value:,.{0 if value >= 100 else 1}f} {self.unit}" for value in (self.measured, self.against)]
        target = f"{'≥' if self.higher_is_better else '≤'} {self.target:g}×"
        return f"| {' | '.join([self.work, *amounts, f'{ratio:.2f}×', target, 'yes' if met else 'NO'])} |"
