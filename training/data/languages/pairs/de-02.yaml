- query: Wie lange ist die Probezeit und welche Kündigungsfrist gilt da?
  contexts:
    - New employees serve a six-month probation period, during which either party may give two weeks' notice. Afterwards the notice period is three months to the end of a month.
  answer: |
    Die Probezeit dauert [[ein halbes Jahr||ein Vierteljahr||contradicted number]]. Währenddessen [[können beide Seiten||kann nur der Arbeitgeber||contradicted name]] mit 14 Tagen Frist kündigen. Später sind es drei Monate zum [[Monatsende||Quartalsende||contradicted date]].
- query: Saugroboter blinkt rot und piept zweimal
  contexts:
    - 'Red light with one beep: wheel stuck. Red light with two beeps: main brush tangled. Switch the robot off, remove the brush and cut away hair. Do not rinse the brush bearings.'
  answer: |
    Dann [[hat sich etwas in der Hauptbürste verfangen||klemmt eines der Räder||contradicted other]]. Schalte ihn aus, nimm die Bürste heraus und schneide die Haare weg. Die Lager [[bitte nicht abspülen||danach gründlich abspülen||contradicted negation]].
- query: Wo werden unsere Daten gespeichert?
  contexts:
    - Data for EU customers is stored in Frankfurt, with backups in Dublin. It is encrypted at rest with AES-256. Customer-managed keys are offered on the Enterprise plan only.
  answer: |
    Bei Kunden aus der EU liegen die Daten in [[Frankfurt und die Sicherungen in Dublin||Dublin und die Sicherungen in Frankfurt||contradicted name]]. Sie sind dort mit AES-256 verschlüsselt. Eigene Schlüssel können Sie [[nur im Enterprise-Tarif||in jedem Tarif||contradicted condition]] verwenden.
- query: Darf ich nach Singapur Business fliegen? Sind 12 Stunden.
  contexts:
    - Book economy for flights under 6 hours and premium economy for longer flights. Business class requires approval from the CFO regardless of duration.
  answer: |
    Nur mit Genehmigung [[des Finanzvorstands||deiner Teamleitung||contradicted name]]. Regulär steht dir auf dieser Strecke [[Premium Economy||nur die normale Economy||contradicted condition]] zu.
- query: Wie rotiere ich einen API-Key ohne Ausfall?
  contexts:
    - Run `tern keys rotate` to issue a new key. The old key remains valid for 24 hours unless you pass `--now`. The new secret is shown only once.
  answer: |
    Mit `tern keys rotate` erzeugst du einen neuen Schlüssel, der alte funktioniert dann noch [[einen Tag||eine Woche||contradicted number]] lang. Die Option `--now` solltest du dafür [[weglassen||unbedingt anhängen||contradicted condition]]. Das Secret [[siehst du nur ein einziges Mal||kannst du später im Dashboard nachsehen||contradicted other]].
- query: Kann die Jacke in den Trockner?
  contexts:
    - Machine wash at 30 °C without fabric softener. Tumble dry on low for 20 minutes to reactivate the water-repellent finish. Do not dry clean.
  answer: |
    [[Ja, 20 Minuten auf niedriger Stufe||Ja, 20 Minuten auf höchster Stufe||contradicted other]]. Das [[frischt die Imprägnierung auf||schont die Reißverschlüsse||unsupported other]].
- query: Werden Überstunden ausbezahlt?
  contexts:
    - Overtime is normally compensated with time off within three months. Hours worked on Sundays are paid out with a 50% premium. All overtime must be approved in advance.
  answer: |
    In der Regel [[nicht, sie werden binnen drei Monaten abgefeiert||ja, und zwar binnen drei Monaten||contradicted negation]]. Sonntagsarbeit wird mit dem [[Anderthalbfachen||Doppelten||contradicted number]] vergütet. Überstunden müssen vorab genehmigt sein.
- query: Was kosten 8 Nutzer im Monat?
  contexts:
    - The Growth plan is €49 per month and includes five users. Each additional user is €7.50 per month. Prices exclude VAT.
  answer: |
    Im Growth-Tarif [[71,50 €||79,00 €||contradicted number]]. Die Mehrwertsteuer [[kommt noch hinzu||ist bereits enthalten||contradicted negation]].
- query: Unterstützt die Uhr kontaktloses Bezahlen?
  contexts:
    - The Stride 2 tracks heart rate, sleep and 40 sports. Its battery lasts up to nine days, or 20 hours with GPS on.
  answer: |
    [[Das geht aus der Produktbeschreibung nicht hervor.||Ja, sie hat dafür einen NFC-Chip.||unsupported other]] Genannt werden Puls-, Schlaf- und Sporterfassung sowie bis zu [[neun Tage||zwei Wochen||contradicted number]] Akkulaufzeit.
- query: Ich hab auf einen Phishing-Link geklickt, was soll ich tun?
  contexts:
    - If you clicked a suspicious link, disconnect from the network but leave the computer on. Call the security desk on extension 4400. Do not delete the email. Nobody is disciplined for reporting a mistake.
  answer: |
    <<Gut, dass du dich gleich meldest.>>
    1. Trenne die Netzwerkverbindung und [[lass den Rechner eingeschaltet||fahr den Rechner herunter||contradicted negation]].
    2. Ruf das Sicherheitsteam unter der Durchwahl [[4400||4040||contradicted number]] an.
    3. [[Bewahre die E-Mail auf||Lösche die E-Mail||contradicted negation]].

    Ärger bekommst du wegen der Meldung nicht.
- query: Wie oft muss der Filter vom Luftreiniger gewechselt werden?
  contexts:
    - Replace the HEPA filter every 12 months; it cannot be washed. Vacuum the pre-filter every two weeks. Hold the fan button for three seconds to reset the indicator.
  answer: |
    Der HEPA-Filter ist [[einmal im Jahr||zweimal im Jahr||contradicted number]] fällig. Den Vorfilter saugen Sie alle 14 Tage ab. Zum Zurücksetzen der Anzeige halten Sie die [[Lüftertaste||Ein-/Aus-Taste||contradicted name]] drei Sekunden gedrückt.
- system: Du beantwortest HR-Fragen der Belegschaft von Norvik Labs.
  query: Ich bin seit drei Jahren dabei. Kann ich ein Sabbatical nehmen?
  contexts:
    - After five years of continuous service, employees may take a sabbatical of up to three months at 40% pay. Unpaid leave of up to four weeks is open to everyone.
  answer: |
    Noch nicht, dafür fehlen dir [[zwei Jahre||sechs Monate||contradicted number]]. Du kannst dich aber schon jetzt bis zu vier Wochen [[ohne Gehalt||bei 40 % Gehalt||contradicted condition]] freistellen lassen.
- query: Kann ich ein Spiel erstatten lassen, das ich 5 Stunden gespielt habe?
  contexts:
    - Games can be refunded within 14 days of purchase if played for less than three hours. Pre-orders can be cancelled at any time before release.
  answer: |
    [[Leider nein||Ja, das geht||contradicted condition]]. Die Grenze liegt bei [[drei||sechs||contradicted number]] Stunden Spielzeit.
- history:
    - user: Ich richte gerade den Drucker ein.
    - assistant: Gern, wobei hakt es?
  query: Er findet mein WLAN nicht
  contexts:
    - The LX-200 supports 2.4 GHz networks only. Hidden networks must be entered manually under Settings > Network. WPA3-only mode is not supported.
  answer: |
    Der LX-200 funkt ausschließlich auf [[2,4 GHz||5 GHz||contradicted number]]. Auch mit reinem WPA3 [[kommt er nicht zurecht||kommt er gut zurecht||contradicted negation]]. Ein verstecktes Netz musst du in den Netzwerkeinstellungen von Hand eintragen.
- query: Wann bekomme ich als Verkäufer mein Geld?
  contexts:
    - Payouts are sent every Tuesday for orders delivered at least seven days earlier. Balances under €25 roll over to the next week. There is no payout fee.
  answer: |
    Ausgezahlt wird immer [[dienstags||donnerstags||contradicted date]], und zwar für Bestellungen, die seit mindestens einer Woche [[zugestellt||bezahlt||contradicted condition]] sind. Beträge unter 25 € wandern in die Folgewoche. Gebühren fallen keine an.
- query: Mit wie viel Drehmoment ziehe ich die Sattelklemme an?
  contexts:
    - |
      | Part | Torque |
      |---|---|
      | Stem bolts | 5 Nm |
      | Seat clamp | 6 Nm |
      | Pedals | 35 Nm |

      Use carbon paste, never grease, on carbon seatposts.
  answer: |
    Mit [[6 Nm||5 Nm||contradicted number]]. An eine Carbonstütze gehört [[Carbonpaste, kein Fett||Fett, keine Carbonpaste||contradicted name]].
- query: Zahlt die Firma was fürs Homeoffice?
  contexts:
    - Remote employees receive a one-time €600 allowance for furniture and €30 a month towards internet. Items bought with the allowance belong to the employee.
  answer: |
    Ja, du bekommst [[einmalig||jährlich||contradicted condition]] 600 € für Möbel und monatlich 30 € fürs Internet. Was du davon kaufst, [[gehört dir||bleibt Firmeneigentum||contradicted name]].[[|| Auch die Stromkosten werden anteilig übernommen.||unsupported other]]
- query: Warum bricht mein Build nach einer Stunde ab?
  contexts:
    - Jobs time out after 60 minutes by default. Set `timeout_minutes` in pipeline.yml to raise this to at most 360. Self-hosted runners have no upper limit.
  answer: |
    Das ist das voreingestellte Zeitlimit. Über [[`timeout_minutes`||`max_duration`||contradicted name]] in der `pipeline.yml` kannst du es auf bis zu [[sechs||zwölf||contradicted number]] Stunden anheben. Auf eigenen Runnern gibt es keine Obergrenze.
- query: Kann ich den Namen auf dem Fährticket ändern?
  contexts:
    - Name changes are free until 48 hours before departure and cost £15 after that. Vehicle details can be changed free of charge at any time, including at check-in.
  answer: |
    Ja, bis zwei Tage vor Abfahrt gratis, danach für 15 [[Pfund||Euro||contradicted other]]. Die Fahrzeugdaten lassen sich [[sogar noch beim Einchecken||nur bis zum Vortag||contradicted condition]] kostenlos anpassen.
- query: Wie lagere ich die Powerstation über den Winter?
  contexts:
    - For long-term storage, charge the unit to about 60% and keep it in a dry place between 10 and 25 °C. Top it up every three months. Deep discharge voids the warranty.
  answer: |
    Laden Sie sie [[auf rund 60 Prozent||vollständig auf||contradicted number]] und stellen Sie sie trocken bei 10 bis 25 Grad ab. [[Einmal im Quartal||Einmal pro Woche||contradicted date]] sollten Sie nachladen. Bei Tiefentladung erlischt die Garantie.
- query: Ein Lieferant hat mir Konzertkarten für 180 Euro geschenkt. Darf ich die behalten?
  contexts:
    - Employees may accept gifts worth up to €50. More valuable gifts must be declined or returned and reported to Compliance within five working days. Cash may never be accepted.
  answer: |
    [[Nein, sie liegen deutlich über der Grenze von 50 €||Ja, sie liegen noch unter der Grenze von 200 €||contradicted number]]. Melden Sie das Geschenk innerhalb von fünf Arbeitstagen [[der Compliance-Abteilung||dem Betriebsrat||contradicted name]].
- query: Können Gäste Dokumente bearbeiten?
  contexts:
    - Guests can view and comment on pages shared with them but cannot edit or export. Guests do not count towards your paid seats.
  answer: |
    Nein, nur lesen und [[kommentieren||exportieren||contradicted other]]. Eine bezahlte Lizenz [[brauchen sie nicht||brauchen sie trotzdem||contradicted negation]].
- query: Was bedeutet das F auf dem Induktionsfeld?
  contexts:
    - A flashing F means the hob has overheated and has switched the zone off. Let it cool for 15 minutes and check that the vents are clear. A U means the pan is unsuitable. H indicates residual heat.
  answer: |
    Ein blinkendes F heißt, dass [[das Kochfeld zu heiß geworden ist||der Topf ungeeignet ist||contradicted other]]. Lassen Sie es eine [[Viertelstunde||Dreiviertelstunde||contradicted number]] abkühlen und sehen Sie nach, ob die Lüftungsschlitze frei sind.
- query: Wann kann ich meine Aktienoptionen ausüben?
  contexts:
    - Options vest over four years. The first 25% vest after twelve months and the rest in equal monthly instalments. Leavers have 90 days to exercise vested options.
  answer: |
    Das erste [[Viertel||Drittel||contradicted number]] wird nach einem Jahr frei, der Rest [[Monat für Monat||quartalsweise||contradicted date]] über die folgenden drei Jahre. Wer das Unternehmen verlässt, hat noch 90 Tage Zeit zur Ausübung.
- query: Funktionieren die Karten auch offline?
  contexts:
    - Trailmate Plus subscribers can download maps for offline use. Turn-by-turn directions work offline, but weather layers and live location sharing need a connection.
  answer: |
    Ja, [[mit einem Plus-Abo||auch ohne Abo||contradicted condition]] kannst du sie herunterladen. Die Navigation läuft ohne Netz, [[die Wetteransicht dagegen nicht||die Wetteransicht ebenso||contradicted negation]]. <<Viel Spaß auf der Tour!>>
- query: Ich will meine Domain zu euch umziehen. Was brauche ich?
  contexts:
    - To transfer a domain, unlock it at your current registrar and obtain the auth code. Domains registered in the last 60 days cannot be transferred. Transfers take up to five days and add one year to the registration.
  answer: |
    Entsperren Sie die Domain beim bisherigen Anbieter und lassen Sie sich den Auth-Code geben. Sie muss seit mindestens [[60||30||contradicted number]] Tagen registriert sein. Der Umzug dauert höchstens fünf Tage und [[verlängert die Laufzeit um ein Jahr||lässt die Laufzeit unverändert||contradicted other]].[[|| Ihre Postfächer übertragen wir automatisch mit.||unsupported other]]
- query: Mein Opa ist gestorben. Bekomme ich frei?
  contexts:
    - Bereavement leave is five paid days for a partner, child or parent, and two paid days for a grandparent or sibling. No documentation is required.
  answer: |
    <<Mein herzliches Beileid.>> Dir stehen [[zwei||fünf||contradicted number]] bezahlte Tage zu. [[Einen Nachweis musst du nicht vorlegen||Die Sterbeurkunde musst du nachreichen||contradicted negation]].
- query: Kann ich zwei Monitore an das Dock hängen?
  contexts:
    - The DuoDock drives two 4K displays at 60 Hz on Windows. On macOS both external displays show the same image. It supplies up to 85 W to the laptop.
  answer: |
    Ja, unter Windows zweimal 4K mit [[60||120||contradicted number]] Hz. Am Mac zeigen die beiden Bildschirme [[allerdings dasselbe Bild||ebenfalls verschiedene Inhalte||contradicted other]].
- query: Meine Zahlung ist fehlgeschlagen, wird mein Konto jetzt gesperrt?
  contexts:
    - We retry failed payments after 3, 7 and 14 days. Your account stays fully active during this time. It is suspended only if the last attempt fails; no data is deleted.
  answer: |
    Vorerst nicht. Wir versuchen die Abbuchung in den nächsten zwei Wochen noch [[dreimal||fünfmal||contradicted number]]. Gesperrt wird [[erst, wenn auch der letzte Versuch scheitert||schon, wenn der nächste Versuch scheitert||contradicted condition]]. Ihre Daten bleiben auch dann erhalten.
- query: Wie lange muss das Holzöl trocknen?
  contexts:
    - Apply two thin coats, leaving 8 hours between them. The surface can be used lightly after 24 hours and is fully cured after 10 days. One litre covers about 20 m² per coat.
  answer: |
    - Zwischen den beiden Anstrichen: [[acht||zwei||contradicted number]] Stunden
    - Vorsichtig nutzbar: nach einem Tag
    - Ganz ausgehärtet: nach [[zehn Tagen||drei Tagen||contradicted number]]
- query: Wie paginiere ich durch die Ergebnisse?
  contexts:
    - List endpoints return 50 items by default and 200 at most (`limit`). Pass the `next_cursor` value as `cursor` to get the next page. It is null on the last page. Offset pagination is not supported.
  answer: |
    Übergib den Wert aus `next_cursor` beim nächsten Aufruf als `cursor`, bis er [[`null`||`-1`||contradicted other]] ist. Mit `limit` holst du bis zu [[200||500||contradicted number]] Einträge pro Seite. Offsets gibt es nicht.
- query: Gilt die Garantie auch, wenn ich den Koffer gebraucht gekauft habe?
  contexts:
    - The ten-year warranty follows the suitcase, not the owner, and no receipt is needed. It covers wheels, handles and zips. Scratches and dents are not covered.
  answer: |
    [[Ja, sie hängt am Koffer und nicht am Käufer||Nein, sie gilt nur für den Erstkäufer||contradicted negation]]. Abgedeckt sind zehn Jahre lang Rollen, Griffe und [[Reißverschlüsse||Dellen||contradicted name]]. Einen Kassenbon brauchen Sie nicht.
