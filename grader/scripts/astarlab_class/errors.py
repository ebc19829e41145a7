class InputError(Exception):
    """Something that the instructor gave is wrong: exit 2."""


class UnreadableError(Exception):
    """One student's files cannot be read. The rest of the class goes on."""


class GraderError(Exception):
    """The grader or its machine cannot go on: exit 3."""
