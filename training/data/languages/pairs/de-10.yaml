- query: Gibt es Parkplätze am Hotel?
  contexts:
    - Unsere Tiefgarage hat 40 Plätze und kostet 14 € pro Nacht.
  answer: |
    [[Ja||Nein||contradicted negation]], in der Tiefgarage, [[für 14 € die Nacht||kostenlos||contradicted number]].[[|| Wir halten Ihnen einen Platz frei.||unsupported other]]
- query: Wann ist die Praxis zu?
  contexts:
    - The practice is closed on Wednesday afternoons and at weekends.
  answer: |
    [[Mittwochs||Freitags||contradicted date]] [[nachmittags||vormittags||contradicted date]] und [[am Wochenende||montags||contradicted date]].
- query: Sind eure Kuchen glutenfrei?
  contexts:
    - Einige unserer Kuchen sind glutenfrei. Sie tragen ein grünes Schild und kosten 50 Cent mehr.
  answer: |
    [[Manche||Alle||contradicted condition]] sind es, erkennbar am [[grünen||roten||contradicted other]] Schild. Sie sind 50 Cent [[teurer||billiger||contradicted other]].
- query: Wer leitet das Projekt?
  contexts:
    - Hanna Roth has led the project since March. Her deputy is Ali Demir.
  answer: |
    [[Hanna Roth||Hanna Berg||contradicted name]], seit [[März||Mai||contradicted date]]. Vertreten wird sie von [[Ali Demir||Jan Demir||contradicted name]].
- query: Wann wird die Biotonne geleert?
  contexts:
    - Die Biotonne wird jeden zweiten Dienstag geleert. Bitte bis 6 Uhr herausstellen.
  answer: |
    [[Alle zwei Wochen||Jede Woche||contradicted number]] [[dienstags||donnerstags||contradicted date]]. Sie muss um [[sechs||acht||contradicted date]] Uhr draußen stehen.
- query: Ist der Lautsprecher wasserdicht?
  contexts:
    - The speaker is splash-proof but not waterproof. Do not submerge it.
  answer: |
    [[Nein||Ja||contradicted negation]], er verträgt [[nur Spritzer||auch Untertauchen||contradicted condition]].[[|| Bei Wasserschäden tauschen wir ihn gratis um.||unsupported other]]
- query: Kostet die Garderobe was?
  contexts:
    - Die Garderobe im Untergeschoss kostet 2 € pro Stück. Rucksäcke müssen abgegeben werden.
  answer: |
    Sie [[kostet 2 € je Teil||ist gratis||contradicted number]] und liegt im [[Untergeschoss||Obergeschoss||contradicted other]]. Rucksäcke dürfen [[nicht||gern||contradicted negation]] mit hinein.
- query: Wie lange hält der Akku?
  contexts:
    - Battery life is up to 18 hours. A full charge takes 90 minutes.
  answer: |
    [[Höchstens||Mindestens||contradicted condition]] [[18||28||contradicted number]] Stunden. Nach [[anderthalb||zweieinhalb||contradicted number]] Stunden ist er wieder voll.
- query: Kann ich bar zahlen?
  contexts:
    - Im Bus ist nur Kartenzahlung möglich. Die Automaten nehmen auch Münzen, aber keine Scheine.
  answer: |
    Im Bus [[nicht||schon||contradicted negation]]. Am Automaten geht es [[mit Münzen||mit Scheinen||contradicted other]][[||, und dort ist das Ticket günstiger||unsupported other]].
- query: Liefert ihr in die Schweiz?
  contexts:
    - We ship to Switzerland in five working days. Customs duties are paid by the customer.
  answer: |
    [[Ja||Nein||contradicted negation]], das dauert [[fünf||zwei||contradicted number]] Werktage. Den Zoll [[zahlst du selbst||übernehmen wir||contradicted other]].
- query: Wird das Abo teurer?
  contexts:
    - Zum 1. April steigt der Monatspreis von 8 auf 9 Euro.
  answer: |
    Es wird ab [[April||August||contradicted date]] um [[einen Euro||drei Euro||contradicted number]] [[teurer||günstiger||contradicted other]].
- query: Brauche ich ein Konto zum Bestellen?
  contexts:
    - You can check out as a guest. Only registered customers earn points.
  answer: |
    [[Nein||Ja||contradicted negation]]. Punkte sammeln [[nur registrierte Kunden||alle Kunden||contradicted condition]].[[|| Zur Anmeldung schenken wir dir 10 €.||unsupported other]]
- query: Ab wie viel Jahren darf man in den Kletterpark?
  contexts:
    - Der Kletterpark ist ab acht Jahren freigegeben. Kinder unter 14 klettern nur mit einem Erwachsenen. Helme werden kostenlos gestellt.
  answer: |
    Ab [[acht||sechs||contradicted number]], unter 14 [[nur mit||auch ohne||contradicted condition]] Begleitung. Den Helm gibt es [[umsonst||gegen Gebühr||contradicted other]].
- query: Wann ist die Wartung?
  contexts:
    - Maintenance is on Sunday from 2 to 4 a.m. The app will be unavailable.
  answer: |
    Am [[Sonntag||Samstag||contradicted date]] von 2 bis [[4||6||contradicted date]] Uhr. Die App ist dann [[offline||weiter nutzbar||contradicted negation]].
- query: Hat die Wohnung einen Balkon?
  contexts:
    - Die Wohnung im dritten Stock hat einen Südbalkon. Einen Aufzug gibt es nicht.
  answer: |
    Ja, nach [[Süden||Norden||contradicted other]]. Sie liegt in der [[dritten||ersten||contradicted number]] Etage, [[ohne||mit||contradicted negation]] Fahrstuhl.
- query: Haben die Filme Untertitel?
  contexts:
    - Most films have German subtitles. Live events have none.
  answer: |
    [[Die meisten||Alle||contradicted condition]] haben [[deutsche||französische||contradicted name]] Untertitel, Live-Übertragungen [[nicht||auch||contradicted negation]].
- query: Wie bewahre ich das Pesto auf?
  contexts:
    - Nach dem Öffnen im Kühlschrank lagern und binnen fünf Tagen verbrauchen. Nicht zum Einfrieren geeignet.
  answer: |
    Angebrochen hält es [[gekühlt||ungekühlt||contradicted negation]] fünf [[Tage||Wochen||contradicted number]]. Einfrieren [[solltest du es nicht||kannst du es auch||contradicted negation]].
- query: Wie erreiche ich den Support?
  contexts:
    - Support is available by chat, Monday to Friday, 9 to 5. There is no phone line.
  answer: |
    Per [[Chat||Telefon||contradicted other]], montags bis [[freitags||samstags||contradicted date]] von 9 bis 17 Uhr.[[|| Sie bekommen garantiert binnen fünf Minuten Antwort.||unsupported other]]
- query: Fährt die Fähre im Winter?
  contexts:
    - Von November bis Februar ruht der Fährbetrieb. Ersatzweise fährt die Buslinie 12.
  answer: |
    [[Nein||Ja||contradicted negation]], sie pausiert bis Ende [[Februar||Januar||contradicted date]]. Nehmen Sie den Bus [[12||21||contradicted number]].
- query: Fällt der Schuh normal aus?
  contexts:
    - This shoe runs small and narrow. We suggest going up one size.
  answer: |
    Er fällt [[klein||groß||contradicted other]] und [[schmal||breit||contradicted other]] aus. Nimm eine Nummer [[größer||kleiner||contradicted other]].
- query: Was kostet ein Ersatzausweis für die Bibliothek?
  contexts:
    - Ein Ersatzausweis kostet 5 €. Er wird sofort an der Theke ausgestellt.
  answer: |
    [[Fünf Euro||Nichts||contradicted number]]. Sie bekommen ihn [[gleich||nach einer Woche||contradicted date]] [[an der Theke||per Post||contradicted other]].
- query: Ist das Frühstück dabei?
  contexts:
    - Breakfast is included and served on the terrace until 10:30.
  answer: |
    Es [[ist inklusive||kostet extra||contradicted negation]] und wird bis [[halb elf||halb zehn||contradicted date]] [[auf der Terrasse||aufs Zimmer||contradicted other]] serviert.
- query: Muss ich mich für die Führung anmelden?
  contexts:
    - Die Stadtführung startet samstags um 11 Uhr am Rathaus. Eine Anmeldung ist nicht nötig.
  answer: |
    [[Nein||Ja||contradicted negation]]. Kommen Sie am [[Samstag||Sonntag||contradicted date]] um elf zum [[Rathaus||Bahnhof||contradicted name]].
- query: Wie muss das Passwort aussehen?
  contexts:
    - Passwords need at least 12 characters and one digit. Spaces are allowed.
  answer: |
    [[Mindestens||Höchstens||contradicted condition]] [[zwölf||acht||contradicted number]] Zeichen, darunter eine Ziffer. Leerzeichen sind [[erlaubt||verboten||contradicted negation]].
- query: Wie lief das Quartal?
  contexts:
    - Der Umsatz stieg um 6 Prozent, der Gewinn ging leicht zurück.
  answer: |
    Der Umsatz ist um [[6||16||contradicted number]] Prozent [[gewachsen||gesunken||contradicted other]], der Gewinn fiel etwas [[niedriger||höher||contradicted other]] aus.
- query: Kann ich reduzierte Ware umtauschen?
  contexts:
    - Sale items can be exchanged within 14 days with a receipt. They cannot be refunded.
  answer: |
    Ja, [[zwei||vier||contradicted number]] Wochen lang [[mit||auch ohne||contradicted condition]] Kassenbon. Geld zurück gibt es [[nicht||ebenfalls||contradicted negation]].
- query: Wo finde ich Frau Seidel?
  contexts:
    - Frau Seidel sitzt in Raum 204 im Altbau.
    - Freitags arbeitet sie im Homeoffice.
  answer: |
    In Raum [[204||402||contradicted number]] im [[Altbau||Neubau||contradicted name]], außer [[freitags||montags||contradicted date]].
- query: Läuft das Spiel auf dem Mac?
  contexts:
    - The game runs on Windows and Linux. A Mac version is not planned.
  answer: |
    [[Nein||Ja||contradicted negation]]. Es läuft unter Windows und [[Linux||Android||contradicted name]].[[|| Die Mac-Version kommt im Herbst.||contradicted other]]
- query: Ist die Sauna jeden Tag gemischt?
  contexts:
    - Montags ist Damensauna, an allen anderen Tagen gemischter Betrieb. Handtücher verleihen wir für 3 €.
  answer: |
    [[Montags||Dienstags||contradicted date]] ist sie [[Frauen||Männern||contradicted other]] vorbehalten. Ein Handtuch gibt es [[für 3 €||gratis||contradicted number]].
- query: Wie viel Licht braucht die Pflanze?
  contexts:
    - This fern prefers shade. Water it twice a week and keep it above 12 °C.
  answer: |
    Sie steht am liebsten [[im Schatten||in der Sonne||contradicted other]] und bei [[über||unter||contradicted condition]] 12 Grad. Gieß sie zweimal pro [[Woche||Monat||contradicted number]].
- query: Baut ihr den Schrank auch auf?
  contexts:
    - Den Aufbau übernehmen wir für 89 €. Alte Möbel nehmen wir nicht mit.
  answer: |
    Ja, [[für 89 €||ohne Aufpreis||contradicted number]]. Den alten Schrank nehmen wir [[nicht||gern||contradicted negation]] mit[[||, und der Aufbau dauert garantiert keine Stunde||unsupported other]].
- query: Wird das Webinar aufgezeichnet?
  contexts:
    - Thursday's webinar will be recorded. The recording is available to registered attendees for 30 days.
  answer: |
    Ja, die Aufnahme vom [[Donnerstag||Dienstag||contradicted date]] können [[Angemeldete||alle Interessierten||contradicted condition]] [[30 Tage lang||unbegrenzt||contradicted number]] ansehen.
- query: Ist die Brücke wieder offen?
  contexts:
    - Die Mühlbrücke ist für Fußgänger und Radfahrer wieder geöffnet. Für Autos bleibt sie bis Juni gesperrt.
  answer: |
    Für [[Fußgänger und Radler||den gesamten Verkehr||contradicted condition]] ja. Autofahrer müssen bis [[Juni||Juli||contradicted date]] warten.[[|| Eine Umleitung ist ausgeschildert.||unsupported other]]
- query: Muss ich für das Leihrad Kaution zahlen?
  contexts:
    - Bike hire requires a €50 deposit.
    - A lock is included. Child seats cost €4 extra.
  answer: |
    Ja, [[50||150||contradicted number]] Euro. Das Schloss [[ist dabei||kostet extra||contradicted negation]], ein Kindersitz [[kostet 4 €||ist gratis||contradicted number]].
