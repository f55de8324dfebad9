"""Writes records in the Bundestag's XML. The sitting is made up, and so are its people."""

BERG = ("11000001", "Anna", "Berg", "SPD")
ROOK = ("11000002", "Bo", "Rook", "AfD")
WREN = ("11000003", "Cy", "Wren", "DIE LINKE")
FINCH = ("999990001", "Di", "Finch", "", "Bundesministerin der\n Finanzen")
DEPUTY = ("11000005", "Ed", "Tal", "", "Parl. Staatssekretär bei der Bundesministerin der Finanzen")
CHAIR = "<name>Präsidentin Dr. Eva Stein:</name>"


def label(who, printed=None):
    id, given, surname, party, *office = who
    role = (
        f"<rolle><rolle_lang>{office[0]}</rolle_lang></rolle>" if office else f"<fraktion>{party}</fraktion>"
    )
    printed = printed or f"Dr. {given} {surname}" + (f", {office[0]}" if office else f" ({party})")
    name = f"<name><vorname>{given}</vorname><nachname>{surname}</nachname>{role}</name>"
    return f'<p klasse="redner"><redner id="{id}">{name}</redner>{printed}:</p>'


def p(text, kind="J"):
    return f'<p klasse="{kind}">{text}</p>'


def note(text):
    return f"<kommentar>({text})</kommentar>"


def speech(id, who, *content):
    return f'<rede id="{id}">{label(who)}{"".join(content)}</rede>'


def item(name, *content):
    return f'<tagesordnungspunkt top-id="{name}">{"".join(content)}</tagesordnungspunkt>'


def listed(name, *lines):
    entries = "".join(
        f"<ivz-eintrag><ivz-eintrag-inhalt>{x}</ivz-eintrag-inhalt></ivz-eintrag>" for x in lines
    )
    return f"<ivz-block><ivz-block-titel>{name}:</ivz-block-titel>{entries}</ivz-block>"


def paged(*entries):
    """Lists pages in the contents: each of a speech's id, or of someone who puts a question."""
    lines = (
        f'<xref rid="{what}" pnr="{page}"/>'
        if isinstance(what, str)
        else f'<ivz-eintrag-inhalt><redner id="{what[0]}"/></ivz-eintrag-inhalt><a><seite>{page}</seite></a>'
        for what, page in entries
    )
    return "".join(f"<ivz-eintrag>{line}</ivz-eintrag>" for line in lines)


def record(*items, contents="", annex="", number=7, date="05.03.2024"):
    return f"""<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE dbtplenarprotokoll SYSTEM "dbtplenarprotokoll.dtd">
<dbtplenarprotokoll wahlperiode="21" sitzung-nr="{number}" sitzung-datum="{date}">
<vorspann><inhaltsverzeichnis>{contents}</inhaltsverzeichnis></vorspann>
<sitzungsverlauf><sitzungsbeginn>{CHAIR}{p("Die Sitzung ist eröffnet.")}</sitzungsbeginn>{"".join(items)}
</sitzungsverlauf><anlagen><anlage><anlagen-text>{annex}</anlagen-text></anlage></anlagen>
</dbtplenarprotokoll>"""


FERRIES = item(
    "Tagesordnungspunkt 1",
    p("Ich rufe Punkt 1 auf:"),
    p("Beratung des Antrags der Fraktion der SPD", "T_NaS"),
    speech(
        "ID1",
        BERG,
        p("Die Inseln warten. Wir bauen drei Fähren."),
        note("Beifall bei der SPD – Bo Rook [AfD]: Alles Betrug! – Gegenruf des Abg. Cy Wren [Linke]: Ruhe!"),
        p("Wir senken die Preise für CO<sub>2</sub>-freie Schiffe.<sup>1</sup><fussnote>Anlage 2</fussnote>"),
        note("Zuruf von der LINKEN: Wann denn? – Zuruf des Abg. Bo Rook [AfD] – Flo Still [FDP]: Zu teuer!"),
        CHAIR,
        p("Gestatten Sie eine Zwischenfrage?"),
        note("Bo Rook [AfD]: Endlich!"),
        label(WREN),
        p("Wer bezahlt die Fähren?"),
        label(BERG),
        p("Der Bund."),
        CHAIR,
        p("Das Wort hat die Ministerin."),
    ),
    speech("ID2", FINCH, p("Das Geld ist da."), note("Bo Rook [AfD]: Schulden sind Betrug!")),
    speech("ID3", ROOK, p("Ich halte Fähren für falsch."), note("Di Finch, Bundesministerin: Ach was!")),
    speech("ID4", DEPUTY, p("Die Fähren kommen."), note("Anna Berg [SPD]: Sehr gut!")),
    p("Ich schließe die Aussprache."),
    p("Anna Berg", "AL_Namen"),
)
CONTENTS = listed("Tagesordnungspunkt 1", "Antrag der Fraktion der SPD: Fähren bauen", "Drucksache 21/1")
SITTING = record(FERRIES, contents=CONTENTS, annex=speech("ID9", WREN, p("Nie gesagt.")))
