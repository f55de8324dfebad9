"""How each language's parliaments pass the floor on. The phrases are model-labelled."""

from dataclasses import dataclass

_NEVER = "(?!)"


@dataclass(frozen=True)
class Customs:
    """One language's phrases, as regular expressions that are matched against lower-case text."""

    hands_over: str = _NEVER
    """Closes a turn that passes the floor on, or gives it up."""
    lets_in: str = _NEVER
    """Asks for an interruption, or allows one."""
    opens: str = _NEVER
    """Opens a speech."""
    aside: str = _NEVER
    """Opens a turn that is addressed to the chair, and is no part of the debate."""
    chair_calls_interrupters: bool = False
    """Interruptions go through the chair, and questions to a minister at the lectern count among them."""


_CUSTOMS = {
    "nl": Customs(
        hands_over=r"het woord|termijn|volgende spreker|(eerste|laatste) spreker"
        r"|luisteren naar|schors|heropen",
        lets_in=r"interruptie|vraag (van|voor u)|vervolgvraag|persoonlijk feit|punt van orde",
        opens=r"(dank|bedankt|hartelijk|veel dank|goede).{0,25}voorzitter|(\w+ de )?voorzitter[.,]",
        chair_calls_interrupters=True,
    ),
    "en": Customs(
        hands_over=r"\bi (now )?call (?!on|for|up)|is recognized|recognizes the|yield (the floor|back)"
        r"|reserve (the|my) (balance|remainder|time)|absence of a quorum"
        r"|commend (this|the|my) \w+ to the house"
        r"|\byield (?!for)[^.?]{0,60}\b(minutes?|seconds|time)\b(?![^.]*\?)|for yielding (me|\w* ?time)",
        lets_in=r"(?<!not )\bgiv(e|ing) way|\b(will|would|could|if) (the|my) [^.?]{0,60}\byield\b"
        r"|yield for (a|an|one) |(happy|glad|pleased) to yield\.",
        opens=r"(it is|what) a (\w+ )?(pleasure|privilege|honour) to (follow|serve|speak)|i rise"
        r"|(mr\.|madam) (speaker|president|chairman), i (rise|yield myself)",
        aside=r"(on a|further to th\w+) point of order"
        r"|.{0,30}(parliamentary inquiry|how much time|i move to (lay|reconsider)|the yeas and nays)",
    ),
    "de": Customs(
        hands_over=r"das wort|nächste[rn]? redner|spricht (jetzt|nun|als)",
        lets_in=r"zwischenfrage|zwischenbemerkung|(gestatten|erlauben) sie eine",
        opens=r"(sehr geehrte[r]? |verehrte[r]? )?(herr|frau) (\w*präsident)",
    ),
    "fr": Customs(hands_over=r"la parole est à|vous avez la parole", lets_in=r"vous interrompre"),
}


def customs_of(language: str) -> Customs:
    """The phrases of a language. Without any, the floor goes by the order and length of turns alone."""
    return _CUSTOMS.get(language, Customs())
