"""Made-up copies of the Bundestag's list of members."""

import zipfile

FDP = "Fraktion der Freien Demokratischen Partei"


def institution(name, start="26.10.2021", end="", kind="Fraktion/Gruppe", role="", held=("", "")):
    return (
        f"<INSTITUTION><INSART_LANG>{kind}</INSART_LANG><INS_LANG>{name}</INS_LANG>"
        f"<MDBINS_VON>{start}</MDBINS_VON><MDBINS_BIS>{end}</MDBINS_BIS><FKT_LANG>{role}</FKT_LANG>"
        f"<FKTINS_VON>{held[0]}</FKTINS_VON><FKTINS_BIS>{held[1]}</FKTINS_BIS></INSTITUTION>"
    )


def term(*institutions, number=20, start="26.10.2021", end=""):
    return (
        f"<WAHLPERIODE><WP>{number}</WP><MDBWP_VON>{start}</MDBWP_VON><MDBWP_BIS>{end}</MDBWP_BIS>"
        f"<INSTITUTIONEN>{''.join(institutions)}</INSTITUTIONEN></WAHLPERIODE>"
    )


def member(id, name, *terms, party="FDP", born="07.03.1970"):
    given, surname = name.split()
    return (
        f"<MDB><ID>{id}</ID><NAMEN><NAME><NACHNAME>{surname}</NACHNAME><VORNAME>{given}</VORNAME></NAME></NAMEN>"
        f"<BIOGRAFISCHE_ANGABEN><GEBURTSDATUM>{born}</GEBURTSDATUM><GESCHLECHT>weiblich</GESCHLECHT>"
        "<FAMILIENSTAND>verwitwet</FAMILIENSTAND><RELIGION>mondgläubig</RELIGION><BERUF>Lotsin</BERUF>"
        f"<PARTEI_KURZ>{party}</PARTEI_KURZ><VITA_KURZ>Wuchs am Hafen auf.</VITA_KURZ></BIOGRAFISCHE_ANGABEN>"
        f"<WAHLPERIODEN>{''.join(terms) or term(institution(FDP))}</WAHLPERIODEN></MDB>"
    )


def members_xml(*members, version=1_700_000_000):
    """Each member has a line, from the third on."""
    head = '<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE DOCUMENT SYSTEM "MDB_STAMMDATEN.DTD">'
    return "\n".join([head, f"<DOCUMENT><VERSION>{version}</VERSION>", *members, "</DOCUMENT>"])


def members_zip(folder, *members, version=1_700_000_000):
    folder.mkdir(exist_ok=True)
    with zipfile.ZipFile(path := folder / "MdB-Stammdaten.zip", "w") as archive:
        archive.writestr("MDB_STAMMDATEN.DTD", "<!ELEMENT DOCUMENT (VERSION, MDB+)>\n")
        archive.writestr("MDB_STAMMDATEN.XML", members_xml(*members, version=version))
    return path
