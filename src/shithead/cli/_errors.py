"""What stops the command early."""

from shithead._model.messages.wording import Wording


class InputError(Exception):
    """The command cannot do what it was asked, for a reason that the user can mend."""

    def __init__(self, text: Wording) -> None:
        super().__init__(text)
        self.text = text  # a player gets it in the game's language


class Terminated(KeyboardInterrupt):
    """SIGTERM came. Like Ctrl-C, it is no bot's fault."""
