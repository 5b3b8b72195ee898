"""Django's SQLite backend, able to read on a full disk."""
