"""What a generator is told when it is asked again."""

from dataclasses import dataclass

from tilsit.domain.result import Result

# The request is in English, and a model tends to reply in the language of the last message.
WRITE_AGAIN = (
    "Write your answer to my last question again, in the language that it called for. "
    "Don't mention this review."
)
GO_ON = (
    "I have seen your answer only as far as it stands above. Go on from there, "
    "in the same language, without repeating it. Don't mention this review."
)


@dataclass(frozen=True)
class Retry:
    """A request for better words. The generator must take no action for it.

    `released` is the text that the user has already seen, from which a stream goes on. `draft` is
    the text that was withheld, and `result` the verdict on it.
    """

    attempt: int
    feedback: str
    released: str
    draft: str
    result: Result

    @property
    def request(self) -> str:
        """The feedback, and what to do about it."""
        return f"{self.feedback}\n\n{GO_ON if self.released else WRITE_AGAIN}"

    @property
    def messages(self) -> list[dict[str, str]]:
        """To append to the conversation.

        The request is a user's turn, since several providers take system messages only at the
        start. Some refuse an empty message too.
        """
        said = self.released or self.draft
        answered = [{"role": "assistant", "content": said}] if said.strip() else []
        return [*answered, {"role": "user", "content": self.request}]
