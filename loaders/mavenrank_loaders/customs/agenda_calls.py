"""How a chair calls the next item of the agenda. The phrases are model-labelled."""

import re
from functools import cache

_GAP = r"(?: [^\s.]+| \d+\.){0,4}?"
"""A few words, such as "now" or an ordinal number."""
_YUGOSLAV = rf"(prelazimo|idemo){_GAP} na{_GAP} t[ao]čku|(prelazimo|prelazi se) na razmatranje"
_CALLS = {
    "bg": rf"(преминаваме|пристъпваме|продължаваме){_GAP} (към|със?){_GAP} точка",
    "bs": _YUGOSLAV,
    "ca": rf"el{_GAP} punt de l.ordre del dia és|passem al{_GAP} punt de l.ordre",
    "cs": rf"(dalším|následujícím|prvním) bodem{_GAP} je|(přistoupíme|přistupujeme) k{_GAP} bodu"
    r"|(otevírám|zahajuji projednávání) bodu?",
    "da": rf"det (næste|første|sidste) punkt på dagsordenen{_GAP} er",
    "de": rf"(wir (gelangen|kommen)|(gelangen|kommen) wir){_GAP} zu[mr]?( den| dem)?( \d+\.)?"
    r" ((tagesordnungs|zusatz)punkt|punkte?n? (\d|der tagesordnung)|aktuellen|fragestunde|dringlichen)"
    rf"|ich rufe{_GAP} (tagesordnungs|zusatz)punkt",
    "el": rf"εισερχόμαστε στη{_GAP} (ημερήσια διάταξη|συζήτηση)|θα συζητηθεί{_GAP} με αριθμό",
    "en": rf"the next item( of business| on the agenda)? is|we{_GAP} (move|proceed|come|turn){_GAP} to"
    rf"{_GAP} (agenda item|item (no\.? )?\d|item (on|of) the agenda)",
    "es": rf"(pasamos|vamos){_GAP} al{_GAP} punto{_GAP} del orden del día|siguiente punto del orden del día",
    "et": rf"(tänane|järgmine|läheme|alustame|asume){_GAP} päevakorrapunkt",
    "eu": rf"gai-zerrendako{_GAP} puntua",
    "fi": rf"esitellään päiväjärjestyksen{_GAP} asia|päiväjärjestyksen{_GAP} asiana on",
    "fr": r"l.ordre du jour appelle",
    "gl": rf"pasamos{_GAP} ao{_GAP} punto{_GAP} da orde do día",
    "hr": _YUGOSLAV,
    "hu": r"soron következik|most soron következő napirendi pont",
    "is": r"fyrir er tekið",
    "it": r"l.ordine del giorno reca",
    "lt": rf"(kitas|pirmasis){_GAP} darbotvarkės klausimas|darbotvarkės [\d-]+[a-z]? klausimas",
    "lv": rf"nākamais{_GAP} darba kārtības (jautājums|punkts)|nākamais darba kārtībā",
    "nb": r"sak nr\. \d+ \[",
    "nl": r"aan de orde (is|zijn) (het|de) (?!stemming)",
    "no": r"sak nr\. \d+ \[",
    "pl": rf"(przystępujemy|przechodzimy) do (rozpatrzenia )?punktu{_GAP} porządku",
    "pt": rf"(passamos|vamos passar|vamos entrar){_GAP} (ao|no){_GAP} ponto da{_GAP} (ordem|agenda)",
    "ro": rf"(trecem|intrăm){_GAP} la punctul{_GAP} (de pe|din|al) ordin",
    "ru": rf"переходим к{_GAP} (пункту|вопросу){_GAP} повестки",
    "sk": rf"(ďalším|nasledujúcim) bodom{_GAP} je|pristúpime k{_GAP} (bodu|čítaniu)",
    "sl": rf"prehajamo na{_GAP} točko dnevnega reda",
    "sr": rf"{_YUGOSLAV}|прелазимо на{_GAP} тачку",
    "tr": r"sıra(sın)?da yer alan|gündem dışı \w+ söz",
    "uk": rf"переходимо до (розгляду|наступного питання)|наступне питання{_GAP} порядку денного",
}
_NUMBERED = re.compile(r"\d+\. Punkt|(Punkt|Tagesordnungspunkt) \d+:?")
_RESUMES = re.compile(r"Fortsetzung der Tagesordnung|.{0,40}Verhandlungen über .{0,60}wieder auf(nehmen)?\b")
_SUBJECT = re.compile(r"betreffend (?:ein )?(.+)|^(„.+“)")
_SPONSORS = re.compile(r" de[rs] Abgeordneten .*?Kolleginnen und Kollegen|\s*\(\d+ d\.B\.\)")


def call_in(paragraph: str, language: str) -> str | None:
    """The paragraph from the sentence on in which the chair calls an item, if there is one."""
    pattern = _call(language)
    if not (match := pattern and pattern.search(paragraph)):
        return None
    return paragraph[paragraph.rfind(". ", 0, match.start()) + 1 :].strip()


def is_item_number(paragraph: str) -> bool:
    """Whether the record prints it as the number of an item, above the item's title."""
    return _NUMBERED.fullmatch(paragraph) is not None


def heads_a_vote(heading: str) -> bool:
    """Whether a heading is that of a vote, which ends an item and begins none."""
    return heading.startswith("Abstimmung")


def resumes_agenda(paragraph: str) -> bool:
    """Whether the house returns to the item that urgent business broke into."""
    return _RESUMES.match(paragraph) is not None


def subject_in(paragraph: str) -> str | None:
    """What a heading such as "Dringliche Anfrage" is about, from a paragraph below it."""
    match = _SUBJECT.search(paragraph)
    return match and (match[1] or match[2])


def without_sponsors(title: str) -> str:
    return _SPONSORS.sub("", title)


@cache
def _call(language: str) -> re.Pattern[str] | None:
    return re.compile(rf"\b(?:{_CALLS[language]})", re.IGNORECASE) if language in _CALLS else None
