"""The process's one morphological analyser, loaded on first use."""

import threading
import warnings
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from kiwipiepy import Kiwi

_loading = threading.Lock()


class Morpheme(NamedTuple):
    form: str
    tag: str  # Kiwi's Sejong-style tag: NNG, JKS, VV, EF…
    start: int
    end: int
    is_unknown: bool = False  # not in the dictionary, as most names aren't

    @property
    def is_noun(self) -> bool:
        return self.tag in ("NNG", "NNP", "SL", "SH")

    @property
    def is_grammar(self) -> bool:
        """A particle or an ending."""
        return self.tag[0] in "JE"


@lru_cache(
    maxsize=2048
)  # Copies of a wire story share sentences, and a desk screen rereads its own.
def analyse(text: str) -> tuple[Morpheme, ...]:
    """The morphemes of one normalised sentence or phrase."""
    with _loading:
        kiwi = analyser()
    tokens = kiwi.tokenize(text, z_coda=False)  # that option is for chat spellings such as 했어욥
    return tuple([Morpheme(t.form, t.tag.partition("-")[0], t.start, t.end, t.oov) for t in tokens])


def warm_up() -> None:
    """Load the model now: it stalls every thread for a second or two."""
    analyse("")


@cache
def analyser() -> "Kiwi":
    from kiwipiepy import Kiwi

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", category=DeprecationWarning, message=".*num_workers")
        # Kiwi's worker threads hang after a fork, and its multi-word dictionary costs 190 MB.
        kiwi = Kiwi(num_workers=0, load_multi_dict=False)
    # A narrower search than the default 8: a fifth faster, and one token in 1,000 differs on news.
    kiwi.global_config.cutoff_threshold = 5
    return kiwi
