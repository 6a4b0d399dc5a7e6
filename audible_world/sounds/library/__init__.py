"""A folder of the user's recordings: what is in it, what each is of, and how one becomes a loop."""
