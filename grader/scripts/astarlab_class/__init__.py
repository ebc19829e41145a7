"""`astarlab class`: runs `astarlab grade` on a whole class. It holds no grading rules."""
