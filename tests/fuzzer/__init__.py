"""A seeded generator of BASIC programs that always end, and a reducer for those that fail."""
