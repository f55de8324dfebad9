"""How each language's records note a heckle. The forms are model-labelled."""

from dataclasses import dataclass

from mavenrank_loaders.customs.german import SPELLINGS

_NEVER = "(?!)"
_ACRONYM = r"[A-ZÀ-Þ]{2,}(?:[-/][A-Za-zÀ-ÿ]+)*"


@dataclass(frozen=True)
class Forms:
    """One language's ways to note a heckle, as regular expressions that match whole words."""

    call: str
    """Says that somebody called out: "Zwischenruf", "interjecting"."""
    event: str
    """Opens a note of something that is no heckle: applause, laughter, the bell."""
    voices: str = _NEVER
    """Nameless hecklers, before a colon and their words: "Hon. Members"."""
    member: str = _NEVER
    """Stands before a person's name: "Abg.", "el señor"."""
    minister: str = _NEVER
    """A minister's office, which may stand before the name or after it."""
    party: str = _ACRONYM
    aside: str = _NEVER
    """Says that the heckle is not meant for the speaker."""
    conjunction: str = _NEVER
    declined: bool = False
    """A name after `call` is declined, so that it would not be found among the speakers."""


FORMS = {
    "de": Forms(
        call=r"(?i:(?:zu|zwischen|gegen|bravo|buh|\w+-)rufe?|zwischenbemerkung(?:en)?)|Rufe?(?= bei| und)",
        voices=r"Rufe?",
        event=r"(?:\w+e[rs]? )?(?:Beifall|Heiterkeit|Lachen|Widerspruch|Unruhe)|Glocke de[rs]"
        r"|Unterbrechung von|Schluss(?=:)"
        r"|(?:Der|Die) (?:Redner|Rednerin|Anwesenden)|Das Mikrofon",
        member=r"Abg\.?|Abgeordnete[nr]?",
        minister=r"(?:Bundes|Staats)minister(?:s|in)?|(?:Bundes|Vize)kanzler(?:s|in)?"
        r"|(?:Parl\. )?Staatssekretär(?:s|in)?",
        party="|".join([*SPELLINGS.values(), "CDU", "CSU"]),
        aside=r"(?i:gegenrufe?)|gewandt|in Richtung",
        conjunction="und|sowie",
    ),
    "en": Forms(
        call=r"interjecting|(?:Interjections?|Interruption)(?=\W*$)",
        voices=r"(?i:(?:hon\.?|honourable|opposition|government) (?:members?|senators?)|noble lords)",
        party=rf"Government|Opposition|{_ACRONYM}",
        event=r"(?i:applause|laughter|cheers|crosstalk|inaudible)(?=\W*$| and )",
        member=r"Mr\.?|Mrs\.?|Ms\.?|Miss|Dr\.?|Senator|Sir",
        conjunction="and",
    ),
    "fr": Forms(
        call=r"(?i:exclamations?|protestations?|interruptions?(?= sur))",
        voices=r"(?i:(?:une|des|plusieurs) voix)",
        event=r"(?:\w+ )?(?i:applaudissements|rires|sourires|murmures|brouhaha)|Mêmes mouvements",
        member=r"M\.|MM\.|Mmes?",
        conjunction="et",
    ),
    "nl": Forms(
        call=r"(?i:geroep|interrupties?)",
        event=r"(?i:applaus|geroffel|gelach|hilariteit|rumoer)",
        member=r"[Dd]e heer|[Mm]evrouw",
        conjunction="en",
    ),
    "es": Forms(
        call=r"(?i:protestas|gritos)",
        voices=r"(?i:una? (?:señora? )?(?:diputad[oa]|senadora?|voz)|vari[oa]s señor[ae]s)",
        event=r"(?:\w+ )?(?i:aplausos|risas|rumores)|Pausa",
        member=r"(?:[Ee]l|del) señor|[Ll]a señora",
        conjunction="y",
    ),
    "it": Forms(
        call=r"(?:Commenti|Proteste|Interruzion[ei])(?= d|\W*$)",
        voices=r"(?i:una voce)",
        event=r"(?:\w+ )?(?i:applausi|ilarità|brusio)",
        member=r"senat(?:ore|rice|ori)|deputat[oai]",
        conjunction="e",
    ),
    "pl": Forms(
        call=r"Głosy? z sali",
        event=r"Oklaski|Wesołość|Dzwonek|Poruszenie|Gwar|Rozmowy na sali",
        member=r"Pos(?:eł|łanka)|Senator",
    ),
    "cs": Forms(
        call=r"(?i:hlasy?|výkřiky?|pokřik)(?= z|:|$)",
        event=r"(?i:potlesk|smích|hluk)",
        member=r"Poslan(?:ec|kyně)",
        declined=True,
    ),
    "bg": Forms(
        call=r"(?i:реплик[аи]|възгласи|викове)",
        event=r"(?i:ръкопляскания|смях|оживление|звъни)",
        party=r"[А-Я]{2,}",
        conjunction="и",
    ),
    "is": Forms(call=r"Gripið fram í", event=r"Hlátur|Forseti hringir"),
    "sl": Forms(call=r"(?i:oglašanje (?:iz|v) (?:dvoran[ei]|klopi))", event=r"(?i:aplavz|smeh|nemir)"),
    "hr": Forms(call=r"(?i:upadic[ae])", event=r"(?i:pljesak|smijeh)"),
    "hu": Forms(call=r"(?i:közbeszólás(?:ok)?)", event=r"(?i:taps a|derültség)"),
    "et": Forms(call=r"(?i:vahelehüüe|hääl(?:ed)? saalist|hüüded? saalist)", event=r"Aplaus|Naer saalis"),
    "fi": Forms(call=r"(?i:välihuuto|välihuutoja)", event=r"(?i:naurua|hälinää)"),
    "da": Forms(call=r"(?i:tilråb)", event=r"(?i:munterhed)"),
    "sv": Forms(call=r"(?i:inrop|rop från)", event=r"(?i:applåder|skratt)"),
}
