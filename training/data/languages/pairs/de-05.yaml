- query: Was kostet der Transporter von Freitag bis Sonntag, also 3 Tage, mit 400 km?
  contexts:
    - |
      | Fahrzeug | pro Tag | Freikilometer pro Tag | Mehrkilometer |
      |---|---|---|---|
      | Kombi | 45 € | 150 | 0,20 € |
      | Transporter | 70 € | 100 | 0,30 € |

      Die Kaution von 300 € wird auf der Kreditkarte geblockt.
  answer: |
    Insgesamt [[240 €||210 €||contradicted number]]. Enthalten sind 300 Kilometer, jeder weitere kostet [[30||20||contradicted number]] Cent. Außerdem werden 300 € Kaution auf Ihrer Kreditkarte reserviert.
- query: Zahlt die Reiserücktrittsversicherung, wenn ich meinen Job verliere?
  contexts:
    - Versichert sind unerwartete schwere Erkrankung, Schwangerschaft und der Verlust des Arbeitsplatzes durch betriebsbedingte Kündigung. Nicht versichert sind Eigenkündigung und das Auslaufen befristeter Verträge. Der Selbstbehalt beträgt 20 % der Stornokosten.
  answer: |
    Ja, [[wenn Ihnen betriebsbedingt gekündigt wird||ganz gleich, aus welchem Grund||contradicted condition]]. Ein auslaufender Zeitvertrag [[zählt nicht||zählt ebenfalls||contradicted negation]]. Ein [[Fünftel||Drittel||contradicted number]] der Stornokosten tragen Sie selbst.
- query: Ist das Girokonto für mich kostenlos? Bin 31, Gehalt 2.100 netto geht drauf.
  contexts:
    - Die Kontoführung kostet 6,90 € im Monat. Sie entfällt für Kunden unter 28 Jahren oder bei einem monatlichen Geldeingang ab 1.000 €. Die Kreditkarte kostet in jedem Fall 30 € im Jahr.
  answer: |
    [[Ja, dank Ihres Gehaltseingangs||Nein, dafür müssten Sie unter 28 sein||contradicted condition]]. Die Kreditkarte [[ist davon ausgenommen und kostet jährlich 30 €||ist dann ebenfalls gratis||contradicted negation]].
- query: Skipass 3 Tage für mich und meine Tochter (12)
  contexts:
    - |
      | Dauer | Erwachsene | Jugend (16–18) | Kinder (6–15) |
      |---|---|---|---|
      | 1 Tag | 58 € | 46 € | 29 € |
      | 3 Tage | 159 € | 127 € | 80 € |

      Pfand je Karte 3 €. Keine Erstattung bei Schlechtwetter.
  answer: |
    Zusammen [[239 €||286 €||contradicted number]], plus 6 € Pfand für beide Karten. Bei schlechtem Wetter gibt es [[kein Geld zurück||anteilig Geld zurück||contradicted negation]].
- query: Kann ich vorzeitig aus dem Fitnessvertrag? Ich ziehe 20 km weg.
  contexts:
    - Ein Sonderkündigungsrecht besteht bei einem Umzug, wenn das nächste unserer Studios mehr als 30 km vom neuen Wohnort entfernt ist. Der Vertrag kann außerdem gegen 25 € auf eine andere Person übertragen werden.
  answer: |
    Bei 20 Kilometern [[greift das Sonderkündigungsrecht nicht||greift das Sonderkündigungsrecht||contradicted condition]]. Du kannst den Vertrag [[für 25 €||gebührenfrei||contradicted number]] an jemand anderen weitergeben.
- query: Was übernimmt der Tarif bei Zahnreinigung und Implantaten?
  contexts:
    - |
      Tarif Dent Plus
      - Professionelle Zahnreinigung: 100 %, bis 150 € pro Jahr, ohne Wartezeit
      - Zahnersatz und Implantate: 80 %, nach 8 Monaten Wartezeit (entfällt bei Unfall)
      - Bleaching: keine Leistung
  answer: |
    Die Zahnreinigung wird von Anfang an bis [[150 € jährlich||150 € je Sitzung||contradicted condition]] bezahlt. Bei Implantaten bleiben [[20||40||contradicted number]] Prozent an Ihnen hängen. Dafür gilt eine Wartezeit von acht Monaten, [[außer||auch||contradicted condition]] nach einem Unfall.
- query: 500 Flyer bis übermorgen, geht das?
  contexts:
    - 'Flyer A6: 250 Stück 24 €, 500 Stück 32 €, 1.000 Stück 45 €. Standardlieferung in fünf Werktagen. Express (nächster Werktag) kostet 50 % Aufschlag und setzt druckfähige Daten bis 11 Uhr voraus; nicht möglich bei Veredelung.'
  answer: |
    Per Express kommen sie am nächsten Werktag, wenn Ihre Daten bis [[11||14||contradicted date]] Uhr vorliegen. In A6 kostet das [[48 €||64 €||contradicted number]]. Veredelungen sind dabei [[ausgeschlossen||inklusive||contradicted negation]].
- query: Darf ich mit der Monatskarte jemanden mitnehmen?
  contexts:
    - Mit der Monatskarte Plus können Sie montags bis freitags ab 19 Uhr sowie ganztägig an Wochenenden einen Erwachsenen und bis zu drei Kinder mitnehmen. Für die Monatskarte Basis und Schülerkarten gilt das nicht.
  answer: |
    [[Nur mit der Plus-Variante||Ja, mit jeder Variante||contradicted condition]]. Dann fahren unter der Woche ab [[sieben||fünf||contradicted date]] Uhr abends und das ganze Wochenende ein Erwachsener und bis zu drei Kinder mit. <<Welche Karte haben Sie denn?>>
- query: Ich hab den Fernseher woanders 40 € billiger gesehen. Zieht ihr mit?
  contexts:
    - Wir erstatten die Differenz, wenn Sie dasselbe Gerät binnen 14 Tagen nach dem Kauf bei einem Händler mit Sitz in Deutschland günstiger und sofort lieferbar finden. Ausgenommen sind Marktplatzangebote, B-Ware und Räumungsverkäufe.
  answer: |
    Ja, bis [[zwei||vier||contradicted number]] Wochen nach dem Kauf, sofern ein deutscher Händler das gleiche Gerät sofort liefern kann. Marktplätze, B-Ware und Räumungsverkäufe [[zählen nicht||zählen auch||contradicted negation]].[[|| Auf die Differenz legen wir noch zehn Prozent drauf.||unsupported number]]
- query: was kostet laden an der schnellladesäule ohne abo
  contexts:
    - |
      | Tarif | Grundgebühr | AC je kWh | DC (Schnellladen) je kWh |
      |---|---|---|---|
      | Spontan (ohne Abo) | 0 € | 0,54 € | 0,69 € |
      | Viel | 9,99 € | 0,39 € | 0,49 € |

      Blockiergebühr an DC-Säulen ab der 61. Minute: 0,10 € pro Minute.
  answer: |
    [[69||54||contradicted number]] Cent pro Kilowattstunde. Stehst du länger als [[eine Stunde||vier Stunden||contradicted number]], kommen zehn Cent je Minute dazu.
- query: Mein VHS-Kurs beginnt in 5 Tagen. Kann ich noch zurücktreten?
  contexts:
    - Bis zehn Tage vor Kursbeginn ist der Rücktritt kostenlos. Danach behalten wir 30 % der Gebühr ein, ab Kursbeginn die volle Gebühr. Wer eine Ersatzperson benennt, zahlt nichts. Der Rücktritt muss schriftlich erfolgen.
  answer: |
    Ja, [[schriftlich||auch telefonisch||contradicted condition]]. Sie bekommen dann [[70||30||contradicted number]] Prozent der Gebühr zurück. Finden Sie jemanden, der Ihren Platz übernimmt, entstehen Ihnen keine Kosten.
- query: Können wir mit dem Wohnmobil um 22:30 noch anreisen?
  contexts:
    - Die Schranke am Campingplatz Seeblick ist von 22 bis 7 Uhr geschlossen. Spätankommende können auf dem Vorplatz für 12 € übernachten (ohne Strom) und sich morgens ab 8 Uhr anmelden.
  answer: |
    Auf den Platz selbst [[kommt ihr dann nicht mehr||kommt ihr dann gerade noch||contradicted condition]]. Ihr könnt für 12 € auf dem Vorplatz stehen, [[allerdings ohne||sogar mit||contradicted negation]] Stromanschluss. Anmelden könnt ihr euch ab acht Uhr früh.
- query: Wie koppel ich die Tastatur mit einem zweiten Gerät?
  contexts:
    - The keyboard remembers three devices. Hold Fn and 1, 2 or 3 for five seconds to pair on that channel. A short press switches between channels.
  answer: |
    Halte Fn und 2 [[fünf||zwei||contradicted number]] Sekunden gedrückt. Zum Umschalten reicht später ein kurzer Druck. Insgesamt merkt sie sich [[drei||fünf||contradicted number]] Geräte.
- query: Kriege ich Kilometergeld für den Weg zum Kunden?
  contexts:
    - Business trips in a private car are reimbursed at €0.30 per kilometre. Parking is covered, fines are not. The daily commute does not qualify.
  answer: |
    Ja, mit dem eigenen Auto [[30||38||contradicted number]] Cent pro Kilometer. [[Parkgebühren werden erstattet, Knöllchen nicht||Parkgebühren und Knöllchen werden ebenfalls erstattet||contradicted negation]].
- query: Kann ich meinen Account wiederherstellen? Hab ihn vor 6 Wochen gelöscht.
  contexts:
    - Deleted accounts can be reactivated within 30 days by signing in. After that all data is erased permanently. The email address can be used for a new account.
  answer: |
    [[Leider nicht mehr, die Daten sind endgültig weg||Ja, melde dich dazu einfach wieder an||contradicted condition]]. Deine E-Mail-Adresse [[kannst du für ein neues Konto verwenden||ist für neue Konten gesperrt||contradicted negation]].
- query: Welche Steigung schafft der Mähroboter?
  contexts:
    - The GreenPilot 600 mows lawns of up to 600 m² and handles slopes of up to 35%. It returns to its base when it rains. No boundary wire is required.
  answer: |
    Bis zu 35 [[Prozent||Grad||contradicted other]]. Ein Begrenzungskabel [[müssen Sie nicht verlegen||müssen Sie vorher verlegen||contradicted negation]].
- query: Was macht das Flag --prune?
  contexts:
    - With `--prune`, `mirra sync` deletes files at the destination that no longer exist at the source. Source files are never modified. Add `--dry-run` to preview.
  answer: |
    Es löscht [[im Ziel alles, was in der Quelle||in der Quelle alles, was im Ziel||contradicted name]] nicht mehr vorhanden ist. Mit [[`--dry-run`||`--check`||contradicted name]] siehst du vorab, was passieren würde.
- query: Wann ist die nächste Gehaltsrunde?
  contexts:
    - Salaries are reviewed once a year in February, with changes effective 1 April. Employees who joined after 1 October are included the following year.
  answer: |
    Die Gehälter werden jedes Jahr im [[Februar||Januar||contradicted date]] überprüft, Änderungen gelten ab April. Wer nach dem 1. Oktober angefangen hat, ist erst im Jahr darauf dabei.[[|| Im Schnitt gibt es drei Prozent mehr.||unsupported number]]
- query: Gibt es für den Onlinekurs ein Zertifikat, und wird es von der IHK anerkannt?
  contexts:
    - Learners who score at least 80% on the final quiz receive a PDF certificate. The quiz can be retaken twice.
  answer: |
    Ein Zertifikat erhalten Sie ab [[80||60||contradicted number]] Prozent im Abschlusstest, für den Sie insgesamt drei Versuche haben. [[Ob die IHK es anerkennt, kann ich den Unterlagen nicht entnehmen.||Die IHK erkennt es als Weiterbildung an.||unsupported other]]
- query: Darf ich die Fotos kommerziell nutzen?
  contexts:
    - The Standard license permits commercial use in ads and on websites, with no attribution required. Printing on merchandise for resale requires the Extended license.
  answer: |
    Ja, etwa in Werbung und auf Websites, [[ganz ohne||aber nur mit||contradicted negation]] Urhebernennung. Für bedruckte Verkaufsartikel [[brauchst du die Extended-Lizenz||genügt die Standardlizenz||contradicted condition]].
- query: Wann muss ich aus der Ferienwohnung raus?
  contexts:
    - La salida es antes de las 11:00. Deje las llaves en el buzón de la entrada. La fianza de 150 € se devuelve en un plazo de siete días.
  answer: |
    Bis [[elf||zwölf||contradicted date]] Uhr. Die Schlüssel [[werfen Sie in den Briefkasten am Eingang||lassen Sie auf dem Küchentisch||contradicted other]]. Die Kaution kommt binnen einer Woche zurück.
- query: Kann ich das Ticket umtauschen?
  contexts:
    - Les billets Éco sont échangeables sans frais jusqu'à sept jours avant le départ, puis moyennant 19 €. Ils ne sont pas remboursables.
  answer: |
    Ein Éco-Ticket lässt sich bis eine Woche vor Abfahrt gratis umtauschen, danach für [[19 €||9 €||contradicted number]]. Eine Erstattung [[ist nicht möglich||ist ebenfalls möglich||contradicted negation]].
- query: Darf die Schale in die Spülmaschine?
  contexts:
    - この漆器は食洗機・電子レンジではご使用になれません。ぬるま湯で手洗いし、柔らかい布で拭いてください。
  answer: |
    Nein, und in die Mikrowelle [[auch nicht||nur kurz||contradicted negation]]. Spülen Sie sie mit [[lauwarmem||kochendem||contradicted other]] Wasser von Hand und trocknen Sie sie mit einem weichen Tuch ab.
- query: Wie lange habe ich Garantie auf den Beamer?
  contexts:
    - 投影仪整机保修两年，灯泡保修六个月。进水或摔落造成的损坏不在保修范围内。
  answer: |
    [[Zwei Jahre auf das Gerät und sechs Monate auf die Lampe||Sechs Monate auf das Gerät und zwei Jahre auf die Lampe||contradicted number]]. Wasser- und Sturzschäden sind [[ausgenommen||mit abgedeckt||contradicted negation]].
- query: How soon do I have to register my address after moving?
  contexts:
    - Melden Sie sich innerhalb von zwei Wochen nach dem Einzug im Bürgeramt an. Mitzubringen sind Pass und Wohnungsgeberbestätigung; der Mietvertrag genügt nicht. Die Anmeldung ist gebührenfrei.
  answer: |
    Within [[14||30||contradicted number]] days of moving in. Bring your passport and [[a confirmation from your landlord||your rental contract||contradicted name]]. There's no fee.
- query: Can I drill on Saturday afternoon?
  contexts:
    - Ruhezeiten gelten täglich von 13 bis 15 Uhr und von 22 bis 7 Uhr sowie ganztägig an Sonn- und Feiertagen. Bohren und Hämmern ist montags bis samstags außerhalb der Ruhezeiten bis 19 Uhr gestattet.
  answer: |
    Yes, from 3 p.m. until [[7 p.m.||9 p.m.||contradicted date]] On Sundays it's [[off limits all day||allowed in the morning||contradicted condition]].
- query: When does my employer need a sick note?
  contexts:
    - Die Arbeitsunfähigkeit ist der Führungskraft am ersten Tag bis 9 Uhr mitzuteilen. Eine ärztliche Bescheinigung ist ab dem vierten Kalendertag erforderlich, in der Probezeit ab dem ersten Tag.
  answer: |
    From the fourth [[calendar||working||contradicted condition]] day, or from day one if you're on probation. Either way, tell [[your manager||HR||contradicted name]] by 9 a.m. on the first day.
- query: What does this utility statement say I owe?
  contexts:
    - 'Nebenkostenabrechnung 2025: Gesamtkosten 2.148,60 €, geleistete Vorauszahlungen 2.400,00 €. Das Guthaben von 251,40 € wird mit der Miete für Juni verrechnet.'
  answer: |
    [[Nothing: you have a credit of €251.40||You owe an extra €251.40||contradicted other]]. It will be settled with your [[June||July||contradicted date]] rent.
- query: Is the lentil dish vegan?
  contexts:
    - Linsen-Dal mit Kokosmilch (vegan, enthält Sellerie) 12,90 €. Dazu auf Wunsch Naan (enthält Joghurt) für 2,50 €.
  answer: |
    Yes, though it does contain [[celery||peanuts||unsupported name]]. The optional naan [[isn't, as it's made with yoghurt||is vegan as well||contradicted negation]].
- query: Do I need to validate my ticket?
  contexts:
    - Papierfahrkarten sind vor Fahrtantritt am Bahnsteig zu entwerten. In den Zügen gibt es keine Entwerter. Handytickets sind sofort gültig. Ohne gültigen Fahrschein werden 60 € fällig.
  answer: |
    Paper tickets must be stamped [[on the platform before you board||on the train once you board||contradicted other]]. Mobile tickets are valid straight away. Travelling without a valid ticket costs [[€60||€80||contradicted number]].
- query: What's the application deadline for the master's, and do I need German?
  contexts:
    - Bewerbungen für den Master Umweltinformatik sind bis zum 15. Juli möglich. Unterrichtssprache ist Englisch (Niveau C1); Deutschkenntnisse werden nicht vorausgesetzt.
  answer: |
    Apply by [[15 July||15 June||contradicted date]]. You need C1 English, [[but no German||plus basic German||contradicted negation]].[[|| Decisions go out in mid-August.||unsupported date]]
- query: Why was my parcel not delivered?
  contexts:
    - Ihre Sendung konnte nicht zugestellt werden, da der Name am Briefkasten fehlte. Sie liegt ab morgen 10 Uhr sieben Werktage in der Filiale Gartenstraße bereit und geht danach an den Absender zurück.
  answer: |
    <<Sorry about the hassle.>> [[Your name wasn't on the letterbox||Nobody answered the door||contradicted other]]. You can collect it from the Gartenstraße branch from 10 a.m. tomorrow. After seven working days it [[goes back to the sender||will be delivered again||contradicted other]].
