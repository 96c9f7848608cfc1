"""Why one board of a batch has no answer."""


class BoardError(ValueError):
    """`index` is the first board of the batch that failed. A single board is index 0."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(index, cause)
        self.index = index
        self.cause = cause

    def __str__(self) -> str:
        return f"index {self.index}: {self.cause}"


class InvalidBoardError(BoardError):
    """A value is one that no board has."""


class ContradictionError(BoardError):
    """No layout of mines fits the position, or no moves solve the sliding board."""


class TooHardError(BoardError):
    """There is no exact answer within the time limit. An estimate is never given in its place."""
