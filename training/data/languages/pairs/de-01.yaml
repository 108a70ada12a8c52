- query: Kann ich die Matratze zurückgeben? Hab sie jetzt zwei Monate und schlafe schlecht darauf.
  contexts:
    - Für alle Matratzen gilt ein Probeschlafen von 100 Nächten ab Lieferung. Wir holen die Matratze kostenlos ab; die Originalverpackung wird nicht benötigt.
    - Kissen und Bettwäsche können innerhalb von 30 Tagen zurückgegeben werden.
  answer: |
    <<Das tut mir leid zu hören.>> Nach zwei Monaten [[liegen Sie noch in der Probezeit||ist die Probezeit leider abgelaufen||contradicted condition]]. Die Abholung [[kostet Sie nichts||kostet 29 Euro||contradicted number]], und den Karton brauchen Sie nicht mehr.
- query: versandkosten nach österreich bei 62 euro warenwert?
  contexts:
    - |
      | Land | Versand | versandkostenfrei ab |
      |---|---|---|
      | Deutschland | 4,95 € | 50 € |
      | Österreich | 7,95 € | 80 € |
      | Schweiz | 14,90 € | – |
  answer: |
    Das macht [[7,95 €||4,95 €||contradicted number]]. Legst du noch für [[18 €||8 €||contradicted number]] etwas dazu, entfällt das Porto.
- query: Wie kündige ich mein Zeitungsabo?
  contexts:
    - Nach der Mindestlaufzeit von zwölf Monaten ist das Abonnement jederzeit mit einer Frist von einem Monat kündbar. Die Kündigung ist per E-Mail oder über den Kündigungsbutton möglich, nicht jedoch telefonisch.
  answer: |
    Schreiben Sie uns eine E-Mail oder nutzen Sie den Kündigungsbutton; [[ein Anruf reicht nicht||ein Anruf reicht ebenfalls||contradicted negation]]. Sobald das erste Jahr um ist, kommen Sie mit [[einmonatiger||dreimonatiger||contradicted number]] Frist aus dem Vertrag.[[|| Die Bestätigung erhalten Sie binnen zwei Tagen per Post.||unsupported other]]
- query: Mein Zug hatte 75 Minuten Verspätung, Ticket hat 48 € gekostet. Was bekomme ich?
  contexts:
    - Ab 60 Minuten Verspätung am Zielort erstattet die Talbahn 25 % des Fahrpreises, ab 120 Minuten 50 %. Anträge sind innerhalb von drei Monaten zu stellen. Die Auszahlung erfolgt wahlweise als Gutschein oder Überweisung.
  answer: |
    Ihnen steht [[ein Viertel des Preises zu, also 12 €||die Hälfte des Preises zu, also 24 €||contradicted number]]. Sie erhalten den Betrag [[nach Wunsch aufs Konto oder als Gutschein||ausschließlich als Gutschein||contradicted condition]]. Für den Antrag haben Sie ein Vierteljahr Zeit.
- query: Hunde erlaubt?
  contexts:
    - Im Gasthof Lindenhöhe sind Hunde in den Zimmern im Erdgeschoss willkommen (15 € pro Nacht). Im Frühstücksraum und im Wellnessbereich sind Tiere nicht gestattet.
  answer: |
    Ja, in den Zimmern [[im Parterre||im Dachgeschoss||contradicted name]]. Das kostet 15 € [[je Übernachtung||pro Aufenthalt||contradicted condition]].
- system: Du bist der Assistent von Funkwerk Mobil. Duze die Kundschaft.
  query: Gilt mein Datenvolumen auch in der Schweiz?
  contexts:
    - In der EU sowie in Norwegen und Island nutzt du deinen Tarif ohne Aufpreis. Die Schweiz und Großbritannien gehören zur Zone 2. Dort brauchst du einen Tagespass (1 GB für 4,99 €).
  answer: |
    [[Nein, die Schweiz ist nicht inklusive||Ja, die Schweiz ist inklusive||contradicted negation]]. Mit dem Tagespass bekommst du für knapp fünf Euro [[ein Gigabyte||drei Gigabyte||contradicted number]]. <<Gute Reise!>>
- query: Ich habe meine Karte verloren, was jetzt?
  contexts:
    - Sperren Sie Ihre Karte sofort in der App unter „Karten > Sicherheit“. Eine Ersatzkarte kostet 10 € und kommt innerhalb von fünf Werktagen. Ihre bisherige PIN bleibt gültig.
  answer: |
    <<Keine Sorge, das bekommen wir hin.>>
    1. Sperren Sie die Karte gleich in der App unter **[[Karten > Sicherheit||Profil > Hilfe||contradicted name]]**.
    2. Ersatz gibt es für zehn Euro, er ist nach spätestens [[fünf||zwei||contradicted number]] Werktagen da.
    3. Ihre Geheimzahl [[ändert sich nicht||ändert sich dabei||contradicted negation]].
- history:
    - user: Ich möchte meinen Zahnarzttermin absagen.
    - assistant: Wann wäre der Termin denn?
  query: In drei Tagen. Kostet das was?
  contexts:
    - Termine können bis 24 Stunden vorher kostenfrei abgesagt werden. Danach berechnet die Praxis ein Ausfallhonorar von 60 €, außer bei Krankheit mit Attest.
  answer: |
    [[Nein, Sie sind früh genug dran||Ja, dafür ist es schon zu spät||contradicted condition]]. Die [[60 €||80 €||contradicted number]] fallen bei Absagen in den letzten 24 Stunden an, sofern kein Attest vorliegt.
- query: Kann ich auf Rechnung zahlen? Bin Neukundin, Bestellung ca. 320 Euro.
  contexts:
    - Der Kauf auf Rechnung ist bei der Erstbestellung bis 150 € möglich, danach bis 1.000 €. Außerdem akzeptieren wir Kreditkarte und SEPA-Lastschrift.
  answer: |
    Bei dieser Bestellung [[leider nicht, denn beim ersten Einkauf ist bei 150 € Schluss||gern, denn beim ersten Einkauf geht das bis 1.000 €||contradicted condition]]. Sie können per [[Bankeinzug||Nachnahme||unsupported name]] oder Kreditkarte bezahlen.
- query: Bietet ihr auch Gravuren an?
  contexts:
    - Unsere Messer werden aus rostfreiem Stahl geschmiedet und sollten von Hand gespült werden.
    - Der Schleifservice kostet 9 € pro Klinge.
  answer: |
    [[Zu Gravuren finde ich in meinen Unterlagen leider nichts.||Ja, wir gravieren bis zu 20 Zeichen auf die Klinge.||unsupported other]] Aufgeführt ist ein Schleifservice für [[neun||zwölf||contradicted number]] Euro je Messer. <<Kann ich sonst noch helfen?>>
- query: Der Akku von meinem E-Bike hat nach 18 Monaten nur noch 55 % Kapazität. Garantiefall?
  contexts:
    - Wir garantieren für 24 Monate eine Restkapazität des Akkus von mindestens 70 %. Im Garantiefall wird der Akku über den Fachhändler getauscht. Akkus dürfen nicht per Post eingeschickt werden.
  answer: |
    [[Ja, das ist einer||Nein, das ist normaler Verschleiß||contradicted condition]]. Zugesichert sind zwei Jahre lang wenigstens 70 Prozent. Bitte [[bringen Sie den Akku zum Fachhändler||senden Sie uns den Akku als Paket||contradicted other]].[[|| Bis zum Tausch stellen wir Ihnen einen Leihakku.||unsupported other]]
- query: wann hat der wertstoffhof samstags auf
  contexts:
    - 'Wertstoffhof Nord: Di–Fr 08:00–17:00, Sa 08:30–13:30, montags geschlossen. Letzte Einfahrt 15 Minuten vor Schließung.'
  answer: |
    Von [[halb neun bis halb zwei||halb acht bis halb eins||contradicted date]]. Reinfahren kannst du bis [[13:15 Uhr||13:45 Uhr||contradicted date]].
- query: Wie lange ist mein Gutschein gültig und kann ich mir den Rest auszahlen lassen?
  contexts:
    - Gutscheine sind drei Jahre ab Ende des Kaufjahres einlösbar, online und in allen Filialen. Restguthaben bleibt auf dem Gutschein erhalten. Eine Barauszahlung ist ausgeschlossen.
  answer: |
    Er gilt drei Jahre, gerechnet ab [[dem 31. Dezember des Kaufjahres||dem Tag des Kaufs||contradicted date]]. Bargeld gibt es dafür nicht. Was übrig bleibt, [[können Sie später noch ausgeben||verfällt nach dem ersten Einkauf||contradicted other]].
- query: Wir ziehen um. Nehmt ihr den Internetvertrag mit?
  contexts:
    - Bei einem Umzug führen wir Ihren Vertrag an der neuen Adresse ohne neue Mindestlaufzeit fort. Die Umzugspauschale beträgt 39,90 €. Ist dort kein Anschluss verfügbar, können Sie mit einem Monat Frist kündigen.
  answer: |
    Ja, der Vertrag zieht für einmalig [[39,90 €||59,90 €||contradicted number]] mit um. Die Laufzeit [[beginnt dadurch nicht von vorn||beginnt dadurch von vorn||contradicted negation]]. Falls wir Sie am neuen Wohnort nicht versorgen können, dürfen Sie mit Monatsfrist kündigen.
- query: Eintritt für 2 Erwachsene und ein Kind (5)?
  contexts:
    - |
      Therme Sonnfeld, Tageskarten:
      - Erwachsene 24,50 €
      - Kinder von 6 bis 15 Jahren 12 €
      - Kinder unter 6 Jahren frei
      - Saunazuschlag 6 €
  answer: |
    Zusammen [[49 €||61 €||contradicted number]] für den ganzen Tag. Die Sauna [[kostet extra||ist schon dabei||contradicted negation]].
- query: Das Paket steht auf zugestellt, ist aber nicht da!!
  contexts:
    - Wird eine Sendung als zugestellt angezeigt, fragen Sie bitte zunächst in der Nachbarschaft. Taucht sie binnen 48 Stunden nicht auf, starten wir eine Nachforschung, die bis zu zehn Werktage dauert. Ersatz versenden wir nach deren Abschluss.
  answer: |
    <<Ich verstehe Ihren Ärger gut.>> Erkundigen Sie sich bitte zuerst [[bei den Nachbarn||in der Postfiliale||unsupported name]]. Ist das Paket nach [[zwei Tagen||einer Woche||contradicted number]] noch weg, lassen wir danach suchen. Eine Ersatzlieferung geht [[erst nach Ende||schon zu Beginn||contradicted condition]] dieser Suche raus.
- query: Muss ich den Mietwagen vollgetankt abgeben?
  contexts:
    - Das Fahrzeug ist mit vollem Tank zurückzugeben. Andernfalls berechnen wir 2,80 € je fehlendem Liter zuzüglich 15 € Servicegebühr. Elektroautos benötigen mindestens 20 % Ladestand.
  answer: |
    Ja. Sonst zahlen Sie [[2,80 €||1,80 €||contradicted number]] pro Liter und obendrauf 15 € Gebühr. Bei einem E-Auto genügt [[ein Fünftel||ein Zehntel||contradicted number]] der Akkuladung.
- query: Wie hoch ist die Selbstbeteiligung bei Fahrraddiebstahl?
  contexts:
    - '{"tarif":"Hausrat Komfort","fahrraddiebstahl":{"selbstbeteiligung":0,"hoechstbetrag":2500,"voraussetzung":"Rad war angeschlossen, Anzeige bei der Polizei"}}'
  answer: |
    [[Es gibt keine||Sie liegt bei 150 €||contradicted number]]. Ersetzt werden bis zu 2.500 €, wenn das Rad angeschlossen war [[und||oder||contradicted condition]] Sie den Diebstahl angezeigt haben.
- query: Kann ich die Lieferadresse noch ändern?
  contexts:
    - Solange die Bestellung den Status „In Bearbeitung“ hat, lässt sich die Adresse im Kundenkonto ändern. Nach dem Versand ist nur noch eine Umleitung über den Paketdienst möglich.
  answer: |
    Das geht in deinem Kundenkonto, solange dort [[„In Bearbeitung“||„Versendet“||contradicted condition]] steht. Danach kann [[nur der Paketdienst||nur unsere Hotline||contradicted name]] die Sendung umleiten. <<Welchen Status siehst du gerade?>>
- query: Ich will meinen Stromabschlag senken
  contexts:
    - Im Portal können Sie den Abschlag um bis zu 10 % senken oder beliebig erhöhen. Für stärkere Senkungen benötigen wir einen aktuellen Zählerstand. Änderungen gelten ab dem Folgemonat.
  answer: |
    Bis zu [[zehn||zwanzig||contradicted number]] Prozent weniger stellen Sie selbst im Portal ein. Soll es mehr sein, brauchen wir [[Ihren aktuellen Zählerstand||Ihre letzte Jahresrechnung||contradicted name]]. Der neue Betrag gilt [[ab dem nächsten Monat||rückwirkend ab Jahresbeginn||contradicted date]].
- query: Tragt ihr die Waschmaschine auch in den 4. Stock?
  contexts:
    - Großgeräte liefern wir bis zum Aufstellort, unabhängig von der Etage. Der Anschluss kostet 25 €. Ihr Altgerät nehmen wir gratis mit, wenn es abgeklemmt und entleert ist.
  answer: |
    [[Ja, das Stockwerk spielt keine Rolle||Nein, wir liefern nur bis zur Bordsteinkante||contradicted negation]]. Für 25 € schließen wir sie auch an. Die alte Maschine nehmen wir umsonst mit, [[sofern sie leer und abgeklemmt ist||auch wenn sie noch angeschlossen ist||contradicted condition]].
- query: Gibt's Studentenrabatt?
  contexts:
    - Studierende und Auszubildende bis einschließlich 27 Jahre zahlen für den Tarif Flex 24 € statt 32 € im Monat. Der Nachweis ist jedes Jahr neu vorzulegen.
  answer: |
    Klar, bis 27 sparst du im Flex-Tarif monatlich [[8 €||12 €||contradicted number]]. Den Nachweis musst du [[einmal jährlich||jedes Semester||contradicted date]] zeigen.
- query: Das Konzert wurde verschoben. Gelten meine Karten noch?
  contexts:
    - Das Konzert der Nordlichter wird vom 12.03. auf den 09.10. verlegt. Der Spielort bleibt die Alte Gießerei. Tickets behalten ihre Gültigkeit; eine Rückgabe ist bis zum 30.04. möglich.
  answer: |
    Ja, sie gelten für den Ersatztermin am [[9. Oktober||10. September||contradicted date]]. Gespielt wird [[weiterhin in der Alten Gießerei||dann in der Stadthalle||contradicted name]]. Wenn Ihnen das nicht passt, können Sie die Karten bis Ende April zurückgeben.
- query: Was passiert mit meinen Fotos, wenn ich CloudBox Plus kündige?
  contexts:
    - Nach der Kündigung wird Ihr Konto auf 5 GB zurückgestuft. Liegen Sie darüber, sind keine Uploads mehr möglich. Vorhandene Dateien bleiben 180 Tage abrufbar; danach wird der überzählige Teil gelöscht.
  answer: |
    Ihr Speicher schrumpft auf 5 GB. Haben Sie mehr belegt, können Sie [[nichts Neues mehr hochladen||nichts mehr herunterladen||contradicted other]]. Nach rund [[einem halben Jahr||einem Monat||contradicted number]] wird gelöscht, was über dem Limit liegt.[[|| Vorher erinnern wir Sie dreimal per E-Mail.||unsupported other]]
- query: maßgefertigtes rollo passt nicht, hab mich vermessen. umtausch?
  contexts:
    - Maßanfertigungen sind von Widerruf und Umtausch ausgeschlossen. Zu breite Rollos kürzen wir einmalig für 19 €. Bei Produktionsfehlern fertigen wir kostenlos neu.
  answer: |
    <<Oje, wie ärgerlich!>> Umtauschen [[können wir es leider nicht||können wir es problemlos||contradicted negation]]. Ist es zu [[breit||schmal||contradicted other]], passen wir es dir aber einmal für 19 € an.
- query: Bis wann kann ich das Kita-Essen abbestellen?
  contexts:
    - Abbestellungen sind am selben Tag bis 7:45 Uhr in der App möglich. Der Betrag von 4,20 € wird dann mit der nächsten Monatsrechnung verrechnet.
  answer: |
    Bis [[Viertel vor acht||Viertel nach acht||contradicted date]] am selben Morgen, per App. Die 4,20 € werden [[von der nächsten Rechnung abgezogen||sofort zurücküberwiesen||contradicted other]].
- query: Darf ich im Basic-Tarif einen Trolley mit in die Kabine nehmen?
  contexts:
    - Im Tarif Basic ist nur eine kleine Tasche (40 × 30 × 20 cm) enthalten. Ein Kabinenkoffer bis 8 kg kann online für 18 € hinzugebucht werden; am Gate kostet er 50 €.
  answer: |
    [[Nur gegen Aufpreis||Ja, ohne Aufpreis||contradicted condition]]. Online zahlen Sie 18 €, am Gate [[32 € mehr||doppelt so viel||contradicted number]]. Wiegen darf er höchstens acht Kilo.
- query: Was muss ich für den Bewohnerparkausweis mitbringen?
  contexts:
    - Vorzulegen sind Personalausweis und Zulassungsbescheinigung Teil I. Ist das Fahrzeug nicht auf Sie zugelassen, ist zusätzlich eine Nutzungserklärung des Halters nötig. Die Jahresgebühr von 90 € kann nur mit Karte bezahlt werden.
  answer: |
    Bitte bringen Sie mit:
    - Ihren [[Personalausweis||Mietvertrag||unsupported name]]
    - die Zulassungsbescheinigung Teil I
    - eine Erklärung des Halters, [[falls das Auto auf jemand anderen läuft||falls das Auto älter als zehn Jahre ist||contradicted condition]]
    - 90 € für ein Jahr, zahlbar [[nur per Karte||nur in bar||contradicted other]]
- query: Wie funktioniert Freunde werben?
  contexts:
    - Für jede geworbene Person erhältst du 20 € Guthaben, sobald deren zweite Kochbox geliefert wurde. Die geworbene Person bekommt 40 % Rabatt auf die erste Box. Maximal fünf Prämien pro Jahr.
  answer: |
    Wen du einlädst, der spart 40 % bei der ersten Box. Du bekommst 20 € gutgeschrieben, wenn [[die zweite Box angekommen ist||die Anmeldung abgeschlossen ist||contradicted condition]]. So sind jährlich bis zu [[100 €||200 €||contradicted number]] drin.
- query: Heizung ist ausgefallen, es ist Sonntag. Wen rufe ich an?
  contexts:
    - Außerhalb der Bürozeiten (Mo–Fr 9–16 Uhr) wenden sich Mieter bei Heizungsausfall oder Rohrbruch an den Notdienst der Firma Brenner & Sohn. Die Nummer hängt im Treppenhaus aus. Die Kosten trägt die Hausverwaltung.
  answer: |
    Heute ist der Notdienst von [[Brenner & Sohn||Kessler & Partner||contradicted name]] zuständig, die Nummer finden Sie im Treppenhaus. Bezahlen müssen Sie den Einsatz [[nicht||selbst||contradicted negation]].[[|| Der Monteur ist in der Regel binnen einer Stunde da.||unsupported other]]
- query: Wann kommt mein Geld nach der Retoure?
  contexts:
    - Retouren werden innerhalb von 3 Werktagen nach Eingang geprüft. Anschließend dauert die Erstattung auf das ursprüngliche Zahlungsmittel bis zu 5 weitere Werktage.
  answer: |
    Spätestens [[acht||fünf||contradicted number]] Werktage, nachdem das Paket bei uns eingetroffen ist. Das Geld kommt [[auf demselben Weg zurück, auf dem Sie bezahlt haben||als Guthaben in Ihr Kundenkonto||contradicted other]].
- query: Ich komme mit der neuen Gleitsichtbrille nicht klar.
  contexts:
    - Die Eingewöhnung an Gleitsichtgläser kann bis zu drei Wochen dauern. Mit der Verträglichkeitsgarantie tauschen wir die Gläser innerhalb von sechs Monaten einmal kostenlos. Die Fassung ist vom Tausch ausgenommen.
  answer: |
    <<Das ist bestimmt anstrengend.>> Bis sich die Augen umgestellt haben, [[können bis zu drei Wochen vergehen||vergehen höchstens drei Tage||contradicted number]]. Wird es nicht besser, bekommen Sie im ersten halben Jahr einmal gratis [[neue Gläser||neue Gläser samt Gestell||contradicted condition]].
