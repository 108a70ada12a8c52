- query: Liefert ihr das Sofa bis in die Wohnung und was kostet das?
  contexts:
    - "Speditionsartikel liefert Wohnwerk Lindner für 39,90 € frei Bordsteinkante. Gegen einen Aufpreis von 30,00 € tragen wir die Ware bis zum Aufstellort und nehmen die Verpackung mit. Die Montage ist nicht enthalten. Die Spedition meldet sich zwei Werktage vorher telefonisch."
  right: "Ja, das geht: Zu den 39,90 € Lieferkosten kommen dann 30 € hinzu, insgesamt also 69,90 €. Die Verpackung nehmen wir gleich mit, der Aufbau gehört allerdings nicht dazu."
  wrong: "Ja, das geht: Zu den 39,90 € Lieferkosten kommen dann 30 € hinzu, insgesamt also 69,90 €. Die Verpackung nehmen wir gleich mit, und der Aufbau gehört ebenfalls dazu."
  english:
    query: Do you deliver the sofa into the flat, and what does it cost?
    contexts:
      - "Wohnwerk Lindner delivers freight items to the kerb for €39.90. For a surcharge of €30.00 we carry the goods to where they will stand and take the packaging away. Assembly is not included. The carrier phones two working days beforehand."
    right: "Yes, we can: €30 is added to the €39.90 delivery cost, so €69.90 in total. We take the packaging with us, but assembly isn't part of it."
- query: Kann ich mein Datenvolumen auch in der Schweiz nutzen?
  system: Du bist der Serviceassistent von Funkfeld Mobil. Sieze die Kundschaft.
  contexts:
    - "Im Tarif Allnet M nutzen Sie Ihr Inlandsvolumen ohne Aufpreis in der EU sowie in Norwegen, Island und Liechtenstein. Die Schweiz gehört zur Länderzone 2; dort kostet die Datennutzung 0,24 € pro MB."
    - "Alternativ buchbar: Travel Pass Schweiz, 3 GB für 7 Tage, einmalig 9,99 €. Der Pass endet automatisch."
  right: "Leider nicht, in der Schweiz zahlen Sie 24 Cent pro MB. Sie können aber für 9,99 € den Travel Pass Schweiz mit 3 GB buchen, der eine Woche gilt und von selbst endet."
  wrong: "Leider nicht, in der Schweiz zahlen Sie 24 Cent pro MB. Sie können aber für 9,99 € den Travel Pass Schweiz mit 3 GB buchen, der einen Monat gilt und von selbst endet."
  english:
    query: Can I use my data allowance in Switzerland too?
    system: You are Funkfeld Mobil's service assistant. Address customers formally.
    contexts:
      - "On the Allnet M plan you use your domestic allowance at no extra cost in the EU, Norway, Iceland and Liechtenstein. Switzerland is in zone 2, where data costs €0.24 per MB."
      - "Also available: Travel Pass Switzerland, 3 GB for 7 days, a one-off €9.99. The pass ends automatically."
    right: "Unfortunately not; in Switzerland you pay 24 cents per MB. But for €9.99 you can book the Travel Pass Switzerland with 3 GB, which is valid for a week and ends by itself."
- query: Wie viel Zinsen gibt's aufs Tagesgeld?
  contexts:
    - "Tagesgeld der Elbtal Bank: Neukunden erhalten 2,75 % p. a. für die ersten vier Monate auf Guthaben bis 50.000 €. Danach sowie für darüber hinausgehende Beträge gilt der variable Basiszins von derzeit 1,25 % p. a. Die Zinsgutschrift erfolgt vierteljährlich."
  right: "Als Neukunde bekommen Sie vier Monate lang 2,75 % pro Jahr auf bis zu 50.000 Euro. Ansonsten gilt der variable Zins von aktuell 1,25 %. Gutgeschrieben wird einmal im Quartal."
  wrong: "Als Neukunde bekommen Sie vier Monate lang 2,75 % pro Jahr auf Guthaben in beliebiger Höhe. Ansonsten gilt der variable Zins von aktuell 1,25 %. Gutgeschrieben wird einmal im Quartal."
  english:
    query: How much interest is there on the instant-access account?
    contexts:
      - "Elbtal Bank instant-access savings: new customers get 2.75% p.a. for the first four months on balances up to €50,000. After that, and on amounts above it, the variable base rate of currently 1.25% p.a. applies. Interest is credited quarterly."
    right: "As a new customer you get 2.75% a year for four months on up to 50,000 euros. Otherwise the variable rate of currently 1.25% applies. It's credited once a quarter."
- query: Ab wann brauche ich eine Krankschreibung?
  contexts:
    - "Betriebsvereinbarung Arbeitsunfähigkeit, § 2: Beschäftigte informieren ihre Führungskraft am ersten Krankheitstag bis spätestens 9:00 Uhr. Eine ärztliche Feststellung ist ab dem dritten Kalendertag erforderlich. Bei gesetzlich Versicherten ruft die Personalabteilung die eAU elektronisch ab; privat Versicherte reichen die Bescheinigung selbst ein."
  right: "Eine ärztliche Krankschreibung brauchst du ab dem 3. Kalendertag. Gib deiner Führungskraft aber schon am ersten Tag bis 9 Uhr Bescheid. Wenn du gesetzlich versichert bist, ruft die Personalabteilung die eAU selbst ab."
  wrong: "Eine ärztliche Krankschreibung brauchst du ab dem 5. Kalendertag. Gib deiner Führungskraft aber schon am ersten Tag bis 9 Uhr Bescheid. Wenn du gesetzlich versichert bist, ruft die Personalabteilung die eAU selbst ab."
  english:
    query: From when do I need a sick note?
    contexts:
      - "Works agreement on incapacity, section 2: Employees inform their manager by 9:00 at the latest on the first day of illness. A doctor's certification is required from the third calendar day. For those with statutory insurance, HR retrieves the electronic sick note; the privately insured submit the certificate themselves."
    right: "You need a doctor's note from the 3rd calendar day. But let your manager know by 9 on the first day. If you have statutory insurance, HR retrieves the electronic sick note itself."
- query: Und wann kann ich es dann einlösen?
  history:
    - user: Ich brauche ein Folgerezept für meine Schilddrüsentabletten.
    - assistant: Das können Sie über unser Onlineformular bestellen.
  contexts:
    - "Hausarztpraxis am Mühlbach: Folgerezepte, die bis 11 Uhr über das Onlineformular bestellt werden, sind am selben Tag ab 16 Uhr als E-Rezept in der Apotheke einlösbar, spätere Bestellungen am nächsten Werktag. Voraussetzung ist, dass Ihre Versichertenkarte im laufenden Quartal bei uns eingelesen wurde."
  right: "Wenn Sie bis 11 Uhr bestellen, können Sie das E-Rezept noch am selben Tag ab 16 Uhr einlösen, sonst am nächsten Werktag. Ihre Karte muss dafür in diesem Quartal schon bei uns eingelesen worden sein."
  wrong: "Wenn Sie bis 11 Uhr bestellen, können Sie das E-Rezept noch am selben Tag ab 16 Uhr einlösen, sonst am nächsten Werktag. Ihre Karte muss dafür in diesem Quartal nicht bei uns eingelesen worden sein."
  english:
    query: And when can I fill it?
    history:
      - user: I need a repeat prescription for my thyroid tablets.
      - assistant: You can order that through our online form.
    contexts:
      - "Mühlbach GP practice: repeat prescriptions ordered by 11:00 through the online form can be filled at the pharmacy as an e-prescription from 16:00 the same day, later orders on the next working day. Your insurance card must have been read at our practice in the current quarter."
    right: "If you order by 11, you can fill the e-prescription from 16:00 the same day, otherwise on the next working day. Your card must already have been read at our practice this quarter."
- query: Was brauche ich für einen Anwohnerparkausweis?
  contexts:
    - "Stadt Rothenfurt, Bewohnerparken: Antragsberechtigt ist, wer mit Hauptwohnsitz in einer Parkzone gemeldet ist und über keinen privaten Stellplatz verfügt. Vorzulegen sind Personalausweis und Zulassungsbescheinigung Teil I. Gebühr: 90 € für ein Jahr, 170 € für zwei Jahre. Ein Anspruch auf einen bestimmten Parkplatz besteht nicht."
  right: |
    Sie müssen Ihren Hauptwohnsitz in der Parkzone haben und dürfen keinen eigenen Stellplatz besitzen. Benötigt werden:
    - Personalausweis
    - Zulassungsbescheinigung Teil I
    Der Ausweis kostet 90 € für ein Jahr oder 170 € für zwei Jahre.
  wrong: |
    Sie müssen Ihren Haupt- oder Nebenwohnsitz in der Parkzone haben und dürfen keinen eigenen Stellplatz besitzen. Benötigt werden:
    - Personalausweis
    - Zulassungsbescheinigung Teil I
    Der Ausweis kostet 90 € für ein Jahr oder 170 € für zwei Jahre.
  english:
    query: What do I need for a resident's parking permit?
    contexts:
      - "City of Rothenfurt, resident parking: anyone whose main residence is registered in a parking zone and who has no private space may apply. An ID card and registration certificate part I must be shown. Fee: €90 for one year, €170 for two. There is no right to a particular space."
    right: |
      Your main residence must be in the parking zone and you mustn't have your own space. You need:
      - ID card
      - Registration certificate part I
      The permit costs €90 for one year or €170 for two years.
- query: Mein Zug hatte 75 Minuten Verspätung, Ticket hat 48 Euro gekostet. Krieg ich was zurück?
  contexts:
    - "Fahrgastrechte bei Alpenblitz: Ab 60 Minuten Verspätung am Zielort erstatten wir 25 % des Fahrpreises, ab 120 Minuten 50 %. Der Antrag ist innerhalb von drei Monaten im Kundenkonto zu stellen. Beträge unter 4 € werden nicht ausgezahlt."
  right: "Ja, bei 75 Minuten steht Ihnen ein Viertel des Fahrpreises zu, also 12 €. Stellen Sie den Antrag bitte binnen drei Monaten in Ihrem Kundenkonto."
  wrong: "Ja, bei 75 Minuten steht Ihnen die Hälfte des Fahrpreises zu, also 24 €. Stellen Sie den Antrag bitte binnen drei Monaten in Ihrem Kundenkonto."
  english:
    query: My train was 75 minutes late and the ticket cost 48 euros. Do I get anything back?
    contexts:
      - "Passenger rights at Alpenblitz: from 60 minutes' delay at the destination we refund 25% of the fare, from 120 minutes 50%. Claims must be made in the customer account within three months. Amounts under €4 are not paid out."
    right: "Yes, at 75 minutes you're due a quarter of the fare, so €12. Please claim within three months in your customer account."
- query: Wo liegen die Backups meiner Managed Database und wie oft laufen die?
  contexts:
    - "Nordhost Managed PostgreSQL: Automatische Backups werden täglich um 02:30 Uhr erstellt und 14 Tage im Rechenzentrum Nürnberg aufbewahrt. Die Produktivsysteme laufen in Frankfurt. Eine Wiederherstellung starten Sie mit `nh db restore --backup <id>`; dabei wird stets eine neue Instanz angelegt."
  right: "Die Backups laufen jede Nacht um halb drei und werden zwei Wochen lang in Nürnberg gespeichert. Mit `nh db restore --backup <id>` stellen Sie eines in einer neuen Instanz wieder her."
  wrong: "Die Backups laufen jede Nacht um halb drei und werden zwei Wochen lang in Frankfurt gespeichert. Mit `nh db restore --backup <id>` stellen Sie eines in einer neuen Instanz wieder her."
  english:
    query: Where are my managed database's backups kept and how often do they run?
    contexts:
      - "Nordhost Managed PostgreSQL: automatic backups are made daily at 02:30 and kept for 14 days in the Nuremberg data centre. Production systems run in Frankfurt. Start a restore with `nh db restore --backup <id>`; this always creates a new instance."
    right: "Backups run every night at half past two and are stored for two weeks in Nuremberg. With `nh db restore --backup <id>` you restore one into a new instance."
- query: Ist mein Velo auch versichert, wenn es am Bahnhof gestohlen wird?
  contexts:
    - "Hausratversicherung der Säntis Assekuranz: Die Grunddeckung gilt für Diebstahl zu Hause. Diebstahl unterwegs, auch von Velos, ist nur mit dem Zusatz «einfacher Diebstahl auswärts» bis CHF 2'000.– versichert. Der Selbstbehalt beträgt CHF 200.– pro Ereignis. Ein Polizeirapport ist erforderlich."
  right: "Nur wenn Sie den Zusatz «einfacher Diebstahl auswärts» abgeschlossen haben. Dann sind bis zu 2000 Franken gedeckt, bei einem Selbstbehalt von 200 Franken. Sie benötigen ausserdem einen Polizeirapport."
  wrong: "Ja, das ist bereits in der Grunddeckung enthalten. Es sind bis zu 2000 Franken gedeckt, bei einem Selbstbehalt von 200 Franken. Sie benötigen ausserdem einen Polizeirapport."
  english:
    query: Is my bike also insured if it's stolen at the station?
    contexts:
      - "Säntis Assekuranz contents insurance: basic cover applies to theft at home. Theft elsewhere, including of bikes, is insured only with the add-on 'simple theft away from home', up to CHF 2,000. The excess is CHF 200 per event. A police report is required."
    right: "Only if you've taken out the add-on 'simple theft away from home'. Then up to 2000 francs is covered, with an excess of 200 francs. You also need a police report."
- query: Bis wann muss ich den Zählerstand melden?
  contexts:
    - "Für die Jahresabrechnung benötigen die Stadtwerke Auenbrück Ihren Zählerstand bis zum 10.01.2026. Sie können ihn im Kundenportal oder per Ablesekarte übermitteln. Liegt uns kein Wert vor, schätzen wir den Verbrauch anhand des Vorjahres. Die Abrechnung erhalten Sie Mitte Februar."
  right: "Bitte melden Sie den Stand bis zum 10. Januar 2026, entweder im Kundenportal oder mit der Ablesekarte. Andernfalls wird Ihr Verbrauch auf Basis des Vorjahres geschätzt."
  wrong: "Bitte melden Sie den Stand bis zum 1. Oktober 2026, entweder im Kundenportal oder mit der Ablesekarte. Andernfalls wird Ihr Verbrauch auf Basis des Vorjahres geschätzt."
  english:
    query: By when do I have to report my meter reading?
    contexts:
      - "For the annual bill, Stadtwerke Auenbrück needs your meter reading by 10 January 2026. You can submit it in the customer portal or by reading card. If we have no value, we estimate consumption from the previous year. You get the bill in mid-February."
    right: "Please report the reading by 10 January 2026, either in the customer portal or with the reading card. Otherwise your consumption will be estimated from the previous year."
- query: Gibt es SSO auch im Team-Tarif?
  contexts: &d1
    - "SAML single sign-on and SCIM provisioning are available on the Taskmere Enterprise plan only. The Team plan supports two-factor authentication and sign-in with Google. Enterprise requires a minimum of 25 seats."
  right: "SAML-SSO gibt es nur im Enterprise-Tarif, der mindestens 25 Lizenzen voraussetzt. Im Team-Tarif stehen Ihnen die Anmeldung mit Google und Zwei-Faktor-Authentifizierung zur Verfügung."
  wrong: "SAML-SSO gibt es nur im Enterprise-Tarif, der mindestens 10 Lizenzen voraussetzt. Im Team-Tarif stehen Ihnen die Anmeldung mit Google und Zwei-Faktor-Authentifizierung zur Verfügung."
  english:
    query: Is SSO available on the Team plan too?
    contexts: *d1
    right: "SAML SSO is only available on the Enterprise plan, which requires at least 25 licences. On the Team plan you have sign-in with Google and two-factor authentication."
- query: Darf ich ein paar Wochen aus Portugal arbeiten?
  contexts: &d2
    - "Work from abroad: employees may work from another EU country for up to 20 working days per calendar year. Requests must be submitted in PeopleHub four weeks in advance. The company does not cover travel or accommodation."
  right: "Ja, aus dem EU-Ausland darfst du bis zu 20 Arbeitstage im Jahr arbeiten. Stell den Antrag vier Wochen vorher in PeopleHub. Reise und Unterkunft zahlst du selbst."
  wrong: "Ja, aus dem EU-Ausland darfst du bis zu 20 Arbeitstage im Jahr arbeiten. Stell den Antrag vier Wochen vorher in PeopleHub. Reise und Unterkunft übernimmt die Firma."
  english:
    query: May I work from Portugal for a few weeks?
    contexts: *d2
    right: "Yes, you may work from another EU country for up to 20 working days a year. Apply four weeks ahead in PeopleHub. You pay for travel and accommodation yourself."
- query: Wie lagere ich den E-Bike-Akku über den Winter?
  contexts: &d3
    - "For long-term storage, charge the Voltrail 500 battery to 40-60% and keep it in a dry place at 10-20°C. Check the charge every two months. Do not leave it connected to the charger."
  right: "Laden Sie ihn auf 40 bis 60 Prozent und lagern Sie ihn trocken bei 10 bis 20 Grad. Prüfen Sie alle zwei Monate den Ladestand und lassen Sie ihn nicht am Ladegerät hängen."
  wrong: "Laden Sie ihn vollständig auf und lagern Sie ihn trocken bei 10 bis 20 Grad. Prüfen Sie alle zwei Monate den Ladestand und lassen Sie ihn nicht am Ladegerät hängen."
  english:
    query: How do I store the e-bike battery over the winter?
    contexts: *d3
    right: "Charge it to 40 to 60 percent and store it somewhere dry at 10 to 20 degrees. Check the charge every two months and don't leave it on the charger."
- query: Wie viele Kilometer sind beim Camper inklusive?
  contexts: &d4
    - "Fjordvan rentals include 250 km per day. Additional distance is charged at €0.35 per km. A security deposit of €1,500 is held on a credit card at pickup. Bedding is available for €25 per person."
  right: "Pro Tag sind 250 Kilometer enthalten, jeder weitere kostet 35 Cent. Bei der Abholung wird außerdem eine Kaution von 1.500 € auf Ihrer Kreditkarte geblockt."
  wrong: "Pro Woche sind 250 Kilometer enthalten, jeder weitere kostet 35 Cent. Bei der Abholung wird außerdem eine Kaution von 1.500 € auf Ihrer Kreditkarte geblockt."
  english:
    query: How many kilometres are included with the camper?
    contexts: *d4
    right: "250 kilometres a day are included, and each further one costs 35 cents. A deposit of €1,500 is also held on your credit card at pickup."
- query: Wie hole ich mehr als 100 Einträge über die API?
  contexts: &d5
    - "List endpoints return 25 records by default and at most 100 when `limit` is set. To fetch further pages, pass the `next_cursor` value from the response as the `cursor` parameter. `next_cursor` is null on the last page. Offset pagination is not supported."
  right: "Mehr als 100 pro Anfrage gehen nicht, du musst also blättern. Übergib dazu den Wert `next_cursor` aus der Antwort als Parameter `cursor`, bis er null ist."
  wrong: "Mehr als 100 pro Anfrage gehen nicht, du musst also blättern. Übergib dazu den Wert `next_cursor` aus der Antwort als Parameter `offset`, bis er null ist."
  english:
    query: How do I fetch more than 100 records through the API?
    contexts: *d5
    right: "You can't get more than 100 per request, so you have to page. Pass the `next_cursor` value from the response as the `cursor` parameter until it is null."
- query: Bitte kündige mein Abo zum nächstmöglichen Termin.
  calls: &d6
    - name: cancel_subscription
      arguments: '{"customer":"K-774120","when":"earliest"}'
      result: '{"status":"cancelled","effective":"2025-08-31","final_charge_eur":24.9,"confirmation":"email"}'
  right: "Erledigt, Ihr Abo endet am 31.08.2025. Es werden noch einmal 24,90 € abgebucht, und die Bestätigung bekommen Sie per E-Mail."
  wrong: "Erledigt, Ihr Abo endet am 31.08.2025. Es wird nichts mehr abgebucht, und die Bestätigung bekommen Sie per E-Mail."
  english:
    query: Please cancel my subscription at the earliest date.
    calls: *d6
    right: "Done, your subscription ends on 31 August 2025. You'll be charged €24.90 one more time, and you'll get the confirmation by email."
- query: Könnt ihr Bestellung 66-20481 stattdessen in die Lerchenstraße 8 in Kassel schicken?
  calls: &d7
    - name: update_shipping_address
      arguments: '{"order":"66-20481","street":"Lerchenstraße 8","city":"Kassel"}'
      result: '{"updated":false,"error":"already_handed_to_carrier"}'
  right: "Das hat leider nicht mehr geklappt: Die Bestellung 66-20481 wurde schon an den Paketdienst übergeben, daher konnte ich die Adresse nicht ändern."
  wrong: "Das hat gerade noch geklappt: Die Bestellung 66-20481 wurde schon an den Paketdienst übergeben und geht jetzt in die Lerchenstraße 8 in Kassel."
  english:
    query: Can you send order 66-20481 to Lerchenstraße 8 in Kassel instead?
    calls: *d7
    right: "Unfortunately that no longer worked: order 66-20481 has already been handed to the carrier, so I couldn't change the address."
- query: Wie viel Resturlaub hab ich noch?
  calls: &d8
    - name: get_leave_balance
      arguments: '{"employee":"10482","year":2025}'
      result: '{"entitlement":30,"taken":17,"approved_upcoming":5,"available":8}'
  right: "Du kannst noch acht Tage verplanen. Von deinen 30 Urlaubstagen hast du 17 genommen, weitere fünf sind bereits genehmigt."
  wrong: "Du kannst noch elf Tage verplanen. Von deinen 30 Urlaubstagen hast du 14 genommen, weitere fünf sind bereits genehmigt."
  english:
    query: How much leave do I have left?
    calls: *d8
    right: "You can still plan eight days. Of your 30 days of leave you've taken 17, and another five are already approved."
- query: Ich bräuchte einen Termin zum Reifenwechsel, am liebsten am 21.10. früh.
  calls:
    - name: book_service
      arguments: '{"service":"Räderwechsel","date":"2025-10-21","preference":"early"}'
      result: '{"booked":true,"time":"08:30","branch":"Graz-Puntigam","duration_min":45,"price_eur":49}'
  right: "Ihr Termin steht: am 21. Oktober um halb neun in der Filiale Graz-Puntigam. Der Wechsel dauert eine Dreiviertelstunde und kostet 49 €."
  wrong: "Ihr Termin steht: am 21. Oktober um halb acht in der Filiale Graz-Puntigam. Der Wechsel dauert eine Dreiviertelstunde und kostet 49 €."
  english:
    query: I need an appointment for a tyre change, ideally early on 21 October.
    calls:
      - name: book_service
        arguments: '{"service":"wheel change","date":"2025-10-21","preference":"early"}'
        result: '{"booked":true,"time":"08:30","branch":"Graz-Puntigam","duration_min":45,"price_eur":49}'
    right: "Your appointment is set: 21 October at half past eight at the Graz-Puntigam branch. The change takes three quarters of an hour and costs €49."
- query: Can I do laundry on Sundays in my building?
  contexts:
    - "Hausordnung, Punkt 4: Die Waschküche darf montags bis samstags von 7 bis 21 Uhr genutzt werden. An Sonn- und Feiertagen ist die Nutzung untersagt. Ein Waschgang kostet 2,50 € und wird über die Chipkarte abgerechnet."
  right: "No, the laundry room can't be used on Sundays or public holidays. It's available Monday to Saturday from 7 a.m. to 9 p.m., at €2.50 a wash."
  wrong: "No, the laundry room can't be used on Sundays or public holidays. It's available Monday to Saturday from 7 a.m. to 11 p.m., at €2.50 a wash."
  english:
    query: Can I do laundry on Sundays in my building?
    contexts:
      - "House rules, item 4: The laundry room may be used Monday to Saturday from 7:00 to 21:00. Use is forbidden on Sundays and public holidays. A wash costs €2.50 and is billed through the chip card."
    right: "No, the laundry room can't be used on Sundays or public holidays. It's available Monday to Saturday from 7 a.m. to 9 p.m., at €2.50 a wash."
