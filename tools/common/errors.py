"""The one error that the command reports as a line and not as a traceback."""


class UserError(Exception):
    """Something the user can put right. The message is one line: the cause, and what to do."""
