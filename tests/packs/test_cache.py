import pickle

from solo.packs.cache import _packed
from solo.packs.library import read_packs


def test_the_cached_content_is_the_content():
    library = read_packs().library
    kept = pickle.loads(_packed(library))
    assert dict(kept.grammar) == library.grammar and kept.fighters == library.fighters
