"""What the instructor gets. All of it is made again from the stored outcomes on every run."""
