import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from solo.packs.home import BUILT_IN
from solo.packs.library import content_files
from solo.packs.schemas import schemas

PUBLISHED = Path(__file__).parents[2] / "docs" / "schemas"
SCHEMAS = schemas()


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_published_schema_is_current(kind):
    assert json.loads((PUBLISHED / f"{kind}.json").read_text()) == SCHEMAS[kind], (
        "run: make schemas"
    )


@pytest.mark.parametrize("kind", sorted(SCHEMAS.keys() - {"pack"}))
def test_a_schema_accepts_real_content_and_refuses_nonsense(kind):
    validator = jsonschema.Draft202012Validator(SCHEMAS[kind])
    for file in list(content_files(BUILT_IN / kind))[:4]:
        validator.validate(yaml.safe_load(file.read_text(encoding="utf-8")))
    assert not validator.is_valid({"mine": {"no_such_key": 1}})
