"""Words that players may type and that no page says, not even the glossary."""

from .entry import IndexEntry

# A typed word also finds the others of its line, wherever they stand.
SYNONYMS = [
    line.split()
    for line in (
        "Abzug Malus Modifikator Erschwernis Strafe abziehen",
        "Bonus Modifikator Zuschlag Erleichterung",
        "Geschoss Pfeil Bolzen Schuss Fernangriff",
        "Gegner Feind Angreifer",
        "zerstören kaputt zerbrechen spalten durchschlagen zerhacken zertrümmern abbrechen",
        "Rüstung Panzer Harnisch",
        "Speer Spieß Lanze",
        "Schaden Damage dmg",
        "Kämpfer Charakter Char Held Figur",
        "Gerät Handy Smartphone Tablet",
        "teilen schicken senden weitergeben verschicken",
        "berechnen ausrechnen rechnen errechnen Formel",
        "Chance Wahrscheinlichkeit wahrscheinlich",
        "zuerst anfangen beginnen Erster",
        "doppelt verdoppeln zweifach",
        "immer automatisch sicher",
        "gleich gleichauf Gleichstand dasselbe selbe",
        "Initiative Ini Init",
        "Pferd Reiter Gaul beritten",
        "rennen fliehen flüchten weglaufen wegrennen abhauen sprinten",
        "parieren Parade blocken",
        "Wunde Verletzung verletzt verwundet",
        "senken sinken runter verringern weniger",
        "erhöhen heben steigen",
        "Kopf Headshot Schädel Gesicht",
        "gewöhnlich normal üblich Standard durchschnittlich",
        "verzichten weglassen ignorieren",
        "misslingen verfehlen vergeigen verkacken verhauen scheitern daneben",
        "Konter kontern zurückschlagen zurückhauen Gegenangriff",
        "abwehren Abwehr blocken parieren verteidigen",
        "ausweichen dodgen ducken",
        "Zug Aktion Handlung",
        "wechseln tauschen Waffenwechsel",
        "Anlauf anreiten Sturmangriff chargen",
        "Tod tot sterben töten tödlich umbringen draufgehen",
        "werfen schmeißen",
        "schießen Schuss Fernkampf",
        "Entfernung Distanz Abstand Reichweite entfernt",
        "Schritte Felder Meter",
        "Waffenfertigkeit Fertigkeit Skill Talent",
        "speichern sichern",
        "löschen entfernen",
        "rückgängig undo vertippt verklickt",
        "Tracking getrackt Cookies",
        "Autor erfunden ausgedacht erdacht geschrieben",
        "Meister Spielleiter SL",
    )
]
EVERYDAY_WORDS = {
    "#vergleich": "Unterschied der Systeme, welches System",
    "#marken": "Marken, Legende, offiziell",
    "taladas/#runde": "Ablauf, Kampfablauf",
    "reka/#runde": "Ablauf, Kampfablauf",
    "taladas/#luecken": "Waffenschaden, Schadenswürfel, Angriffe pro Runde",
    "taladas/reihenfolge/": "zuerst dran, Zugreihenfolge, Erstschlag, Überraschung, Hinterhalt",
    "taladas/reihenfolge/#frei": "Reihenfolge weglassen, freie Reihenfolge, durcheinander",
    "taladas/kampfwurf/": "Attribute, Eigenschaften, Kraft, Geschick, Geschicklichkeit, Mittelwert",
    "taladas/angriff/": "Nahkampf, treffen, verfehlen, daneben, unterwürfeln, hauen, schlagen",
    "taladas/angriff/#modifikatoren": "erschwert, erleichtert, Zuschlag, Umstände, Dunkelheit",
    "taladas/patzer/#t4": "Crit, Eins, 01, verdoppeln, negativer Zielwert, "
    "Zielwert minus, Zielwert unter null",
    "taladas/patzer/#t5": "00, Doppelnull, Hundert, Fehlschlag, Pech, Waffe fallen lassen, "
    "Waffe verlieren, Waffenbruch, stolpern, vergeigt",
    "taladas/fernkampf/": "Abstand, Meter, weit weg, Schütze, Bogenschießen, Armbrust, Pfeil, "
    "Wurfweite",
    "taladas/gezielter-angriff/": "anvisieren, Kopf, Auge, Hals, Arm, Bein, Schwachstelle",
    "taladas/gezielter-angriff/#schaden": "Schaden beim Zielen, gezielter Schaden",
    "taladas/parade/": "wie oft parieren, verteidigen, abblocken, abfangen, Schildblock",
    "reka/wuerfel/": "gerade, ungerade, Augenzahl, plus, minus, Probe",
    "reka/wuerfel/#vorsprung": "Wahrscheinlichkeit, Statistik, wie oft treffen, Punkte besser",
    "reka/wuerfel/#krit": "Crit, Pasch, nachwürfeln, weiterwürfeln, Sechser, Fünfer, "
    "zweimal, dreimal, hintereinander",
    "reka/werte/#r2": "Erfahrung, Erfahrungspunkte, EP, XP, steigern, aufsteigen, Startwerte, "
    "Charakter erstellen, Charaktererschaffung, normale Werte",
    "reka/runde/#r4": "anfangen, zuerst dran, Erstschlag, Zugreihenfolge, Schnelligkeit, "
    "Initiative würfeln, jede Runde neu",
    "reka/runde/#r5": "wie weit komme ich, bewegen, "
    "Schritte, Felder, Flucht, flüchten, weglaufen, Rückzug",
    "reka/verteidigung/#r6": "Nahkampf, angreifen, verteidigen, Parade, Gegenangriff, "
    "gleich hoch, beide gleich, Remis",
    "reka/verteidigung/#r7": "entgehen, zur Seite springen, Pfeilhagel, Geschoss abfangen, "
    "Ausweichen misslingt, Konter nach Ausweichen",
    "reka/verteidigung/#r8": "Übermacht, zwei gegen einen, zu zweit, zu dritt, mehrfach, "
    "wie oft ausweichen, wie oft abwehren, "
    "mehrmals, flankieren, eingekreist, gleichzeitig, Gegner greifen an",
    "reka/wunden/": "Verwundung, Wundabzug, Wundmalus, bluten, Lebenspunkte, HP",
    "reka/wunden/#schwere-wunde": "töten, besiegt, ohnmächtig, außer Gefecht, Kampfende, KO",
    "reka/taktik/#verteidigung": "lieber abwehren, lieber ausweichen, beste Verteidigung",
    "reka/taktik/#unterlegen": "beste Rüstung, schlechte Waffe, nutzlos",
    "reka/taktik/#schilde": "bester Schild, Schild nehmen, Schild wählen",
    "reka/ausruestung/": "Inventar, Gegenstände, Items",
    "reka/ausruestung/#waffen": "Waffenliste, Waffentabelle, Waffenwerte",
    "reka/ausruestung/#merkmale": "jede Runde schießen, "
    "Zweihänder, Zweihandwaffe, beidhändig, Wurfwaffe, "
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
    "reka/ausruestung/#scutum": "großer Schild, Legionärsschild",
    "reka/ausruestung/#pugnum": "kleiner Schild, Buckler",
    "reka/ausruestung/#hamata": "Kettenpanzer, Kettenrüstung",
    "reka/ausruestung/#segmentata": "Schienenpanzer, Plattenrüstung",
    "reka/sonderfaelle/#r11": "Reichweitenvorteil, Hellebarde, Schaft abschlagen, durchhacken",
    "reka/sonderfaelle/#r12": "Schild zerschlagen, zertrümmern, zerbrechen, Schildbrecher",
    "reka/sonderfaelle/#r13": "Galopp, galoppieren, Sattel, Reiterei, Reiterkampf, anstürmen",
    "reka/vorschlaege/#v1": "eng, beengt, schmal, Korridor, Brücke, in die Ecke gedrängt",
    "reka/vorschlaege/#v2": "verstecken, Hindernis, Wand, Zinnen, Schießscharte, Barrikade, "
    "nur Kopf frei",
    "reka/vorschlaege/#v3": "zurückweichen, zurücktreiben, abdrängen, volle Verteidigung",
    "reka/vorschlaege/#v4": "Schere Stein Papier, Waffendreieck, Waffenvorteil",
    "reka/vorschlaege/#v5": "Waffe wechseln, ungewohnte Waffe, neue Waffe lernen",
    "rechner/vergleich/": "beste Waffe, stärkste Waffe, Waffenwahl, Rangliste",
    "spieltisch/": "Kampftracker, Tracker, Initiativeliste, Kampf leiten, mitzählen",
    "spieltisch/#eingreifen": "Verstärkung, Gegner kommt dazu, Nachzügler, korrigieren",
    "spieltisch/#reka": "Waffe wechseln, Waffe aufheben, Verteidigung beim Anlauf",
    "kaempfer/": "Charakter speichern, Helden, Figuren, NSC, Monster, Backup",
    "kaempfer/#sichern": "neues Gerät, übertragen, umziehen, Daten weg",
    "kaempfer/#ausruestung": "eigene Waffe, Waffe anlegen, Waffe erfinden",
    "kaempfer/#weitergeben": "Kämpfer teilen, Mitspieler",
    "offline/#zuruecksetzen": "hängt, lädt nicht, geht nicht, Fehlermeldung, Cache",
    "auslegungen/#druckfehler": "Fehler, Rechenfehler, Errata",
    "auslegungen/#wuerfel": "kritische Würfe einstellen, einschalten, ausschalten",
    "auslegungen/#wunden-und-in": "Initiative mit Wunde",
    "auslegungen/#rundung": "aufrunden, abrunden, Komma, Nachkommastellen",
    "auslegungen/#umstellen": "Einstellungen, Optionen, Auslegungen umstellen, einstellen",
    "quellen/": "Autor, Urheber, Original, Copyright",
    "datenschutz/": "Privatsphäre, DSGVO",
    "offline/": "ohne Internet, kein Netz, WLAN, Flugmodus, Funkloch, App installieren",
}


def add_everyday_words(entries: list[IndexEntry]) -> None:
    for entry in entries:
        if words := EVERYDAY_WORDS.get(entry.url):
            entry.names += words.split(", ")
