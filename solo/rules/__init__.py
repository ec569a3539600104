"""The rules, as step functions over frozen state. No I/O, no English, no content."""
