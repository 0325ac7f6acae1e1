"""A game master's document: two parties, their foes, and an encounter for each."""

from kampfregeln.storage.document import Document
from kampfregeln.storage.entries import Entry
from kampfregeln.storage.schemas.systems import ALL_SCHEMAS
from kampfregeln.storage.writing import stored_text

_ENTRIES = {
    "a": "taladas name=Aldric held=ja lp=40 mu=80 waffe1=Bogen kw1=92 schaden1=2W6",
    "b": "taladas name=Brunhild held=ja lp=46 mu=70 waffe1=Axt fertigkeit1=75",
    "c": "taladas name=Räuber lp=12 mu=40 waffe1=Keule fertigkeit1=45",
    "d": "taladas name=Hauptmann lp=30 mu=65 waffe1=Säbel fertigkeit1=70",
    "e": "reka name=Marcus held=ja bis=3 in=18 waffe=Dreizack:of3 waffe2=arcus fertigkeit2=12",
    "f": "reka name=Gallier bis=2 waffe=sax",
    "1": "ausruestung name=Dreizack of=3",
    "2": f"begegnung name=Überfall kaempfer1={'c' * 12} anzahl1=8 kaempfer2={'d' * 12}",
    "3": f"begegnung name=Furt kaempfer1={'f' * 12} anzahl1=6",
}


def _entry(digit: str, text: str) -> Entry:
    schema, *params = text.split()
    return Entry.of(ALL_SCHEMAS[schema], dict(each.split("=") for each in params), digit * 12)


GROUP = stored_text(Document.of([_entry(*each) for each in _ENTRIES.items()]))
