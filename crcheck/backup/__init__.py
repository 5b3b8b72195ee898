"""A whole newsroom in one file, from either database. docs/operations.md has the format."""
