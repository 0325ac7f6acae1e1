"""Running a fight, as far as that is the same in every system."""
