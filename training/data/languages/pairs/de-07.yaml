- query: Ich bekomme beim Import ständig 429. Wir sind im Starter-Plan. Was tun?
  contexts:
    - Rate limits are applied per workspace, not per key. Starter allows 120 requests per minute, Scale 1,200. Excess requests return 429 with a Retry-After header in seconds.
    - The /v2/batch endpoint accepts up to 500 records and counts as one request.
  answer: |
    Sie überschreiten Ihr Kontingent von [[120||1.200||contradicted number]] Aufrufen pro Minute. Zusätzliche Schlüssel [[helfen nicht, da das Limit für den ganzen Workspace gilt||helfen, da das Limit für jeden Schlüssel einzeln gilt||contradicted condition]]. Warten Sie so viele [[Sekunden||Millisekunden||contradicted number]], wie `Retry-After` angibt. Am besten bündeln Sie bis zu 500 Datensätze über `/v2/batch`, was nur als ein Aufruf zählt.
- query: Wie mache ich das letzte Deployment rückgängig?
  contexts:
    - Run `skiff rollback` to return to the previous release, or `skiff rollback --to <id>` for a specific one. `skiff releases` lists the last 20.
    - Rollbacks restore code and environment variables. Database migrations are not reverted.
  answer: |
    Mit [[`skiff rollback`||`skiff revert`||contradicted name]] kehren Sie zur vorherigen Version zurück. Für einen älteren Stand suchen Sie die ID mit `skiff releases` heraus und übergeben sie per `--to`. Zurückgesetzt werden Code und Umgebungsvariablen, [[Änderungen am Datenbankschema bleiben dagegen bestehen||ebenso die Migrationen der Datenbank||contradicted negation]].[[|| Mit `--dry-run` können Sie den Vorgang vorher testen.||unsupported other]]
- query: Unser Webhook-Endpunkt war zwei Stunden down. Sind die Events verloren?
  contexts:
    - Deliveries that do not receive a 2xx within 10 seconds are retried with exponential backoff for 72 hours. After that the endpoint is disabled and the owner is emailed.
    - Events may arrive out of order and more than once. Use event_id to deduplicate.
  answer: |
    Nein, fehlgeschlagene Zustellungen werden [[drei Tage||eine Woche||contradicted number]] lang in wachsenden Abständen wiederholt. Die ursprüngliche Reihenfolge ist dabei [[nicht garantiert||garantiert||contradicted negation]]. Da Ereignisse auch doppelt eintreffen können, sollten Sie sie anhand [[der `event_id`||des Zeitstempels||contradicted name]] abgleichen.
- query: Was bedeutet Fehler E1042 bei packrat install?
  contexts:
    - E1041 means the registry could not be reached. Check your proxy settings.
    - E1042 means the lockfile does not match the manifest. Run `packrat lock --refresh` and commit the result. In CI, installs are frozen by default and never modify the lockfile.
  answer: |
    Der Code besagt, dass [[Lockfile und Manifest voneinander abweichen||die Registry nicht erreichbar ist||contradicted other]]. Führen Sie `packrat lock --refresh` aus und checken Sie die geänderte Datei ein. In der CI [[wird sie bei der Installation nicht angepasst||wird sie bei der Installation automatisch angepasst||contradicted negation]].
- query: Ich habe vor 50 Tagen mit der Karte etwas bestellt, das nie kam. Kann ich reklamieren?
  contexts:
    - Disputes for goods not received can be raised within 120 days of the transaction. You must first contact the merchant and allow 15 days for a reply.
    - We issue a provisional credit within five business days. It is reversed if the merchant proves delivery. Investigations take up to 45 days.
  answer: |
    Ja, Sie liegen noch gut in der Frist von 120 Tagen. Wenden Sie sich zuerst an den Händler und geben Sie ihm [[15||45||contradicted number]] Tage Zeit zu antworten. Nach Ihrer Reklamation schreiben wir Ihnen den Betrag binnen fünf Werktagen [[unter Vorbehalt||endgültig||contradicted condition]] gut. Die Prüfung kann bis zu 45 Tage dauern.[[|| Vorsorglich senden wir Ihnen eine neue Karte zu.||unsupported other]]
- query: Kann ich meine eSIM einfach aufs neue Handy übertragen?
  contexts:
    - An eSIM QR code can be scanned only once. To move to a new phone, request a replacement profile in the app. The first two replacements each year are free; further ones cost €5.
    - Installation requires Wi-Fi. The old profile stops working as soon as the new one is activated. Your number and balance are kept.
  answer: |
    Den bisherigen QR-Code können Sie [[kein zweites Mal||einfach noch einmal||contradicted negation]] verwenden. In der App erhalten Sie ein neues Profil, das [[zweimal||fünfmal||contradicted number]] im Jahr nichts kostet. Zum Einrichten benötigen Sie WLAN. Rufnummer und Guthaben ziehen mit um, und das alte Profil [[wird mit der Aktivierung unbrauchbar||funktioniert noch 24 Stunden parallel||contradicted condition]].
- query: Bin ich mit der Standard-Auslandsversicherung beim Tauchen bis 25 m versichert?
  contexts:
    - Standard covers recreational scuba diving to 18 metres. With the Adventure add-on, cover extends to 40 metres. Solo and cave diving are always excluded.
    - Add-ons must be bought before departure. Adventure costs €19 per person per trip.
  answer: |
    Für diese Tiefe reicht Ihr Schutz nicht, er endet bei [[18||20||contradicted number]] Metern. Mit dem Zusatz „Adventure“ für 19 € pro Person und Reise sind bis zu 40 Meter abgedeckt. Abschließen können Sie ihn [[nur vor Reiseantritt||auch noch am Urlaubsort||contradicted condition]]. Tauchgänge allein oder in Höhlen sind [[auch damit nicht||damit ebenfalls||contradicted negation]] versichert.
- query: Wie stelle ich die Datenbank auf den Stand von gestern 14 Uhr zurück?
  contexts:
    - Point-in-time recovery covers the last 7 days on Pro and 30 days on Enterprise. Run `corvid db restore --at <timestamp>`. Timestamps are interpreted as UTC.
    - A restore always creates a new instance with a new connection string. The source instance is left untouched and both are billed.
  answer: |
    Verwenden Sie `corvid db restore --at` mit dem gewünschten Zeitpunkt, den Sie [[in UTC||in Ihrer Ortszeit||contradicted other]] angeben. Dabei [[entsteht eine zweite Instanz||wird Ihre bestehende Instanz überschrieben||contradicted other]]. Denken Sie daran, die Verbindungsdaten in Ihrer Anwendung anzupassen. Im Pro-Plan reicht die Wiederherstellung [[eine Woche||einen Monat||contradicted number]] zurück.
- query: Ich bekomme 403 mit insufficient_scope, wenn ich Rechnungen anlegen will.
  contexts:
    - 401 token_expired means the access token is older than one hour. 403 insufficient_scope means the token is valid but lacks a permission.
    - Reading invoices needs invoices:read; creating them needs invoices:write. Scopes cannot be added to an existing token, and refreshing keeps the same scopes. Send the user through authorization again.
  answer: |
    Ihr Token ist [[gültig, hat aber zu wenige Rechte||abgelaufen und wird deshalb abgewiesen||contradicted other]]. Zum Erstellen brauchen Sie den Scope [[`invoices:write`||`invoices:admin`||contradicted name]]. Lassen Sie den Nutzer die Freigabe erneut erteilen, denn ein bloßer Refresh ändert an den Berechtigungen nichts.
- query: Mein Anschlussflug geht erst 9 Stunden später. Bekomme ich ein Hotel? Ich fliege Economy.
  contexts:
    - Merida Air offers a free transit hotel for layovers of 8 to 24 hours in Business and 10 to 24 hours in Economy.
    - Economy passengers with a layover over 6 hours get one meal voucher at the transfer desk. Lounge access can be bought for $45 for four hours.
  answer: |
    Leider nicht, denn in Ihrer Klasse gibt es das Zimmer erst ab [[zehn||zwölf||contradicted number]] Stunden Aufenthalt. Sie können sich aber am Transferschalter [[einen Essensgutschein||einen Essens- und einen Taxigutschein||unsupported other]] abholen. Außerdem steht Ihnen die Lounge [[für 45 Dollar||kostenlos||contradicted number]] vier Stunden lang offen.
- query: Mein Container wird mit Exit-Code 137 beendet.
  contexts:
    - On Harborline, exit code 137 means the container exceeded its memory limit. Code 143 indicates a normal shutdown during a deploy.
    - The default limit is 512 MB. Raise it with resources.memory in harbor.yaml, up to 8 GB. Changes apply on the next deploy, not on restart.
  answer: |
    Ihrem Container ist [[der Arbeitsspeicher||der Festplattenplatz||contradicted other]] ausgegangen. Standardmäßig stehen 512 MB bereit; über `resources.memory` in der `harbor.yaml` sind bis zu [[8||16||contradicted number]] GB möglich. Damit der neue Wert greift, [[müssen Sie neu deployen||genügt ein Neustart||contradicted condition]].
- query: Was passiert mit den Passwort-Logins, wenn wir SSO erzwingen?
  contexts:
    - When SSO is enforced, members are signed out immediately and can no longer use passwords. Workspace owners keep password access as a fallback. Guests are not affected.
    - Existing API tokens continue to work. SAML SSO is available on the Enterprise plan only.
  answer: |
    Ihre Mitglieder werden [[auf der Stelle||nach einer Übergangsfrist von sieben Tagen||contradicted date]] abgemeldet und kommen danach nur noch per SSO hinein. Ausgenommen sind [[Workspace-Inhaber und Gäste||Workspace-Inhaber, nicht aber Gäste||contradicted condition]]. Vorhandene API-Tokens [[müssen Sie nicht ersetzen||müssen Sie neu erzeugen||contradicted negation]]. Voraussetzung ist der Enterprise-Plan.
- query: Kann mir die Videosprechstunde Schlaftabletten verschreiben? Und was kostet sie am Sonntag?
  contexts:
    - Video consultations cost €39 on weekdays and €55 on weekends. If the doctor cannot help and refers you elsewhere within the first five minutes, you pay nothing.
    - Our doctors do not prescribe sleeping pills, opioids or other controlled drugs. They can issue sick notes for up to three days.
  answer: |
    Schlafmittel verordnen unsere Ärztinnen und Ärzte [[grundsätzlich nicht||nur in kleinen Packungen||contradicted condition]]. Ein Gespräch am Sonntag kostet [[55 €||39 €||contradicted number]]. Stellt sich in den ersten fünf Minuten heraus, dass man Ihnen nicht helfen kann und Sie weiterverweist, entfällt das Honorar.
- query: Wie lade ich eine 12-GB-Datei in den Bucket hoch?
  contexts:
    - A single PUT is limited to 5 GB. Larger objects require multipart upload, with parts between 8 MB and 1 GB. The CLI command `silo cp` switches to multipart automatically.
    - Interrupted uploads can be continued with `--resume`. Unfinished parts are deleted after seven days and are billed until then.
  answer: |
    Bei dieser Größe führt kein Weg am Multipart-Upload vorbei, weil ein einzelner PUT höchstens [[5 GB||1 GB||contradicted number]] fasst. Am einfachsten nehmen Sie `silo cp`, das die Aufteilung selbst erledigt. Nach einem Abbruch machen Sie mit [[`--resume`||`--continue`||contradicted name]] weiter. Liegengebliebene Teile werden nach einer Woche entfernt und [[kosten bis dahin Geld||bis dahin nicht berechnet||contradicted negation]].
- query: Ich habe ein Arbeitsvisum beantragt und muss verreisen. Kann ich meinen Pass zwischendurch zurückhaben?
  contexts:
    - Applicants may borrow their passport during processing for a €40 fee. Requests take two working days. Processing continues, but the visa cannot be issued until the passport is returned.
    - Work visas take about eight weeks; visitor visas about three. Application fees are not refunded on withdrawal.
  answer: |
    Ja, gegen 40 € erhalten Sie ihn nach zwei Arbeitstagen vorübergehend zurück. Ihr Antrag [[wird währenddessen weiter bearbeitet||ruht währenddessen||contradicted negation]]. Ausgestellt werden kann das Visum aber erst, wenn der Pass wieder vorliegt. Insgesamt sollten Sie mit ungefähr [[acht||drei||contradicted number]] Wochen Bearbeitungszeit rechnen.
- query: Was muss ich beim Umstieg auf SDK v4 ändern?
  contexts:
    - Version 4 requires Node 20 or later. `client.send()` is renamed to `client.dispatch()`. Callbacks are removed; all methods return promises. The default timeout drops from 60 to 30 seconds.
    - Version 3 receives security fixes only, until 31 March 2027.
  answer: |
    <<Hier die wichtigsten Punkte:>>
    - Sie benötigen mindestens Node [[20||18||contradicted number]].
    - Ersetzen Sie [[`send()` durch `dispatch()`||`dispatch()` durch `send()`||contradicted name]].
    - Stellen Sie Callbacks auf Promises um.
    - Das Standard-Timeout ist nur noch halb so lang.

    Für v3 gibt es bis Ende März 2027 [[lediglich Sicherheitsupdates||Sicherheitsupdates und neue Funktionen||contradicted condition]].
- query: Ich will 2.000 € nach Kanada überweisen. Wie teuer, wie schnell?
  contexts:
    - Transfers to Canada cost 0.6% of the amount when funded by bank transfer, or 1.8% by credit card. They arrive in one to two business days.
    - The exchange rate is locked for 48 hours. The recipient's bank may charge its own fee. Transfers above €10,000 need proof of funds.
  answer: |
    Zahlen Sie vom Bankkonto ein, kostet das [[12 €||36 €||contradicted number]]; per Kreditkarte ist es dreimal so viel. Das Geld ist nach spätestens zwei Werktagen da, wobei die kanadische Bank [[eventuell noch etwas berechnet||garantiert nichts berechnet||contradicted negation]]. Einen Herkunftsnachweis brauchen Sie bei dieser Summe [[nicht||ebenfalls||contradicted condition]].
- query: Warum läuft mein Cronjob manchmal nicht?
  contexts:
    - If the previous run is still active, the next scheduled run is skipped. Set `overlap = "queue"` to run it afterwards or `overlap = "allow"` to run in parallel.
    - Skipped runs appear in `tick history --all` but do not trigger alerts. The shortest interval is five minutes.
  answer: |
    Möglicherweise ist der vorige Durchlauf noch nicht fertig, denn dann fällt der nächste aus. Prüfen können Sie das mit `tick history --all`; eine Warnung [[erhalten Sie in solchen Fällen nicht||erhalten Sie zusätzlich per E-Mail||contradicted negation]]. Soll der Lauf stattdessen warten, bis der vorige beendet ist, setzen Sie `overlap` auf [[`queue`||`allow`||contradicted name]].
- query: Das TLS-Zertifikat für meine Domain hängt auf pending.
  contexts:
    - Certificates are issued once a CNAME points to edge.pagely.example. Apex domains need an A record instead. Third-party proxies must be turned off during validation.
    - We retry hourly for 48 hours, then the status becomes failed. Use `pg domains verify` to check right away. Renewal is automatic.
  answer: |
    Prüfen Sie zunächst, ob Ihr CNAME auf `edge.pagely.example` zeigt; für eine Domain ohne Subdomain ist ein [[A-Eintrag||TXT-Eintrag||contradicted name]] nötig. Ein vorgeschalteter Proxy muss während der Prüfung [[deaktiviert||aktiviert||contradicted negation]] sein. Wir versuchen es zwei Tage lang [[jede Stunde||alle fünf Minuten||contradicted number]] erneut. Mit `pg domains verify` stoßen Sie die Kontrolle sofort an.
- query: Mein Gastgeber hat drei Tage vor Anreise storniert. Was nun?
  contexts:
    - If a host cancels, guests get a full refund including service fees. For cancellations within seven days of check-in we add a coupon worth 15% of the booking, valid for one year.
    - Refunds reach cards within ten days. Flights and other travel costs are not reimbursed.
  answer: |
    <<Das ist wirklich ärgerlich.>> Sie bekommen den gesamten Betrag [[samt||abzüglich der||contradicted condition]] Servicegebühr zurück, bei Kartenzahlung innerhalb von zehn Tagen. Weil die Absage so kurzfristig kam, legen wir einen zwölf Monate gültigen Gutschein über 15 Prozent des Buchungswerts dazu. Für Ihre Anreisekosten kommen wir [[leider nicht||ebenfalls||contradicted negation]] auf.[[|| Unser Team reserviert Ihnen außerdem eine gleichwertige Unterkunft.||unsupported other]]
- query: Welche Einstellung gewinnt, wenn ich den Port in der Config und als Umgebungsvariable setze?
  contexts:
    - Precedence from highest to lowest is command-line flags, environment variables, the project file lumo.toml, then the user file.
    - The port is set with --port or LUMO_PORT and defaults to 4100. `lumo config show --origin` prints where each value came from.
  answer: |
    In diesem Fall setzt sich [[`LUMO_PORT`||die `lumo.toml`||contradicted name]] durch. Noch stärker ist nur das Flag `--port`. Ohne jede Angabe wird Port [[4100||4000||contradicted number]] verwendet. Woher ein Wert stammt, verrät Ihnen `lumo config show --origin`.
- query: Ich bin seit acht Monaten in der Firma und werde Vater. Wie viel bezahlte Auszeit bekomme ich?
  contexts:
    - Non-birthing parents receive eight weeks of fully paid leave after twelve months of service, or four weeks after six months.
    - Leave can be split into two blocks and must be used before the child's first birthday. Notify your manager 30 days ahead.
  answer: |
    <<Herzlichen Glückwunsch!>> Mit Ihrer derzeitigen Betriebszugehörigkeit stehen Ihnen [[vier||acht||contradicted number]] Wochen bei vollem Gehalt zu. Sie dürfen diese [[in zwei Abschnitte||in beliebig viele Abschnitte||contradicted condition]] aufteilen, solange Ihr Kind noch kein Jahr alt ist. Sagen Sie [[Ihrer Führungskraft||dem Betriebsrat||contradicted name]] bitte 30 Tage vorher Bescheid.
- query: Wie verhindere ich doppelte Zahlungen bei Retries?
  contexts:
    - Send an Idempotency-Key header with each POST. Repeating a request with the same key returns the stored response without charging again. Keys are kept for 24 hours.
    - Reusing a key with a different body returns 422. A repeat sent while the first is still running returns 409.
  answer: |
    Geben Sie jedem POST einen `Idempotency-Key` mit und verwenden Sie bei der Wiederholung [[denselben||einen neuen||contradicted other]] Wert. Dann erhalten Sie nur die gespeicherte Antwort, ohne dass erneut abgebucht wird. Dieser Schutz hält [[einen Tag||30 Tage||contradicted number]] lang. Weicht der Inhalt der Anfrage ab, antwortet die API mit [[422||409||contradicted number]].
- query: Mein Handydisplay ist kaputt, ist schon der zweite Schaden dieses Jahr. Greift der Geräteschutz noch?
  contexts:
    - Device Care covers two accidental damage claims per year. The excess is €29 for screens and €99 for other damage. Loss is not covered.
    - Back up your data and disable the activation lock before sending the phone in. Repairs take five working days.
  answer: |
    Ja, [[damit ist Ihr Jahreskontingent dann allerdings ausgeschöpft||und danach haben Sie in diesem Jahr noch einen Fall frei||contradicted number]]. Für das Display zahlen Sie [[29 €||99 €||contradicted number]] selbst. Sichern Sie vor dem Einsenden Ihre Daten und schalten Sie die Aktivierungssperre ab. Die Reparatur dauert fünf Arbeitstage[[||, in denen Sie ein Leihgerät erhalten||unsupported other]].
- query: Wie führe ich nur die fehlgeschlagenen Tests erneut aus?
  contexts:
    - '`probe run --failed` reruns the tests that failed last time, using .probe/cache. If none failed, it runs nothing and exits with 0.'
    - '`--bail` stops at the first failure. `--retries N` retries each failing test and marks it flaky if it then passes.'
  answer: |
    Dafür gibt es [[`probe run --failed`||`probe run --bail`||contradicted name]]. Welche Tests betroffen waren, liest das Tool aus `.probe/cache`. War zuletzt alles grün, [[endet der Befehl ohne einen einzigen Test||läuft stattdessen die gesamte Suite||contradicted condition]].
- query: Ich habe versehentlich einen Token in ein öffentliches Repo gepusht.
  contexts:
    - Tokens found in public repositories are revoked automatically within minutes. Tokens in private repositories only raise an alert.
    - Revoked tokens cannot be restored. Create another with `vaultic token create` and review the audit log, which keeps 90 days of activity.
  answer: |
    Sobald wir den Token dort entdecken, [[wird er binnen Minuten ungültig||erhalten Sie lediglich eine Warnung||contradicted condition]]. Reaktivieren lässt sich ein gesperrter Token [[nicht||über den Support||contradicted negation]], erzeugen Sie also mit `vaultic token create` einen neuen. Sehen Sie außerdem ins Audit-Log, das die letzten 90 Tage umfasst.[[|| Kosten durch Missbrauch erlassen wir Ihnen.||unsupported other]]
- query: Ich hab den Silber-Status. Verfallen meine Meilen?
  contexts:
    - Miles expire after 24 months without earning or spending. Any activity resets the clock for the whole balance. Miles of Gold and Platinum members never expire.
    - Expired miles can be reinstated within six months for €10 per 1,000 miles.
  answer: |
    Ja, wenn sich auf Ihrem Konto zwei Jahre lang nichts bewegt; unbegrenzt gültig sind sie erst ab [[Gold||Platinum||contradicted name]]. Schon eine einzige Gutschrift oder Einlösung verlängert [[Ihr gesamtes Guthaben||nur die neu gesammelten Meilen||contradicted condition]]. Bereits verfallene Meilen können Sie ein halbes Jahr lang für 10 € je [[tausend||zehntausend||contradicted number]] Stück zurückholen.
- query: Warum landen Nachrichten in der Dead-Letter-Queue? Mein Worker braucht etwa 50 Sekunden pro Nachricht.
  contexts:
    - A message that is not acknowledged within the visibility timeout (default 30 seconds, maximum 12 hours) is redelivered. After five deliveries it moves to the dead-letter queue.
    - Dead letters are kept for 14 days. `mq redrive <queue>` moves them back.
  answer: |
    Ihr Worker ist [[langsamer||schneller||contradicted other]] als das voreingestellte Visibility-Timeout von einer halben Minute. Unbestätigte Nachrichten werden erneut zugestellt und nach dem [[fünften||dritten||contradicted number]] Versuch aussortiert. Setzen Sie das Timeout daher auf mehr als 50 Sekunden. Die betroffenen Nachrichten holen Sie innerhalb von zwei Wochen mit [[`mq redrive`||`mq replay`||contradicted name]] zurück.
- query: Wir sind ein gemeinnütziger Sportverein mit 15 Nutzern. Gibt es Rabatt?
  contexts:
    - Registered nonprofits get 50% off the Team plan (list price €10 per user per month). Schools get it free. Political and religious organisations are not eligible.
    - Upload proof of status under Billing. Review takes five business days. Discounts are not applied retroactively.
  answer: |
    Ja, als gemeinnützige Organisation nutzen Sie den Team-Plan [[zum halben Preis, also für 75 € monatlich||völlig kostenlos, sparen also 150 € monatlich||contradicted number]]. Laden Sie dazu unter „Billing“ Ihren Nachweis hoch. Die Prüfung nimmt fünf Werktage in Anspruch. Frühere Rechnungen [[bleiben unverändert||korrigieren wir nachträglich||contradicted negation]].
- query: terra apply meldet STATE_LOCKED, obwohl niemand arbeitet.
  contexts:
    - STATE_LOCKED can persist after a crashed run. Locks expire after 60 minutes. `terra lock info` shows the holder and lock id.
    - Maintainers can run `terra unlock <id>`. Never delete the lock file by hand, as this can corrupt the state.
  answer: |
    Vermutlich ist die Sperre von einem abgestürzten Lauf übrig geblieben. Sie löst sich nach [[einer Stunde||einem Tag||contradicted number]] von selbst. Schneller geht es, wenn Sie die ID mit `terra lock info` ermitteln und [[jemand mit Maintainer-Rolle||jemand mit Leserechten||contradicted name]] `terra unlock` ausführt. Die Sperrdatei sollten Sie [[keinesfalls||notfalls||contradicted negation]] manuell entfernen.
- query: Ich habe morgen um 8 Blutabnahme für Cholesterin und Zucker. Darf ich Kaffee trinken?
  contexts:
    - Fast for ten hours before glucose and lipid tests. Only plain water is allowed; avoid coffee, tea and gum.
    - Take regular medication as usual unless your doctor said otherwise. Results appear in the portal after two working days.
  answer: |
    Bitte verzichten Sie darauf, erlaubt ist [[ausschließlich Wasser||nur Wasser oder ungesüßter Tee||contradicted condition]]. Essen dürfen Sie heute bis [[22 Uhr||Mitternacht||contradicted date]]. Ihre gewohnten Medikamente nehmen Sie weiter, sofern ärztlich nichts anderes vereinbart ist. Die Werte [[sehen Sie nach zwei Arbeitstagen im Portal||teilen wir Ihnen noch am selben Tag telefonisch mit||contradicted other]].
- query: Unsere Mails an einen Kunden werden als suppressed angezeigt.
  contexts:
    - Addresses are suppressed after one hard bounce or a spam complaint. Soft bounces do not cause suppression. Suppressed sends do not count towards your quota.
    - Remove a bounce entry with DELETE /suppressions/{email}. Complaint entries can only be lifted when the recipient opts in again.
  answer: |
    Die Adresse ist gesperrt, weil eine Mail [[dauerhaft||vorübergehend||contradicted condition]] unzustellbar war oder als Spam gemeldet wurde. Im ersten Fall löschen Sie den Eintrag per `DELETE /suppressions/{email}`. Nach einer Beschwerde [[muss der Empfänger selbst wieder zustimmen||kann unser Support die Sperre jederzeit aufheben||contradicted condition]]. Auf Ihr Kontingent werden die blockierten Mails nicht angerechnet.
- query: Bin gestern mit dem Auto durch die Mautzone gefahren und hab nicht bezahlt. Was jetzt?
  contexts:
    - The Northgate zone charge is £12 if paid by the day of travel, or £15 if paid within the following three days. After that a £140 penalty is issued, halved if paid within 14 days.
    - Payment is online or by phone. Foreign-registered vehicles must pay too. Motorcycles are exempt.
  answer: |
    Sie können noch ohne Strafe nachzahlen, und zwar [[15 £||12 £||contradicted number]] im Internet oder telefonisch. Zeit dafür haben Sie bis zum dritten Tag nach der Fahrt. Danach droht ein Bußgeld von 140 £, das sich bei Zahlung binnen zwei Wochen auf [[70 £||40 £||contradicted number]] verringert. Das gilt [[auch||nicht||contradicted negation]] für ausländische Kennzeichen.
- query: Nach dem Update sehen Besucher noch das alte CSS. Wie leere ich den CDN-Cache?
  contexts:
    - '`edgectl purge --path /assets/*` clears matching files worldwide in about 30 seconds. `--all` clears everything and is limited to five uses per hour.'
    - Purging does not affect browser caches. We recommend content hashes in file names.
  answer: |
    Mit `edgectl purge --path /assets/*` sind die passenden Dateien nach etwa einer halben [[Minute||Stunde||contradicted number]] überall entfernt. Die Variante `--all` dürfen Sie höchstens fünfmal [[stündlich||täglich||contradicted number]] nutzen. Kopien in den Browsern Ihrer Besucher [[bleiben davon unberührt||verschwinden dabei gleich mit||contradicted negation]]. Auf Dauer empfehlen sich Dateinamen mit Inhalts-Hash.
