"""What stops the command early."""


class InputError(Exception):
    """The command cannot do what it was asked, for a reason that the user can mend."""


class Terminated(KeyboardInterrupt):
    """SIGTERM came. Like Ctrl-C, it is no bot's fault."""
