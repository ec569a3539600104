"""Where the built-in content is."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the content inside the package; a checkout has it beside it.
IN_A_CHECKOUT = not (PACKAGE / "content").is_dir()
BUILT_IN = (PACKAGE.parent if IN_A_CHECKOUT else PACKAGE) / "content"
