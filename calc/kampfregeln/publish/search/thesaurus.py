"""Words that players may type for a section and that no page says, not even the glossary."""

from .entry import IndexEntry

EVERYDAY_WORDS = {
    "taladas/#runde": "Ablauf, Kampfablauf",
    "reka/#runde": "Ablauf, Kampfablauf",
    "taladas/reihenfolge/": "zuerst dran, Zugreihenfolge, Erstschlag, Überraschung, Hinterhalt",
    "taladas/kampfwurf/": "Attribute, Eigenschaften, Kraft, Geschick, Geschicklichkeit, Mittelwert",
    "taladas/angriff/": "Nahkampf, treffen, verfehlen, daneben, unterwürfeln, hauen, schlagen",
    "taladas/angriff/#modifikatoren": "erschwert, erleichtert, Zuschlag, Umstände, Dunkelheit",
    "taladas/patzer/#t4": "Crit, Eins, 01, verdoppeln, negativer Zielwert",
    "taladas/patzer/#t5": "00, Doppelnull, Hundert, Fehlschlag, Pech, Waffe fallen lassen, "
    "Waffe verlieren, Waffenbruch, stolpern",
    "taladas/fernkampf/": "Abstand, Meter, weit weg, Schütze, Bogenschießen, Armbrust, Pfeil, "
    "Wurfweite",
    "taladas/gezielter-angriff/": "anvisieren, Kopf, Auge, Hals, Arm, Bein, Schwachstelle",
    "taladas/parade/": "verteidigen, abblocken, abfangen, Schildblock",
    "reka/wuerfel/": "gerade, ungerade, Augenzahl, plus, minus, Probe",
    "reka/wuerfel/#vorsprung": "Wahrscheinlichkeit, Statistik",
    "reka/wuerfel/#krit": "Crit, Pasch, nachwürfeln, weiterwürfeln, Sechser, Fünfer",
    "reka/werte/#r2": "Erfahrung, Erfahrungspunkte, EP, XP, steigern, aufsteigen, Startwerte, "
    "Charakter erstellen, Charaktererschaffung",
    "reka/runde/#r4": "anfangen, zuerst dran, Erstschlag, Zugreihenfolge, Schnelligkeit",
    "reka/runde/#r5": "bewegen, Schritte, Felder, Flucht, flüchten, weglaufen, Rückzug",
    "reka/verteidigung/#r6": "Nahkampf, angreifen, verteidigen, Parade, Gegenangriff, "
    "gleich hoch, Remis",
    "reka/verteidigung/#r7": "entgehen, zur Seite springen, Pfeilhagel, Geschoss abfangen",
    "reka/verteidigung/#r8": "Übermacht, zwei gegen einen, zu zweit, zu dritt, mehrfach, "
    "mehrmals, flankieren, eingekreist",
    "reka/wunden/": "Verwundung, Wundabzug, Wundmalus, bluten, Lebenspunkte, HP",
    "reka/wunden/#schwere-wunde": "töten, besiegt, ohnmächtig, außer Gefecht, Kampfende, KO",
    "reka/ausruestung/": "Inventar, Gegenstände, Items",
    "reka/ausruestung/#waffen": "Waffenliste, Waffentabelle, Waffenwerte",
    "reka/ausruestung/#merkmale": "Zweihänder, Zweihandwaffe, beidhändig, Wurfwaffe, "
    "Waffeneigenschaften",
    "reka/ausruestung/#ruestungen": "Panzer, Kopfschutz",
    "reka/ausruestung/#pugio": "Messer, Stilett",
    "reka/ausruestung/#spatha": "Breitschwert, Reiterschwert",
    "reka/ausruestung/#falcata": "Säbel, Machete, Krummschwert",
    "reka/ausruestung/#breitaxt": "Streitaxt, Zweihandaxt, Beil",
    "reka/ausruestung/#kurze-axt": "Wurfaxt, Handaxt, Beil",
    "reka/ausruestung/#hasta": "Lanze, Spieß, Pike",
    "reka/ausruestung/#keule": "Knüppel, Streitkolben, Hammer",
    "reka/ausruestung/#arcus": "Pfeil und Bogen, Bogenschütze, Langbogen",
    "reka/ausruestung/#funda": "Steinschleuder, Zwille",
    "reka/ausruestung/#faust": "bloße Hände, prügeln, Schlägerei, ringen",
    "reka/ausruestung/#jiujutsu": "Jiu-Jitsu, Ju-Jutsu",
    "reka/ausruestung/#hamata": "Kettenpanzer, Kettenrüstung",
    "reka/ausruestung/#segmentata": "Schienenpanzer, Plattenrüstung",
    "reka/sonderfaelle/#r11": "Reichweitenvorteil, Hellebarde, Schaft abschlagen, durchhacken",
    "reka/sonderfaelle/#r12": "Schild zerschlagen, zertrümmern, zerbrechen, Schildbrecher",
    "reka/sonderfaelle/#r13": "Galopp, galoppieren, Sattel, Reiterei, Reiterkampf, anstürmen",
    "reka/vorschlaege/#v1": "eng, beengt, schmal, Korridor, Brücke, in die Ecke gedrängt",
    "reka/vorschlaege/#v2": "verstecken, Hindernis, Wand, Zinnen, Schießscharte, Barrikade",
    "reka/vorschlaege/#v3": "zurückweichen, zurücktreiben, abdrängen, volle Verteidigung",
    "reka/vorschlaege/#v4": "Schere Stein Papier, Waffendreieck, Waffenvorteil",
    "reka/vorschlaege/#v5": "Waffe wechseln, ungewohnte Waffe, neue Waffe lernen",
    "rechner/vergleich/": "beste Waffe, stärkste Waffe, Waffenwahl, Rangliste",
    "spieltisch/": "Kampftracker, Tracker, Initiativeliste, Kampf leiten, mitzählen",
    "kaempfer/": "Charakter speichern, Helden, Figuren, NSC, Monster, Backup",
    "auslegungen/#rundung": "aufrunden, abrunden, Komma, Nachkommastellen",
    "auslegungen/#umstellen": "Einstellungen, Optionen",
    "quellen/": "Autor, Urheber, Original, Copyright",
    "datenschutz/": "Privatsphäre, DSGVO",
    "offline/": "ohne Internet, kein Netz, WLAN, Flugmodus, Funkloch, App installieren",
}


def add_everyday_words(entries: list[IndexEntry]) -> None:
    for entry in entries:
        if words := EVERYDAY_WORDS.get(entry.url):
            entry.names += words.split(", ")
