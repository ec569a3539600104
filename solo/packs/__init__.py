"""Content packs: YAML in, validated and frozen objects out, with file and line on errors."""
