"""What is left to add of a file, once it is settled which stored parts stay."""

from collections import Counter
from collections.abc import Collection, Iterator

from mavenrank_loaders.read.staging import Staging
from mavenrank_loaders.reconcile.likeness import Novelty, most
from mavenrank_loaders.storage.parts import DebatePart

# In characters: more than a formula of the house.
_SENTENCE = 40


def remainders(
    new: Novelty, kept: Collection[DebatePart], outdated: Collection[DebatePart], staging: Staging
) -> Iterator[DebatePart | None]:
    """Each current offer without the speeches that a kept part has already, or None if none is left."""
    had = Counter(opening for old in kept for opening in old.openings)
    debates = {old.debate for old in kept}
    days = {old.date for old in kept if not new.successor(old)}
    for offer in new.offers:
        if offer in outdated:
            continue
        same_day = bool(days) and (offer.date in days or None in (offer.date, *days))
        lengths = [size for opening, _, size in offer.fingerprints if had[opening]] if had else []
        overlaps = most(len(lengths), offer.size) or max(lengths, default=0) >= _SENTENCE
        if not (overlaps and (same_day or offer.debate in debates)):
            yield offer
            continue
        rest = []
        for speech, opening in zip(staging.speeches(offer.content), offer.openings, strict=True):
            if had[opening]:
                had[opening] -= 1
            else:
                rest.append(speech)
        yield staging.altered(offer, rest) if rest else None
