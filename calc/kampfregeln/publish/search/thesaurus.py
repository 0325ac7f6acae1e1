"""Lists words that players may type for a section and that no page says, not even the glossary."""

from .entry import IndexEntry

EVERYDAY_WORDS = {
    "#vergleich": "Unterschied der Systeme, welches System",
    "#marken": "Marken, Legende, offiziell, Regel teilen",
    "taladas/#runde": "Ablauf, Kampfablauf",
    "taladas/#luecken": "Waffenschaden, Schadenswürfel, Angriffe pro Runde, Schadenstabelle, "
    "Waffentabelle Taladas",
    "taladas/#vorbereitung": "welche Würfel, Zehnerwürfel, W10",
    "taladas/reihenfolge/": "zuerst dran, Zugreihenfolge, Erstschlag, gleich mutig, mutiger, feige",
    "taladas/reihenfolge/#frei": "Reihenfolge weglassen, freie Reihenfolge, durcheinander",
    "taladas/kampfwurf/": "Attribute, Eigenschaften, Kraft, Geschick, Geschicklichkeit, "
    "Mittelwert, KW über 100",
    "taladas/angriff/": "Nahkampf, treffen, verfehlen, daneben, unterwürfeln, hauen, schlagen, "
    "Zielwert berechnen, genau getroffen, drunter oder drüber, hoch oder niedrig",
    "taladas/angriff/#modifikatoren": "erschwert, erleichtert, Zuschlag, Umstände, Sicht",
    "taladas/angriff/#rp": "Verteidigungswurf, Gegner würfelt, Rüstung Taladas",
    "taladas/patzer/#t4": "Crit, Eins, 01, verdoppeln, negativer Zielwert, Zielwert minus, "
    "Zielwert unter null, Mindestchance, aussichtslos, Glückswurf",
    "taladas/patzer/#t5": "00, Doppelnull, Hundert, Fehlschlag, Pech, Waffe fallen lassen, "
    "Waffe verlieren, Waffenbruch, stolpern, vergeigt, Waffe zerbricht, "
    "sich selbst treffen",
    "taladas/fernkampf/": "Abstand, Meter, weit weg, Schütze, Bogenschießen, Pfeil, "
    "Wurfweite, Reichweitentabelle, maximale Reichweite, Wurfmesser, Abzug für Entfernung",
    "taladas/gezielter-angriff/": "anvisieren, Kopf, Auge, Hals, Arm, Bein, Schwachstelle, Hand, "
    "Knie, Ohr, Kehle, Trefferzonen",
    "taladas/gezielter-angriff/#schaden": "Schaden beim Zielen, gezielter Schaden",
    "taladas/parade/": "wie oft parieren, verteidigen, abblocken, abfangen, Schildblock, "
    "Parade kostet Aktion, Parade ansagen, Angriff verbraucht, Parade mit Schild",
    "reka/#runde": "Ablauf, Kampfablauf",
    "reka/wuerfel/": "gerade, ungerade, Augenzahl, plus, minus, Probe, Würfel lesen, "
    "negativ würfeln",
    "reka/wuerfel/#vorsprung": "Wahrscheinlichkeit, Statistik, wie oft treffen, Punkte besser, "
    "OF gegen DF",
    "reka/wuerfel/#krit": "Crit, Pasch, nachwürfeln, weiterwürfeln, Sechser, Fünfer, zweimal, "
    "dreimal, hintereinander",
    "reka/werte/#r2": "Erfahrung, Erfahrungspunkte, EP, XP, steigern, aufsteigen, Startwerte, "
    "Charakter erstellen, Charaktererschaffung, normale Werte, Standardwerte",
    "reka/werte/#r3": "Angriffswert berechnen, Fertigkeitsliste, Kampffertigkeiten",
    "reka/runde/#r4": "anfangen, zuerst dran, Erstschlag, Zugreihenfolge, Schnelligkeit, "
    "Initiative würfeln, jede Runde neu, gleiche Initiative, Pfeil aufgelegt, gespannter Bogen",
    "reka/runde/#r5": "wie weit komme ich, bewegen, Schritte, Felder, Flucht, flüchten, "
    "weglaufen, Rückzug, Laufweite, Bewegungsweite, Geschwindigkeit, laufen und angreifen",
    "reka/runde/#rennende": "fliehenden Gegner treffen, Gegner läuft weg, von hinten, Routine, "
    "anspruchsvoll",
    "reka/verteidigung/#r6": "Nahkampf, angreifen, verteidigen, Parade, Gegenangriff, "
    "gleich hoch, beide gleich, Remis, Schaden ausrechnen, Angriff würfeln",
    "reka/verteidigung/#r7": "entgehen, zur Seite springen, Pfeilhagel, Geschoss abfangen, "
    "Ausweichen misslingt, Konter nach Ausweichen, Pfeil abwehren, Schild gegen Pfeile",
    "reka/verteidigung/#r8": "Übermacht, mehrfach, "
    "wie oft ausweichen, wie oft abwehren, mehrmals, eingekreist, gleichzeitig, "
    "Gegner greifen an, Minderheit, zweite Abwehr, dritter Angriff, Gruppe, Horde",
    "reka/wunden/": "Verwundung, Wundabzug, Wundmalus, Lebenspunkte, HP, wann verletzt, "
    "Schaden wird Wunde, Wunden stapeln",
    "reka/wunden/#schwere-wunde": "töten, besiegt, ohnmächtig, außer Gefecht, Kampfende, KO, "
    "Wunden aushalten",
    "reka/wunden/#ruestung": "was bringt Rüstung, Rüstungsschutz",
    "reka/taktik/#waffen": "beste Waffe",
    "reka/taktik/#verteidigung": "lieber abwehren, lieber ausweichen, beste Verteidigung",
    "reka/taktik/#unterlegen": "beste Rüstung, schlechte Waffe, nutzlos",
    "reka/taktik/#schilde": "bester Schild, Schild nehmen, Schild wählen",
    "reka/ausruestung/": "Inventar, Gegenstände, Items",
    "reka/ausruestung/#waffen": "Waffenliste, Waffentabelle, Waffenwerte",
    "reka/ausruestung/#merkmale": "jede Runde schießen, Zweihänder, Zweihandwaffe, beidhändig, "
    "Wurfwaffe, Waffeneigenschaften",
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
    "reka/ausruestung/#faust": "bloße Hände, prügeln, Schlägerei",
    "reka/ausruestung/#jiujutsu": "Jiu-Jitsu, Ju-Jutsu",
    "reka/ausruestung/#scutum": "großer Schild, Legionärsschild",
    "reka/ausruestung/#pugnum": "kleiner Schild, Buckler",
    "reka/ausruestung/#hamata": "Kettenpanzer, Kettenrüstung",
    "reka/ausruestung/#segmentata": "Schienenpanzer, Plattenrüstung",
    "reka/ausruestung/#pilum": "Wurfspieß, Speer werfen",
    "reka/ausruestung/#squamata": "Schuppenrüstung",
    "reka/ausruestung/#falx": "Sichel",
    "reka/ausruestung/#stile": "Kampfkunst, Martial Arts",
    "reka/sonderfaelle/#r11": "Reichweitenvorteil, Hellebarde, Schaft abschlagen, durchhacken, "
    "Speer durchhauen, Speer kontern, gegen Speer",
    "reka/sonderfaelle/#r12": "Schild zerschlagen, zertrümmern, zerbrechen, Schildbrecher, "
    "Axt gegen Schild",
    "reka/sonderfaelle/#r13": "Galopp, galoppieren, Sattel, Reiterei, Reiterkampf, anstürmen, "
    "Reiter angreifen, Reiterbonus, Speer gegen Reiter",
    "reka/vorschlaege/#v1": "eng, beengt, schmal, Korridor, Brücke, in die Ecke gedrängt, "
    "kein Platz, Höhle, Türrahmen, Treppe",
    "reka/vorschlaege/#v2": "verstecken, Hindernis, Wand, Zinnen, Schießscharte, Barrikade, "
    "nur Kopf frei, Baum, Fenster, Tisch, halbe Deckung",
    "reka/vorschlaege/#v3": "zurückweichen, zurücktreiben, abdrängen, volle Verteidigung, "
    "Angriff nach Ausweichen",
    "reka/vorschlaege/#v4": "Schere Stein Papier, Waffendreieck, Waffenvorteil",
    "reka/vorschlaege/#v5": "Waffe wechseln, ungewohnte Waffe, neue Waffe lernen",
    "rechner/vergleich/": "beste Waffe, stärkste Waffe, Waffenwahl, Rangliste",
    "rechner/duell/": "wer gewinnt, Zweikampf",
    "rechner/gefecht/": "Begegnung zu schwer, zu tödlich, Gruppenkampf, Massenkampf, Simulation, "
    "Balancing, Encounter, TPK",
    "rechner/treffer/": "Trefferwahrscheinlichkeit",
    "rechner/#hinweise": "Ergebnis teilen, Link schicken, QR-Code",
    "spieltisch/": "Kampftracker, Tracker, Initiativeliste, Kampf leiten, mitzählen",
    "spieltisch/#anleitung": "zurücknehmen, rückgängig, Display bleibt an",
    "spieltisch/#seiten": "Parteien, Teams, Verbündete",
    "spieltisch/#schaden": "Lebenspunkte eintragen",
    "spieltisch/#naechster-kampf": "Rast, ausruhen, altes Protokoll, Archiv",
    "spieltisch/#eingreifen": "Verstärkung, Gegner kommt dazu, Nachzügler, korrigieren",
    "spieltisch/#reka": "Waffe wechseln, Waffe aufheben, Verteidigung beim Anlauf",
    "kaempfer/": "Charakter speichern, Helden, Figuren, NSC, Monster, Backup",
    "kaempfer/#sichern": "neues Gerät, übertragen, umziehen, Daten weg, Backup",
    "kaempfer/#runde": "Runde teilen, Hausregeln teilen, Gruppenlink, alle Spieler",
    "kaempfer/#begegnungen": "Encounter, Gegnergruppe, Kampf vorbereiten",
    "kaempfer/#ausruestung": "eigene Waffe, Waffe anlegen, Waffe erfinden",
    "kaempfer/#weitergeben": "Kämpfer teilen, Mitspieler",
    "auslegungen/#druckfehler": "Fehler, Rechenfehler, Errata",
    "auslegungen/#wuerfel": "kritische Würfe einstellen, einschalten, ausschalten",
    "auslegungen/#wunden-und-in": "Initiative mit Wunde",
    "auslegungen/#rundung": "aufrunden, abrunden, Komma, Nachkommastellen",
    "auslegungen/#umstellen": "Einstellungen, Optionen, Auslegungen umstellen, einstellen",
    "auslegungen/#hausregeln": "Zahl ändern, Regel ändern, Regeln anpassen, Homebrew",
    "auslegungen/#hausregeln-in-worten": "eigene Regel schreiben, Regel ergänzen",
    "quellen/": "Autor, Urheber, Original, Copyright",
    "datenschutz/": "Privatsphäre, DSGVO",
    "offline/#zuruecksetzen": "hängt, lädt nicht, geht nicht, Fehlermeldung, Cache",
    "offline/": "ohne Internet, kein Netz, WLAN, Flugmodus, Funkloch, App installieren",
    "offline/#installieren": "Homescreen, Startbildschirm, herunterladen",
}


def add_everyday_words(entries: list[IndexEntry]) -> None:
    """Add the words listed for each entry's address to its names."""
    for entry in entries:
        if words := EVERYDAY_WORDS.get(entry.url):
            entry.names += words.split(", ")
