- query: Mir wurde vor fünf Wochen per Lastschrift ein falscher Betrag abgebucht. Kann ich das noch zurückholen?
  contexts:
    - Autorisierten SEPA-Basislastschriften kann binnen acht Wochen ab Belastung ohne Angabe von Gründen widersprochen werden. Lag kein Mandat vor, beträgt die Frist 13 Monate.
    - Die Rückgabe erfolgt im Online-Banking unter Umsätze > Lastschrift zurückgeben und ist entgeltfrei. Teilrückgaben sind nicht möglich. Die Gutschrift erfolgt am folgenden Bankarbeitstag.
  answer: |
    Ja, dafür bleiben Ihnen noch rund [[drei||acht||contradicted number]] Wochen, und begründen müssen Sie nichts. Wählen Sie dazu in Ihrer Umsatzübersicht im Online-Banking „Lastschrift zurückgeben“. Dabei wird [[stets die gesamte Summe||auf Wunsch nur der zu viel gezahlte Teil||contradicted condition]] zurückgebucht. Am nächsten Bankarbeitstag haben Sie das Geld wieder, ohne dass Kosten entstehen.[[|| Den Zahlungsempfänger informieren wir für Sie schriftlich über den Fehler.||unsupported other]]
- query: Ich fahre zehn Tage in die Schweiz und habe den Tarif Funk M. Was kostet mich das Surfen dort?
  contexts:
    - In der EU sowie in Norwegen und Island gelten die Inlandskonditionen. Die Schweiz ist nur im Tarif Funk XL inklusive.
    - Ohne Datenpass berechnen wir in der Schweiz 0,49 € je MB. Tagespass (500 MB) 2,99 €, Wochenpass (3 GB) 9,99 €. Pässe sind in der App buchbar und enden automatisch.
  answer: |
    <<Vielen Dank für Ihre Anfrage.>> In Ihrem Tarif ist die Schweiz [[leider nicht enthalten||genau wie die EU enthalten||contradicted condition]]. Sie können in der App ein Paket mit 3 GB für sieben Tage zum Preis von [[9,99 €||2,99 €||contradicted number]] hinzubuchen; andernfalls fallen 49 Cent pro Megabyte an. Das Paket [[läuft von selbst aus, Sie müssen es also nicht kündigen||verlängert sich von selbst, Sie müssen es also kündigen||contradicted negation]].
- query: Ein Stein hat meine Windschutzscheibe getroffen, kleiner Einschlag unten auf der Beifahrerseite. Ich habe Teilkasko mit 150 € SB.
  contexts:
    - Glasbruch ist in der Teilkasko versichert. Wird die Scheibe in einer Partnerwerkstatt repariert statt getauscht, verzichten wir auf die Selbstbeteiligung.
    - Eine Reparatur ist möglich, wenn der Schaden kleiner als eine 2-Euro-Münze ist und außerhalb des Fahrersichtfelds liegt. Teilkaskoschäden wirken sich nicht auf die Schadenfreiheitsklasse aus.
  answer: |
    Solche Schäden deckt Ihr Vertrag ab. Lässt sich die Stelle ausbessern und gehen Sie dafür [[zu einem unserer Partnerbetriebe||in eine Werkstatt Ihrer Wahl||contradicted condition]], zahlen Sie nichts dazu. Bei einem Austausch bleibt es bei Ihrem Eigenanteil von 150 €. Eine Rückstufung [[müssen Sie nicht befürchten||erfolgt nur beim Austausch||contradicted condition]].[[|| Für die Dauer der Arbeiten steht Ihnen ein Ersatzwagen zu.||unsupported other]]
- query: Wir müssen unsere Pauschalreise (2.400 €) absagen, Abflug wäre in 20 Tagen. Was kostet das?
  contexts:
    - |
      | Rücktritt vor Reisebeginn | Pauschale |
      |---|---|
      | bis 31 Tage | 20 % |
      | 30 bis 15 Tage | 40 % |
      | 14 bis 4 Tage | 60 % |
      | ab 3 Tage | 85 % |
    - Maßgeblich ist der Zugang der Rücktrittserklärung bei Sonnweg Reisen. Bis sieben Tage vor Abreise können Ersatzreisende benannt werden (30 € je Person).
  answer: |
    <<Schade, dass Sie nicht reisen können.>> Bei einer Absage zum jetzigen Zeitpunkt werden [[40 Prozent und damit 960 €||60 Prozent und damit 1.440 €||contradicted number]] fällig. Entscheidend ist, wann [[Ihre Erklärung bei uns eintrifft||Sie Ihre Erklärung abschicken||contradicted condition]], warten Sie also nicht zu lange. Alternativ dürfen Sie die Reise bis eine Woche vorher an andere weitergeben, was 30 € [[pro Kopf||für die gesamte Buchung||contradicted condition]] kostet.
- query: Ich habe morgen ein MRT vom Knie. Muss ich nüchtern sein? Ich trage übrigens eine Insulinpumpe.
  contexts:
    - Nüchternheit (vier Stunden) ist nur bei MRT-Untersuchungen des Bauchraums erforderlich. Bitte erscheinen Sie 20 Minuten vor dem Termin mit Überweisung und Versichertenkarte.
    - Insulinpumpen und Hörgeräte dürfen nicht in den Untersuchungsraum. Betroffene informieren bitte vorab telefonisch die Anmeldung.
    - Gelenkuntersuchungen dauern etwa 25 Minuten.
  answer: |
    Für die Aufnahme des Knies [[dürfen Sie vorher ganz normal essen||dürfen Sie vier Stunden vorher nichts essen||contradicted condition]]. Ihre Pumpe [[muss draußen bleiben||kann am Körper bleiben||contradicted negation]]; rufen Sie deshalb bitte vorher bei der Anmeldung an. Seien Sie 20 Minuten früher da und denken Sie an [[Überweisungsschein und Gesundheitskarte||Überweisungsschein, Gesundheitskarte und aktuelle Blutwerte||unsupported other]].
- query: Ich bin 22 und brauche in zwei Wochen einen Reisepass. Geht das?
  contexts:
    - Bürgeramt Eschenau – Die Herstellung eines Reisepasses dauert derzeit sechs Wochen. Im Expressverfahren (Zuschlag 32 €) liegt er nach vier Werktagen vor.
    - Gebühr unter 24 Jahren 37,50 € (sechs Jahre gültig), ab 24 Jahren 70 € (zehn Jahre gültig). Der Antrag ist persönlich zu stellen.
  answer: |
    Das klappt, wenn Sie die Expressvariante wählen, denn regulär müssten Sie sechs Wochen warten. In Ihrem Alter zahlen Sie dafür insgesamt [[69,50 €||102 €||contradicted number]]. Das Dokument ist nach vier Werktagen da und gilt [[sechs||zehn||contradicted number]] Jahre. Zur Beantragung [[müssen Sie selbst vorbeikommen||können Sie auch jemanden bevollmächtigen||contradicted condition]].
- query: Wir haben den Jahresplan und wollen von 25 auf 18 Lizenzen runter. Bekommen wir Geld zurück?
  contexts:
    - Zusätzliche Lizenzen werden sofort freigeschaltet und anteilig berechnet. Reduzierungen werden zum nächsten Verlängerungstermin wirksam; eine Erstattung oder Gutschrift erfolgt nicht.
    - Nur Kontoinhaber können die Lizenzzahl unter Abrechnung ändern. Admins können freie Lizenzen jederzeit neu zuweisen.
  answer: |
    Für das laufende Vertragsjahr [[erhalten Sie leider nichts zurück||erhalten Sie eine anteilige Gutschrift||contradicted negation]]. Die sieben Plätze fallen erst mit der nächsten Verlängerung weg und lassen sich bis dahin an andere Personen vergeben. Die Änderung nimmt [[der Kontoinhaber||ein beliebiger Admin||contradicted name]] im Bereich „Abrechnung“ vor.
- query: Ich möchte dieses Jahr 15.000 € auf meine Baufinanzierung sondertilgen. Darlehen war 200.000 €.
  contexts:
    - Pro Kalenderjahr sind Sondertilgungen bis 5 % der ursprünglichen Darlehenssumme entgeltfrei. Nicht genutzte Beträge verfallen. Darüber hinaus kann eine Vorfälligkeitsentschädigung anfallen.
    - Durch eine Sondertilgung verkürzt sich die Laufzeit; die Monatsrate bleibt unverändert. Als Verwendungszweck ist die Darlehensnummer anzugeben.
  answer: |
    Ohne Zusatzkosten können Sie jährlich 10.000 € zurückzahlen; für die übrigen 5.000 € wird unter Umständen eine Entschädigung fällig. Ungenutzter Spielraum aus Vorjahren [[lässt sich nicht anrechnen||lässt sich jedoch anrechnen||contradicted negation]]. Durch die Zahlung [[sind Sie früher schuldenfrei||sinkt Ihre monatliche Belastung||contradicted other]]. Bitte vermerken Sie auf der Überweisung Ihre [[Darlehensnummer||Steuernummer||contradicted name]].
- query: Mein Internet ist seit Montag komplett tot, da hab ich es auch gemeldet. Steht mir was zu?
  contexts:
    - Bei einem vollständigen Ausfall zahlt Netzwerk Nord ab dem dritten Tag nach der Meldung eine Entschädigung von 5 € täglich, ab dem fünften Tag 10 € täglich. Ausgenommen sind selbst verursachte Störungen und höhere Gewalt.
    - Die Entschädigung muss über das Formular im Kundencenter beantragt werden. Kunden mit Mobilfunkvertrag erhalten zur Überbrückung 50 GB.
  answer: |
    <<Bitte entschuldigen Sie den Ausfall.>> Ab dem dritten Tag nach Ihrer Meldung stehen Ihnen je 5 € zu, ab dem fünften [[das Doppelte||das Dreifache||contradicted number]], sofern weder Sie selbst noch höhere Gewalt die Störung ausgelöst haben. Das Geld [[fordern Sie per Formular im Kundencenter an||wird automatisch mit der nächsten Rechnung verrechnet||contradicted condition]]. [[Falls Sie auch einen Handyvertrag bei uns haben, bekommen Sie||Wie alle Festnetzkunden bekommen Sie||contradicted condition]] übergangsweise 50 GB.
- query: Ich habe den Generalschlüssel meiner Firma verloren. Zahlt meine Haftpflicht (Tarif Komfort)?
  contexts:
    - Der Verlust fremder privater Schlüssel ist in allen Tarifen bis 50.000 € versichert. Berufliche Schlüssel sind in Komfort bis 20.000 € und in Premium bis 100.000 € eingeschlossen.
    - Ersetzt werden der Austausch der Schließanlage und Notschlösser. Folgeschäden, etwa durch Einbruch, sind ausgeschlossen. Schäden sind binnen einer Woche anzuzeigen.
  answer: |
    Ja, Dienstschlüssel sind bei Ihnen bis zu [[20.000 €||50.000 €||contradicted number]] abgesichert. Wir kommen für eine neue Schließanlage und provisorische Schlösser auf, [[nicht aber für||ebenso wie für||contradicted negation]] einen späteren Einbruch. Bitte melden Sie uns den Verlust innerhalb von sieben Tagen[[|| und legen Sie eine Bescheinigung des Fundbüros bei||unsupported condition]].
- query: Meine Tochter ist 9 und soll allein nach Lissabon fliegen. Was muss ich beachten?
  contexts:
    - Für allein reisende Kinder von 5 bis 11 Jahren ist der Betreuungsservice verpflichtend, von 12 bis 17 optional. Preis je Strecke 65 € in Europa, 110 € interkontinental.
    - Die Anmeldung erfolgt telefonisch bis 48 Stunden vor Abflug. Die Begleitperson muss bis zum Start am Flughafen bleiben. Abholende müssen sich ausweisen.
  answer: |
    In diesem Alter [[darf sie nur mit unserer Betreuung fliegen||ist unsere Betreuung freiwillig||contradicted condition]]. Der Service kostet 65 € [[pro Richtung||für Hin- und Rückflug zusammen||contradicted condition]] und ist spätestens zwei Tage vorher telefonisch zu buchen. Bitte verlassen Sie den Flughafen erst, wenn [[die Maschine abgehoben hat||Ihre Tochter eingecheckt ist||contradicted condition]]. Wer sie in Lissabon in Empfang nimmt, braucht einen Ausweis.
- query: Kann ich mein Blutdruckmittel nachbestellen, ohne in die Praxis zu kommen? Dieses Quartal war ich noch nicht da.
  contexts:
    - Folgerezepte für Dauermedikamente können über das Rezepttelefon oder die Website bestellt werden. Voraussetzung ist, dass die Gesundheitskarte im laufenden Quartal in der Praxis eingelesen wurde.
    - Bei Bestellung bis 11 Uhr ist das E-Rezept am selben Tag ab 16 Uhr einlösbar, sonst am nächsten Werktag. Die Karte kann auch von Angehörigen vorgelegt werden.
  answer: |
    Zunächst müssen wir Ihre Karte für dieses Quartal einlesen. Dafür [[können Sie auch ein Familienmitglied schicken||genügt auch ein Foto per E-Mail||unsupported condition]]. Anschließend fordern Sie das Rezept telefonisch oder online an. Geht Ihre Bestellung bis [[11||16||contradicted date]] Uhr ein, können Sie es noch am selben Nachmittag einlösen.
- query: Ich will ein Sofa und einen alten Kühlschrank loswerden. Holt die Stadt das ab?
  contexts:
    - Jeder Haushalt kann zweimal jährlich bis zu 3 m³ Sperrmüll gebührenfrei abholen lassen. Jede weitere Abholung kostet 45 €.
    - Elektrogroßgeräte werden am selben Termin mitgenommen, wenn sie gesondert angemeldet sind. Bereitstellung am Gehweg frühestens am Vorabend ab 18 Uhr. Wohnungen und Keller werden nicht betreten.
  answer: |
    Ja, beides kann am selben Tag abgeholt werden. Den Kühlschrank [[müssen Sie dafür eigens angeben||brauchen Sie dafür nicht eigens anzugeben||contradicted negation]]. [[Zwei||Drei||contradicted number]] Termine im Jahr mit je bis zu drei Kubikmetern sind gratis. Stellen Sie die Sachen bitte nicht vor 18 Uhr am Tag davor an die Straße.[[|| Gegen einen kleinen Aufpreis trägt das Team sie auch aus der Wohnung.||contradicted other]]
- query: Ich habe mein Handy mit der Authenticator-App verloren und komme nicht mehr in Faktura24. Wir sind ein Teamkonto.
  contexts:
    - Ohne zweiten Faktor ist die Anmeldung mit einem der zehn Wiederherstellungscodes möglich. Jeder Code gilt einmal.
    - In Teamkonten kann ein Administrator die Zwei-Faktor-Anmeldung eines Mitglieds zurücksetzen. Einzelnutzer wenden sich an den Support; die Identitätsprüfung dauert bis zu drei Werktage.
  answer: |
    <<Das ist ärgerlich.>> Sie haben zwei Möglichkeiten:
    - Melden Sie sich mit einem Ihrer Wiederherstellungscodes an, der [[danach verbraucht ist||beliebig oft verwendbar ist||contradicted condition]].
    - Bitten Sie [[einen Admin||ein beliebiges Mitglied||contradicted name]] Ihres Teams, den zweiten Faktor zurückzusetzen.

    Der Weg über den Support mit Identitätsprüfung ist für Einzelnutzer gedacht und dauert höchstens [[drei Werktage||24 Stunden||contradicted number]].
- query: Was kostet es, mit der Goldkarte in Thailand 300 € abzuheben?
  contexts:
    - Bargeld im Ausland – Classic 2 %, mindestens 5 €; Gold entgeltfrei. Außerhalb des Euroraums fällt bei beiden Karten ein Währungsentgelt von 1,5 % an.
    - Entgelte der Automatenbetreiber werden nicht erstattet. Das Tageslimit beträgt 500 € (Classic) bzw. 1.000 € (Gold).
  answer: |
    Für die Abhebung selbst berechnen wir Ihnen nichts, für die Umrechnung jedoch [[4,50 €||6 €||contradicted number]]. Verlangt der Automat eine eigene Gebühr, [[tragen Sie diese selbst||schreiben wir Ihnen diese wieder gut||contradicted negation]]. Pro Tag bekommen Sie mit Ihrer Karte bis zu [[1.000 €||500 €||contradicted number]].
- query: Ich will meine Handynummer zu euch mitnehmen, mein alter Vertrag läuft aber noch bis November.
  contexts:
    - Die Rufnummernmitnahme ist kostenlos und auch vor Vertragsende möglich. Dazu muss die Nummer beim bisherigen Anbieter freigegeben werden. Der Altvertrag läuft kostenpflichtig weiter.
    - Name und Geburtsdatum müssen bei beiden Anbietern übereinstimmen. Nach erfolgreicher Portierung schreiben wir 10 € gut.
  answer: |
    Sie müssen nicht bis November warten. Lassen Sie die Nummer bei Ihrem jetzigen Anbieter freigeben und prüfen Sie, ob dort [[Name und Geburtsdatum||Name und Bankverbindung||contradicted other]] genauso hinterlegt sind wie bei uns. Den alten Vertrag [[bezahlen Sie bis zu seinem Ende weiter||müssen Sie ab dem Wechsel nicht mehr bezahlen||contradicted condition]]. Die Mitnahme ist gratis, und wenn sie geklappt hat, gibt es von uns 10 € Guthaben.[[|| Die Kündigung beim alten Anbieter übernehmen wir für Sie.||unsupported other]]
- query: Mein Hund ist seit sechs Wochen bei Ihnen versichert und hat sich bei einem Unfall das Bein gebrochen. OP kostet 1.800 €.
  contexts:
    - Für Operationen wegen Krankheit gilt eine Wartezeit von drei Monaten. Bei Unfällen entfällt sie.
    - Wir erstatten 80 % der OP-Kosten sowie der Nachsorge bis 14 Tage nach dem Eingriff. Physiotherapie ist nicht versichert. Auf Wunsch rechnen wir direkt mit der Klinik ab.
  answer: |
    <<Gute Besserung für Ihren Hund!>> Da es sich um einen Unfall handelt, [[besteht bereits Schutz||besteht erst nach drei Monaten Schutz||contradicted condition]]. Wir übernehmen 1.440 €, Ihr Anteil liegt bei [[360 €||180 €||contradicted number]]. Auch an der Nachbehandlung in den ersten zwei Wochen beteiligen wir uns, [[mit Ausnahme von||einschließlich||contradicted negation]] Physiotherapie. Wenn Sie möchten, zahlen wir unmittelbar an die Klinik.
- query: Mein Koffer ist in Palma nicht angekommen, ich bin hier im Urlaub. Darf ich mir Sachen kaufen?
  contexts:
    - Bei verspätetem Gepäck erstattet Alpjet am Reiseziel Hygieneartikel zu 100 % und Ersatzkleidung zu 50 %. Am Wohnort besteht kein Anspruch.
    - Belege sind binnen 21 Tagen nach Erhalt des Gepäcks online einzureichen, zusammen mit der Vorgangsnummer vom Gepäckschalter.
  answer: |
    Ja, das dürfen Sie. [[Toilettenartikel ersetzen wir komplett, Kleidung zur Hälfte||Kleidung ersetzen wir komplett, Toilettenartikel zur Hälfte||contradicted other]]. Heben Sie die Quittungen auf und laden Sie sie mit Ihrer Vorgangsnummer hoch. Dafür haben Sie drei Wochen Zeit, gerechnet ab [[der Rückgabe Ihres Koffers||Ihrer Landung||contradicted date]].
- query: Ich muss meinen Physiotermin heute Nachmittag absagen, bin krank. Kostet das was?
  contexts:
    - Termine, die weniger als 24 Stunden vorher abgesagt werden, stellen wir mit 35 € privat in Rechnung. Die Gebühr entfällt bei Vorlage eines Attests binnen einer Woche oder wenn wir den Termin neu vergeben können.
    - Wird die Behandlung länger als 14 Tage unterbrochen, verliert das Rezept seine Gültigkeit.
  answer: |
    <<Zunächst gute Besserung.>> Bei einer so kurzfristigen Absage fallen grundsätzlich 35 € an. Sie zahlen nichts, wenn Sie innerhalb von sieben Tagen eine ärztliche Bescheinigung nachreichen [[oder||und zusätzlich||contradicted condition]] jemand anderes Ihren Platz übernimmt. Planen Sie den Ersatztermin am besten bald, da Ihre Verordnung nach mehr als [[zwei||vier||contradicted number]] Wochen Pause verfällt.
- query: Wir haben einen zweiten Hund aus dem städtischen Tierheim geholt. Wie viel Steuer kommt dazu?
  contexts:
    - Die Hundesteuer in Bad Wellern beträgt jährlich 96 € für den ersten und 144 € für jeden weiteren Hund.
    - Hunde aus dem städtischen Tierheim sind auf Antrag zwölf Monate steuerfrei. Assistenzhunde sind dauerhaft befreit.
    - Jeder Hund ist binnen zwei Wochen nach Aufnahme anzumelden.
  answer: |
    Für Ihren Neuzugang können Sie sich [[ein Jahr lang||dauerhaft||contradicted condition]] von der Steuer befreien lassen. Das [[müssen Sie allerdings beantragen||geschieht ganz ohne Antrag||contradicted condition]]. Regulär kostet der Zweithund [[144 €||96 €||contradicted number]] im Jahr. Bitte denken Sie daran, ihn innerhalb von 14 Tagen anzumelden.
- query: Euer Dienst war im März laut Statusseite nur zu 98,7 % verfügbar. Wir sind Business-Kunde und zahlen 600 € im Monat.
  contexts:
    - Im Business-Plan sichern wir 99,9 % Verfügbarkeit zu. Darunter beträgt die Gutschrift 10 % des Monatsentgelts, unter 99,0 % sind es 25 %, unter 95 % sind es 50 %.
    - Gutschriften sind binnen 30 Tagen nach Monatsende per Ticket zu beantragen. Sie werden mit künftigen Rechnungen verrechnet und nicht ausgezahlt.
  answer: |
    <<Wir bedauern die Störungen sehr.>> Bei diesem Wert haben Sie Anspruch auf [[150 €||60 €||contradicted number]]. Eröffnen Sie dazu bitte bis zum [[30. April||31. Mai||contradicted date]] ein Ticket. Den Betrag [[ziehen wir von kommenden Rechnungen ab||überweisen wir auf Ihr Firmenkonto||contradicted other]].
- query: Meine Mutter ist verstorben. Wie kann ich von ihrem Konto die Beerdigung bezahlen? Eine Vollmacht habe ich nicht.
  contexts:
    - Verfügungen über Nachlasskonten erfordern eine Vollmacht, einen Erbschein oder ein eröffnetes notarielles Testament.
    - Bestattungskosten bis 8.000 € überweisen wir bei ausreichendem Guthaben auch ohne Erbnachweis direkt an das Bestattungshaus. Vorzulegen sind Sterbeurkunde und Originalrechnung. Daueraufträge laufen bis zum Widerruf weiter.
  answer: |
    <<Mein aufrichtiges Beileid.>> Für diesen Zweck [[benötigen Sie keinen Erbschein||benötigen Sie zwingend einen Erbschein||contradicted negation]]. Reichen Sie uns die Sterbeurkunde und die Rechnung im Original ein, dann zahlen wir bis zu 8.000 € [[an den Bestatter||auf Ihr eigenes Konto||contradicted name]], sofern genug Geld auf dem Konto ist. Bitte beachten Sie, dass bestehende Daueraufträge [[nicht von selbst enden||mit dem Todestag enden||contradicted condition]].
- query: Vertrag ist gekündigt. Was mache ich mit dem Mietrouter und dem gekauften Repeater?
  contexts:
    - Mietgeräte sind binnen 14 Tagen nach Vertragsende samt Netzteil zurückzusenden. Andernfalls berechnen wir 120 € für Router und 80 € für TV-Boxen. Kaufgeräte verbleiben beim Kunden.
    - Das kostenlose Retourenlabel steht im Kundenportal bereit. Eine Abgabe im Shop ist nicht möglich.
  answer: |
    Den Repeater dürfen Sie behalten. Den Router schicken Sie bitte mitsamt Stromkabel spätestens zwei Wochen nach [[Ablauf des Vertrags||Ihrer Kündigung||contradicted date]] zurück, sonst werden [[120 €||80 €||contradicted number]] fällig. Einen Gratis-Paketschein finden Sie im Portal; unsere Filialen nehmen das Gerät [[nicht||ebenfalls||contradicted negation]] an.
- query: Nach dem Starkregen ist unser Keller vollgelaufen. Wir haben Hausrat mit Elementarbaustein.
  contexts:
    - Überschwemmung durch Starkregen ist nur mit dem Baustein Elementar versichert (Selbstbehalt 500 €). Schäden am Gebäude selbst fallen unter die Wohngebäudeversicherung.
    - Fotografieren Sie beschädigte Gegenstände und entsorgen Sie sie erst nach unserer Freigabe. Ersetzt wird der Neuwert.
  answer: |
    <<Das tut mir sehr leid.>> Dank Ihres Zusatzbausteins ersetzen wir Ihre Sachen zum [[Neupreis||Zeitwert||contradicted other]], abzüglich 500 € Eigenanteil. Für Wände und Böden des Hauses ist dagegen die Gebäudeversicherung zuständig. Machen Sie bitte Bilder und werfen Sie [[nichts weg, bevor wir zugestimmt haben||danach alles Durchnässte gleich weg||contradicted condition]].[[|| Ein Gutachter meldet sich innerhalb von 48 Stunden bei Ihnen.||unsupported other]]
- query: Ich bin zum Start der Kreuzfahrt in der 22. Woche schwanger, die Reise dauert eine Woche. Darf ich mit?
  contexts:
    - Schwangere dürfen mitreisen, sofern sie bis zum letzten Reisetag die 24. Woche nicht erreichen. Beim Check-in ist eine englischsprachige ärztliche Bescheinigung vorzulegen, die höchstens 14 Tage alt ist.
    - Das Bordhospital verfügt über keine Geburtshilfe. Behandlungen werden privat abgerechnet.
  answer: |
    Ja, denn Sie bleiben bis zum Ende der Fahrt unter der Grenze von 24 Wochen. Zum Einschiffen brauchen Sie ein Attest [[auf Englisch||auf Deutsch oder Englisch||contradicted condition]], das nicht älter als zwei Wochen ist. Bedenken Sie bitte, dass es an Bord [[keine||eine||contradicted negation]] geburtshilfliche Versorgung gibt und Arztbesuche dort privat berechnet werden.
- query: Darf ich nach der Magenspiegelung mit Schlafspritze selbst heimfahren?
  contexts:
    - Nach einer Sedierung dürfen Sie 24 Stunden kein Fahrzeug führen, auch kein Fahrrad. Sie müssen von einer erwachsenen Person in der Praxis abgeholt werden; ein Taxi allein genügt nicht.
    - Rechnen Sie mit etwa 45 Minuten im Aufwachraum. Bei Untersuchung nur mit Rachenspray bestehen keine Einschränkungen im Straßenverkehr.
  answer: |
    Nein, Sie dürfen sich einen ganzen Tag lang [[weder ans Steuer noch aufs Rad setzen||nicht ans Steuer, wohl aber aufs Rad setzen||contradicted condition]]. Organisieren Sie bitte [[eine volljährige Begleitung, die Sie bei uns abholt||eine Begleitung oder fahren Sie allein mit dem Taxi||contradicted condition]]. Nach der Untersuchung ruhen Sie sich noch rund eine [[Dreiviertelstunde||Viertelstunde||contradicted number]] aus. Wenn Sie sich stattdessen nur für das Spray entscheiden, können Sie selbst fahren.
- query: Unser zweites Kind kommt in die Kita, das erste ist schon dort. Zahlen wir doppelt? Einkommen 58.000 €.
  contexts:
    - Monatsbeitrag nach Jahreseinkommen – bis 30.000 € beitragsfrei, bis 60.000 € 180 €, darüber 290 €.
    - Bei gleichzeitiger Betreuung zahlt das zweite Kind die Hälfte, jedes weitere nichts. Die Ermäßigung wird ohne Antrag gewährt. Das Essensgeld von 65 € je Kind wird nicht ermäßigt.
  answer: |
    Nein, für das Geschwisterkind wird nur der halbe Beitrag fällig. Zusammen kommen Sie damit auf [[270 €||435 €||contradicted number]] im Monat. Hinzu kommt die Verpflegung mit [[130 €||65 €||contradicted number]] für beide. Um den Nachlass [[brauchen Sie sich nicht zu kümmern||müssen Sie sich beim Jugendamt bemühen||contradicted condition]].
- query: Unsere Testphase von Planwerk endet morgen. Wird dann abgebucht, und sind die Projekte weg?
  contexts:
    - Nach der 21-tägigen Testphase wechselt das Konto in den Lesemodus. Ein Abo entsteht nur durch aktive Buchung.
    - Projekte bleiben nach Testende 60 Tage gespeichert und können als CSV exportiert werden. Der Vertrieb kann den Test einmalig um sieben Tage verlängern.
  answer: |
    Solange Sie nichts buchen, entstehen keine Kosten. Ihre Projekte können Sie noch [[60||21||contradicted number]] Tage lang ansehen und als CSV herunterladen, [[aber nicht mehr bearbeiten||und auch weiter bearbeiten||contradicted negation]]. Brauchen Sie mehr Zeit, fragen Sie den Vertrieb nach einer zusätzlichen Woche.[[|| Wer direkt im Anschluss bucht, erhält den ersten Monat gratis.||unsupported other]]
- query: Ich brauche Geld aus meinem Festgeld, es läuft noch ein Jahr. Will ein Auto kaufen.
  contexts:
    - Festgeld ist während der Laufzeit nicht verfügbar. Eine vorzeitige Auflösung ist nur in Härtefällen (Arbeitslosigkeit, schwere Krankheit, Todesfall) gegen Nachweis möglich; geplante Anschaffungen zählen nicht dazu.
    - Festgeld kann bis zu 90 % als Sicherheit für einen Kredit dienen. Ohne Weisung bis drei Tage vor Fälligkeit wird es erneut angelegt.
  answer: |
    Für einen Autokauf können wir die Anlage [[leider nicht vorzeitig freigeben||gegen Nachweis vorzeitig freigeben||contradicted condition]]. Sie könnten aber bis zu 90 Prozent davon nutzen, um [[einen Kredit||einen zinsfreien Kredit||unsupported other]] abzusichern. Möchten Sie das Geld zum Laufzeitende haben, sagen Sie uns spätestens drei Tage vorher Bescheid, da es sonst [[wieder fest angelegt wird||auf ein Tagesgeldkonto wandert||contradicted other]].
- query: Auf der Handyrechnung meines Sohnes stehen 24,95 € für ein Spiele-Abo. Wie stoppe ich das?
  contexts:
    - Eine Drittanbietersperre lässt sich kostenlos in der App setzen und greift binnen einer Stunde. Sie verhindert neue Käufe, beendet aber keine bestehenden Abos.
    - Abos sind beim jeweiligen Anbieter zu kündigen, dessen Kontaktdaten auf Seite 2 der Rechnung stehen. Rechnungsposten können acht Wochen lang beanstandet werden.
  answer: |
    Ich empfehle Ihnen diese Schritte:
    1. Kündigen Sie das Abo [[direkt beim Spieleanbieter, den Sie auf der zweiten Rechnungsseite finden||über unsere Hotline, die Sie auf der zweiten Rechnungsseite finden||contradicted name]].
    2. Aktivieren Sie in der App die Gratis-Sperre, die [[künftige Käufe unterbindet||auch alle laufenden Abos beendet||contradicted condition]].
    3. Widersprechen Sie dem Posten bei Bedarf innerhalb von acht Wochen.[[|| Bei Minderjährigen erstatten wir den Betrag immer in voller Höhe.||unsupported other]]
- query: Ich habe seit einem Jahr Rechtsschutz (Privat und Beruf) und wurde gestern gekündigt. Kann ich zu meiner eigenen Anwältin?
  contexts:
    - Im Berufsrechtsschutz gilt eine Wartezeit von drei Monaten. Es besteht freie Anwaltswahl. Die Selbstbeteiligung von 300 € halbiert sich bei Beauftragung einer Partnerkanzlei.
    - Vor der Beauftragung sollte eine Deckungszusage eingeholt werden. Die telefonische Erstberatung ist ohne Selbstbeteiligung rund um die Uhr verfügbar.
  answer: |
    Ja, Sie entscheiden selbst, wer Sie vertritt, und Ihre Wartezeit ist längst vorbei. Gehört Ihre Anwältin nicht zu unseren Partnern, tragen Sie [[300 €||150 €||contradicted number]] selbst. Lassen Sie sich die Kostenübernahme am besten [[vorab||erst nach dem Verfahren||contradicted condition]] von uns bestätigen. Eine erste Einschätzung bekommen Sie [[zu jeder Tages- und Nachtzeit||nur werktags||contradicted date]] am Telefon.
- query: Ich brauche mit dem Rollstuhl Hilfe beim Einsteigen, Fahrt ist am Samstag. Mein Mann begleitet mich, ich habe das Merkzeichen B.
  contexts:
    - Einstiegshilfen der Seenlandbahn sind kostenlos und bis 20 Uhr am Vortag anzumelden, bei Auslandsfahrten 48 Stunden vorher. Treffpunkt ist 20 Minuten vor Abfahrt der Infoschalter.
    - Bei Merkzeichen B reist eine Begleitperson unentgeltlich. Der Hublift trägt bis 350 kg.
  answer: |
    <<Wir unterstützen Sie gern.>> Für eine Inlandsfahrt melden Sie sich bitte bis [[Freitag||Samstag||contradicted date]], 20 Uhr, an. Kommen Sie dann 20 Minuten vor der Abfahrt [[zum Infoschalter||direkt ans Gleis||contradicted name]]. Die Hilfe kostet nichts, und Ihr Mann fährt [[gratis||zum halben Preis||contradicted number]] mit.
- query: Ich möchte eine Kopie der Krankenakte meines Vaters, er lag im Mai bei Ihnen.
  contexts:
    - Patienten erhalten die erste Kopie ihrer Akte kostenlos, weitere für 0,50 € je Seite. Angehörige benötigen eine schriftliche Vollmacht und eine Schweigepflichtentbindung.
    - Anträge gehen an das Zentralarchiv, Bearbeitungszeit bis vier Wochen. Der Versand erfolgt per Post oder über das Patientenportal, nicht per E-Mail.
  answer: |
    Dafür muss Ihr Vater Sie schriftlich bevollmächtigen [[und||oder wahlweise||contradicted condition]] uns von der Schweigepflicht befreien. Richten Sie die Anfrage dann an [[unser Zentralarchiv||die damalige Station||contradicted name]]. Nach spätestens vier Wochen kommen die Unterlagen als Brief oder [[ins Patientenportal||als E-Mail-Anhang||contradicted other]].
- query: Ich hab einen Gebrauchtwagen gekauft und will ihn online ummelden. Papiere sind von 2012.
  contexts:
    - Die Online-Umschreibung im Kreis Lauental setzt Fahrzeugpapiere mit verdecktem Sicherheitscode voraus, die seit 2018 ausgegeben werden. Mit älteren Papieren ist ein Termin in der Zulassungsstelle nötig.
    - Mitzubringen sind Ausweis, beide Teile der Zulassungsbescheinigung, eVB-Nummer und HU-Nachweis. Gebühr vor Ort 29 €, online 12 €. Nur Kartenzahlung.
  answer: |
    Mit Dokumenten aus dem Jahr 2012 [[geht das leider nur vor Ort||geht das problemlos im Internet||contradicted condition]]. Für den Termin in der Zulassungsstelle brauchen Sie:
    - Ihren Ausweis und die Zulassungsbescheinigung Teil I und II
    - die eVB-Nummer und den Beleg über die Hauptuntersuchung

    Am Schalter kostet die Ummeldung [[29 €||12 €||contradicted number]], zahlbar [[ausschließlich mit Karte||bar oder mit Karte||contradicted condition]].
