- query: Warum gibt es Jahreszeiten?
  contexts:
    - Die Erdachse ist um etwa 23,4 Grad geneigt. Dadurch ändern sich im Jahreslauf Einfallswinkel der Sonnenstrahlen und Tageslänge. Auf der Südhalbkugel sind die Jahreszeiten entgegengesetzt.
    - Der Abstand zur Sonne schwankt nur wenig. Am nächsten ist die Erde ihr Anfang Januar.
    - Die Mondphasen entstehen durch die wechselnde Stellung von Sonne, Erde und Mond. Ein Zyklus dauert rund 29,5 Tage.
  answer: |
    Jahreszeiten gibt es, weil [[die Erdachse schräg steht||der Abstand zur Sonne stark schwankt||contradicted other]] [1]. Ihren sonnennächsten Punkt erreicht die Erde [[zu Jahresbeginn||zur Jahresmitte||contradicted date]] [2].
- query: Was hat der Stadtrat zum Freibad beschlossen?
  contexts:
    - Der Stadtrat von Ellerbrück hat am Dienstag mit 21 zu 14 Stimmen die Sanierung des Freibads beschlossen. Sie kostet 6,3 Millionen Euro, ein Drittel übernimmt das Land.
    - Das Bad bleibt im Sommer 2027 geschlossen. Der Sprungturm wird abgerissen und nicht ersetzt.
    - Über den Neubau der Stadtbibliothek wurde nicht abgestimmt. Der Punkt ist auf Mai vertagt.
  answer: |
    Laut Bericht hat der Rat [[mehrheitlich||einstimmig||contradicted number]] für die Sanierung gestimmt. Von den 6,3 Millionen Euro trägt das Land [[2,1||4,2||contradicted number]] Millionen. Im Sommer 2027 bleibt das Bad zu, und einen Sprungturm [[wird es danach nicht mehr geben||wird es danach wieder geben||contradicted negation]].
- query: Wie hoch darf die Mietkaution sein?
  contexts:
    - Die Kaution für Wohnraum darf höchstens drei Monatsmieten ohne Betriebskosten betragen. Der Mieter darf sie in drei gleichen Monatsraten zahlen.
    - Der Vermieter muss das Geld getrennt von seinem Vermögen anlegen. Die Zinsen stehen dem Mieter zu.
    - Bei Gewerberäumen gilt diese Obergrenze nicht. Die Höhe ist dort frei verhandelbar.
  answer: |
    Bei einer Wohnung darf die Kaution höchstens drei [[Kaltmieten||Warmmieten||contradicted condition]] betragen. Sie können sie auf drei Monate verteilen. Die Zinsen gehören [[Ihnen als Mieter||dem Vermieter||contradicted name]].
- query: Wer war Theodora Lindqvist?
  contexts:
    - Theodora Lindqvist (1871–1946) war eine in Lübeck geborene Botanikerin. Da sie in Deutschland nicht studieren durfte, ging sie nach Zürich, wo sie 1899 promovierte.
    - Sie beschrieb über 60 Moosarten. Ihr Herbarium vermachte sie der Universität Kiel.
    - Ihr Bruder Nils war Kapitän und nahm an einer Grönlandexpedition teil. Er brachte ihr Pflanzenproben mit.
  answer: |
    Theodora Lindqvist war eine Botanikerin aus Lübeck, die ihren Doktortitel in [[Zürich||Kiel||contradicted name]] erwarb. Von ihr stammen die Beschreibungen von mehr als 60 [[Moosen||Farnen||contradicted name]].[[|| Sie reiste dafür selbst nach Grönland.||unsupported other]]
- query: Schützt Kaffee laut der Studie vor Diabetes?
  contexts:
    - In einer Beobachtungsstudie mit 41.000 Erwachsenen erkrankten Personen, die täglich drei Tassen Kaffee tranken, seltener an Typ-2-Diabetes. Der Zusammenhang zeigte sich auch bei entkoffeiniertem Kaffee.
    - Die Autorinnen betonen, dass sich daraus keine Ursache ableiten lässt. Die Trinkmengen beruhten auf Selbstauskünften.
    - Für Tee fand sich kein Zusammenhang. Softdrinks wurden nicht erfasst.
  answer: |
    Die Studie [[zeigt nur einen Zusammenhang, keinen Beweis||beweist eine schützende Wirkung||contradicted other]]. Wer drei Tassen am Tag trank, bekam seltener Typ-2-Diabetes, [[und zwar auch ohne Koffein||allerdings nur mit Koffein||contradicted condition]].
- query: Wie viel hat der Bau des Rabenstein-Tunnels gekostet?
  contexts:
    - Der Rabenstein-Tunnel ist 4,8 Kilometer lang und wurde 1983 eröffnet. Der Bau dauerte sieben Jahre.
    - Täglich nutzen ihn etwa 19.000 Fahrzeuge. Eine Maut wird nicht erhoben.
    - Die benachbarte Talbrücke wurde 2015 erneuert. Das kostete 88 Millionen Euro.
  answer: |
    [[Die Baukosten des Tunnels nennen die Texte nicht.||Der Bau des Tunnels kostete 88 Millionen Euro.||unsupported number]] Er wurde nach [[siebenjähriger||zwölfjähriger||contradicted number]] Bauzeit 1983 freigegeben.
- query: Wie funktioniert eine Wärmepumpe?
  contexts:
    - Eine Wärmepumpe entzieht Luft, Erdreich oder Grundwasser Wärme, wobei ein Kältemittel verdampft. Ein elektrischer Verdichter erhöht Druck und Temperatur des Dampfes. Beim Verflüssigen gibt er die Wärme an die Heizung ab.
    - Je niedriger die Vorlauftemperatur, desto effizienter arbeitet die Anlage. Typisch sind drei bis vier Kilowattstunden Wärme je Kilowattstunde Strom.
    - Brennwertkessel nutzen die Wärme im Abgas. Sie verbrennen Gas oder Öl.
  answer: |
    <<Gern, hier die Kurzfassung.>> Umweltwärme lässt ein Kältemittel verdampfen, das dann verdichtet wird und sich dabei [[erhitzt||abkühlt||contradicted other]]. Diese Wärme geht ans Heizsystem. Am sparsamsten läuft das mit [[niedrigen||hohen||contradicted condition]] Vorlauftemperaturen. Üblich ist das Drei- bis Vierfache des eingesetzten Stroms als Wärme.
- query: Warum streicht Velmara Stellen?
  contexts:
    - Der Autozulieferer Velmara streicht bis Ende 2028 rund 900 seiner 6.000 Stellen. Als Grund nennt der Vorstand die sinkende Nachfrage nach Getriebeteilen.
    - Betriebsbedingte Kündigungen sind ausgeschlossen. Das Werk in Hallstedt wird verkleinert, bleibt aber bestehen.
    - Der Wettbewerber Orbis klagt über hohe Energiepreise. Er verlagert Teile der Produktion nach Ungarn.
  answer: |
    Dem Text zufolge, weil [[weniger Getriebeteile gefragt sind||die Energiepreise zu hoch sind||contradicted other]]. Wegfallen sollen [[15||25||contradicted number]] Prozent der Arbeitsplätze. Der Standort Hallstedt [[wird nicht geschlossen||wird geschlossen||contradicted negation]].
- query: Was teilen Bienen mit dem Schwänzeltanz mit?
  contexts:
    - Mit dem Schwänzeltanz zeigen Honigbienen Futterquellen an. Der Winkel zur Senkrechten gibt die Richtung relativ zur Sonne an, die Dauer des Schwänzelns die Entfernung.
    - Karl von Frisch entschlüsselte den Tanz. Er erhielt 1973 den Nobelpreis.
    - Hummeln tanzen nicht auf diese Weise. Die meisten Wildbienen leben einzeln.
  answer: |
    [[Honigbienen||Alle Bienenarten||unsupported condition]] teilen damit mit, wo Futter zu finden ist. Wie lange sie schwänzeln, verrät die [[Entfernung||Richtung||contradicted other]] [1]. Herausgefunden hat das Karl von Frisch [2].
- query: Wie ging der Prozess um die Bewertung aus?
  contexts:
    - Ein Hotelier hatte eine Urlauberin wegen einer Ein-Stern-Bewertung verklagt. Das Landgericht wies die Klage ab, da es sich um eine zulässige Meinungsäußerung handele.
    - Das Urteil ist noch nicht rechtskräftig. Die Kosten trägt der Kläger.
    - In einem anderen Fall musste ein Gast eine Bewertung löschen. Er hatte wahrheitswidrig von Bettwanzen berichtet.
  answer: |
    Gewonnen hat [[die Urlauberin||der Hotelier||contradicted name]]. Das Gericht sah die Bewertung [[von der Meinungsfreiheit gedeckt||als falsche Tatsachenbehauptung an||contradicted other]]. Endgültig ist die Entscheidung [[noch nicht||inzwischen||contradicted negation]].
- query: Fass die Geschichte der Hanse kurz zusammen.
  contexts:
    - Die Hanse entstand im 12. Jahrhundert als Zusammenschluss niederdeutscher Kaufleute und wurde später ein Städtebund. Führende Stadt war Lübeck. Ein Gründungsdatum gibt es nicht.
    - Große Kontore lagen in London, Brügge, Bergen und Nowgorod. Gehandelt wurden Tuch, Pelze, Fisch und Salz.
    - Erstarkende Territorialstaaten und die Verlagerung des Handels zum Atlantik schwächten den Bund. Der letzte Hansetag fand 1669 statt.
  answer: |
    Aus einem Verbund von Kaufleuten wurde ein Städtebund unter der Führung [[Lübecks||Hamburgs||contradicted name]]. Seine Kontore reichten von London bis Nowgorod. Zum Niedergang trugen mächtigere Staaten und [[der Atlantikhandel||die Pest||unsupported other]] bei. 1669 kam man zum letzten Mal zum Hansetag zusammen.[[|| Nur neun Städte waren dort noch vertreten.||unsupported number]]
- query: Wie viele Luchse leben im Grauwald?
  contexts:
    - Im Nationalpark Grauwald wurden im vergangenen Winter 23 erwachsene Luchse und 9 Jungtiere nachgewiesen. Die Tiere werden mit Fotofallen am Fellmuster erkannt.
    - Häufigste Todesursache ist der Straßenverkehr. Zwei Grünbrücken sind geplant.
    - Die Zahl der Wildkatzen wird auf 140 geschätzt. Sie werden über Haarproben erfasst.
  answer: |
    Zuletzt wurden im Grauwald [[32||23||contradicted number]] Luchse gezählt, Nachwuchs eingerechnet. Unterschieden werden sie [[auf Fotos anhand ihres Fells||mithilfe von Haarproben||contradicted other]].
- query: Was ist der Unterschied zwischen Gewährleistung und Garantie?
  contexts:
    - Die Gewährleistung ist gesetzlich vorgeschrieben und richtet sich gegen den Verkäufer. Sie gilt bei Neuware zwei Jahre und betrifft Mängel, die schon bei Übergabe vorlagen.
    - Eine Garantie ist eine freiwillige Zusage, meist des Herstellers. Er bestimmt Dauer und Umfang selbst. Die gesetzlichen Rechte bleiben unberührt.
    - Das Widerrufsrecht gilt im Fernabsatz. Die Frist beträgt 14 Tage.
  answer: |
    - **Gewährleistung:** gesetzliche Pflicht des [[Verkäufers||Herstellers||contradicted name]], bei neuer Ware 24 Monate.
    - **Garantie:** freiwilliges Versprechen, das die Gewährleistung [[nicht einschränkt||ersetzt||contradicted negation]].
- query: Warum schwimmt Eis auf Wasser?
  contexts:
    - Beim Gefrieren ordnen sich Wassermoleküle zu einem Gitter mit Hohlräumen. Eis hat deshalb eine um etwa neun Prozent geringere Dichte als flüssiges Wasser.
    - Seine größte Dichte hat Wasser bei 4 °C. Tiefe Seen frieren daher von oben zu.
    - Salz senkt den Gefrierpunkt. Meerwasser gefriert bei etwa −1,9 °C.
  answer: |
    Eis schwimmt, weil es [[durch sein lockeres Molekülgitter||durch eingeschlossene Luftblasen||contradicted other]] weniger dicht ist als Wasser. Am dichtesten ist Wasser bei [[vier||null||contradicted number]] Grad.
- query: Wer hat die Gemälde gestohlen?
  contexts:
    - Aus dem Museum Haus Arnswald sind in der Nacht zum Montag drei Gemälde verschwunden. Die Täter stiegen durch ein Dachfenster ein. Der Wert liegt bei 1,2 Millionen Euro.
    - Die Polizei sucht Zeugen, die einen weißen Lieferwagen gesehen haben. Hinweise auf die Identität der Täter gibt es bislang nicht.
    - 2011 hatte ein Wachmann Münzen aus dem Haus entwendet. Er wurde zu einer Bewährungsstrafe verurteilt.
  answer: |
    [[Das ist den Berichten zufolge bisher unbekannt||Das war den Berichten zufolge ein früherer Wachmann||unsupported name]]. Der Einstieg erfolgte [[übers Dach||durch den Keller||contradicted other]]. Gesucht werden Zeugen, denen ein weißer Transporter aufgefallen ist.
- query: Wie wirken mRNA-Impfstoffe?
  contexts:
    - mRNA-Impfstoffe enthalten den Bauplan für ein Eiweiß des Erregers. Körperzellen stellen es her, worauf das Immunsystem Antikörper bildet.
    - Die mRNA gelangt nicht in den Zellkern und wird nach kurzer Zeit abgebaut. Eine Hülle aus Lipiden schützt sie beim Transport.
    - Lebendimpfstoffe enthalten abgeschwächte Erreger. Dazu zählt der Masernimpfstoff.
  answer: |
    Sie liefern den Zellen [[die Anleitung für ein Protein des Erregers||abgeschwächte Erreger||contradicted other]], sodass der Körper Antikörper bildet. Verpackt ist die mRNA in eine [[Fetthülle||Zuckerhülle||contradicted name]]. Sie [[wird bald wieder abgebaut||bleibt dauerhaft in der Zelle||contradicted other]].
- query: Wie hat sich die Inflation entwickelt?
  contexts:
    - Die Verbraucherpreise lagen im Juni 2,4 Prozent über dem Vorjahresmonat. Im Mai hatte die Rate 2,9 Prozent betragen.
    - Energie war 3,1 Prozent billiger als vor einem Jahr. Dienstleistungen verteuerten sich um 4,0 Prozent.
    - Die Arbeitslosenquote blieb bei 5,8 Prozent. Die Zahl offener Stellen sank leicht.
  answer: |
    Die Teuerung hat sich im Juni um einen halben Prozentpunkt auf 2,4 Prozent [[abgeschwächt||verstärkt||contradicted other]]. [[Energie wurde günstiger, Dienstleistungen wurden teurer||Dienstleistungen wurden günstiger, Energie wurde teurer||contradicted name]].[[|| Für den Herbst wird ein weiterer Rückgang erwartet.||unsupported other]]
- query: Worum geht es in dem Roman „Die Salzgärtnerin“?
  contexts:
    - „Die Salzgärtnerin“ ist der zweite Roman von Ruth Amsel und erschien 2009. Er handelt von der Witwe Marthe, die in der Bretagne die Saline ihres Schwiegervaters übernimmt.
    - Erzählt wird aus der Sicht ihrer Enkelin. Das Buch wurde in elf Sprachen übersetzt.
    - Amsels Debüt „Winterfähre“ spielt auf Rügen. Es wurde 2012 verfilmt.
  answer: |
    Der Roman erzählt von der verwitweten Marthe, die [[in der Bretagne||auf Rügen||contradicted name]] eine Saline weiterführt. Erzählerin ist [[ihre Enkelin||sie selbst||contradicted name]].[[|| 2012 kam die Geschichte ins Kino.||unsupported other]]
- query: Wann muss eine Datenpanne gemeldet werden?
  contexts:
    - Der Verantwortliche meldet eine Verletzung des Schutzes personenbezogener Daten unverzüglich, möglichst binnen 72 Stunden nach Bekanntwerden, der Aufsichtsbehörde. Das gilt nicht, wenn voraussichtlich kein Risiko für die Betroffenen besteht.
    - Die Betroffenen selbst sind bei hohem Risiko zu benachrichtigen. Zu dokumentieren ist jeder Vorfall.
    - Auskunftsersuchen sind innerhalb eines Monats zu beantworten. Die Frist kann verlängert werden.
  answer: |
    Unverzüglich, möglichst innerhalb von [[drei Tagen||einem Monat||contradicted number]], nachdem sie bemerkt wurde, außer es droht voraussichtlich kein Risiko [1]. Die Betroffenen sind [[bei hohem Risiko||in jedem Fall||contradicted condition]] zu informieren [2]. Festhalten müssen Sie den Vorfall immer.
- query: Wieso ist der Mars rot?
  contexts:
    - Die Oberfläche des Mars ist von Staub bedeckt, der Eisenoxid enthält. Stürme verteilen ihn über den ganzen Planeten.
    - Die dünne Atmosphäre besteht zu 95 Prozent aus Kohlendioxid. Der Mars hat zwei kleine Monde.
    - Die Venus ist von Wolken aus Schwefelsäure umhüllt. Sie ist der heißeste Planet.
  answer: |
    Wegen [[des eisenoxidhaltigen Staubs auf seiner Oberfläche||des Kohlendioxids in seiner Atmosphäre||contradicted other]]. Für die Verteilung sorgen [[Stürme||Vulkanausbrüche||contradicted name]].
- query: Was wurde im Tarifstreit vereinbart?
  contexts:
    - Die 12.000 Beschäftigten der Nordhafen-Betriebe erhalten ab Juli 3,5 Prozent mehr Lohn. Dazu kommt eine Einmalzahlung von 600 Euro. Der Vertrag läuft 18 Monate.
    - Die Gewerkschaft hatte 7 Prozent und einen zusätzlichen Urlaubstag gefordert. Den Urlaubstag konnte sie nicht durchsetzen.
    - Bei den Fährbetrieben wird weiter verhandelt. Dort sind Warnstreiks angekündigt.
  answer: |
    Die Löhne steigen im Juli um 3,5 Prozent, also [[halb so stark wie||genauso stark wie||contradicted number]] gefordert. Außerdem gibt es [[einmalig||jährlich||contradicted condition]] 600 Euro. Der Abschluss gilt anderthalb Jahre, mehr Urlaub [[enthält er nicht||enthält er ebenfalls||contradicted negation]].
- query: Warum wurde das Kloster Marienrode am See aufgegeben?
  contexts:
    - Das Kloster Marienrode am See wurde 1214 von Zisterziensern gegründet. Es lebte von Fischzucht und Weinbau.
    - Um 1560 stand die Anlage leer. Die Steine wurden später für den Bau des Amtshauses verwendet.
    - Das nahe Stift Eichau brannte 1632 nieder. Es wurde barock wieder aufgebaut.
  answer: |
    [[Einen Grund geben die Abschnitte nicht an.||Es wurde nach einem Brand aufgegeben.||unsupported other]] Um 1560 war es verlassen, und seine Steine stecken im [[Amtshaus||Stift Eichau||contradicted name]].
- query: Was macht ein Index in einer Datenbank?
  contexts:
    - Ein Index ist eine zusätzliche Datenstruktur, meist ein B-Baum. Er beschleunigt Abfragen, weil nicht die ganze Tabelle gelesen werden muss.
    - Indizes belegen Speicher und müssen bei jedem INSERT mitgepflegt werden. Schreibzugriffe werden dadurch langsamer.
    - Eine View ist eine gespeicherte Abfrage. Sie enthält selbst keine Daten.
  answer: |
    Ein Index macht das Suchen schneller, da die Datenbank nicht jede Zeile durchgehen muss. [[Meistens||Immer||contradicted condition]] steckt ein B-Baum dahinter. Das Schreiben wird dadurch [[gebremst||ebenfalls beschleunigt||contradicted other]], und er braucht zusätzlichen Platz.
- query: Wie stark ist der Firnkogel-Gletscher geschrumpft?
  contexts:
    - Der Firnkogel-Gletscher bedeckte 1950 noch 8 Quadratkilometer, heute sind es 2. Allein im letzten Sommer zog sich die Zunge um 46 Meter zurück.
    - Forschende halten es für möglich, dass er bis 2060 verschwindet. Am Fuß hat sich ein See gebildet.
    - Der Nachbargletscher wird im Sommer mit Vlies abgedeckt. Dort liegt ein Skigebiet.
  answer: |
    Seit 1950 hat er [[drei Viertel||ein Viertel||contradicted number]] seiner Fläche verloren. Bis 2060 [[könnte er ganz abgeschmolzen sein||wird er mit Sicherheit ganz abgeschmolzen sein||unsupported condition]].
- query: Wer gewann das Pokalfinale?
  contexts:
    - Die Handballerinnen des TV Rodenau haben das Pokalfinale gegen den SC Weißach mit 29:27 nach Verlängerung gewonnen. Zur Pause hatten sie mit vier Toren zurückgelegen.
    - Beste Werferin der Partie war Weißachs Jule Petersen mit elf Treffern. 4.100 Menschen sahen zu.
    - Im Spiel um Platz drei siegte die HSG Moorland. Sie hatte den Pokal im Vorjahr geholt.
  answer: |
    Das Finale gewann der TV Rodenau, und zwar mit 29:27 [[in der Verlängerung||im Siebenmeterwerfen||contradicted other]]. Die meisten Tore warf Jule Petersen vom [[unterlegenen||siegreichen||contradicted name]] Team.[[|| Für Rodenau ist es der erste Titel der Vereinsgeschichte.||unsupported other]]
- query: Dürfen 16-Jährige am Wochenende arbeiten?
  contexts:
    - Jugendliche dürfen höchstens acht Stunden täglich und 40 Stunden wöchentlich arbeiten. An Samstagen und Sonntagen ist die Beschäftigung grundsätzlich verboten.
    - Ausnahmen gelten unter anderem in Krankenhäusern, Gaststätten und der Landwirtschaft. Zum Ausgleich ist ein anderer Tag derselben Woche freizugeben.
    - Für Erwachsene kann die tägliche Arbeitszeit auf zehn Stunden verlängert werden. Dafür ist ein Ausgleich nötig.
  answer: |
    Im Grundsatz nicht, es gibt aber Ausnahmen, etwa in der [[Gastronomie||Bauwirtschaft||unsupported name]]. Dann steht ihnen [[in derselben Woche||im Folgemonat||contradicted date]] ein freier Ersatztag zu. Mehr als [[acht||zehn||contradicted number]] Stunden am Tag sind nicht erlaubt.
- query: Was passiert beim Sauerteig?
  contexts:
    - Im Sauerteig leben Milchsäurebakterien und Hefen. Die Bakterien bilden Milch- und Essigsäure, die Hefen vor allem Kohlendioxid, das den Teig lockert.
    - Eine kühle Führung begünstigt Essigsäure und damit einen kräftigeren Geschmack. Die Säure verzögert außerdem Schimmel.
    - Backpulver setzt Kohlendioxid chemisch frei. Eine Gehzeit ist nicht nötig.
  answer: |
    [[Hefen treiben den Teig, Bakterien säuern ihn||Bakterien treiben den Teig, Hefen säuern ihn||contradicted name]]. Steht er kühl, schmeckt das Brot [[kräftiger||milder||contradicted other]]. Dank der Säure schimmelt es [[später||überhaupt nie||unsupported condition]].
- query: Was ergab die Umfrage zum Tempolimit in der Innenstadt?
  contexts:
    - In einer Befragung von 1.500 Einwohnern Tannfelds sprachen sich 58 Prozent für Tempo 30 in der Innenstadt aus. 34 Prozent waren dagegen, der Rest war unentschieden.
    - Am größten war die Zustimmung bei den über 65-Jährigen. Pendler aus dem Umland wurden nicht befragt.
    - Der Handelsverband fordert mehr Parkplätze. Er kündigte eine eigene Erhebung an.
  answer: |
    Eine Mehrheit von 58 Prozent der befragten [[Einwohner||Einwohner und Pendler||contradicted condition]] ist dafür, etwa ein Drittel dagegen. Besonders viel Rückhalt hat Tempo 30 bei [[Älteren||jungen Familien||contradicted name]].
- query: Wer hat den Buchdruck mit beweglichen Lettern in Europa eingeführt?
  contexts:
    - Johannes Gutenberg entwickelte um 1450 in Mainz den Druck mit beweglichen Metalllettern. Das Geld dafür lieh ihm der Kaufmann Johann Fust.
    - Von seiner Bibel entstanden etwa 180 Exemplare. 49 sind ganz oder teilweise erhalten.
    - In Korea wurde schon im 14. Jahrhundert mit Metalllettern gedruckt. Ein Einfluss auf Gutenberg ist nicht belegt.
  answer: |
    Das war Johannes Gutenberg, Mitte des [[15.||14.||contradicted date]] Jahrhunderts in Mainz. [[Johann Fust gab ihm dafür Kredit||Er gab Johann Fust dafür Kredit||contradicted name]]. Dass er koreanische Vorbilder kannte, [[ist nicht nachgewiesen||gilt als gesichert||contradicted negation]].
- query: Welche Nebenwirkungen hat Lorvatin, und darf man es in der Schwangerschaft nehmen?
  contexts:
    - Lorvatin wird gegen Heuschnupfen eingesetzt. Häufig treten Müdigkeit und Mundtrockenheit auf, selten Herzklopfen.
    - Erwachsene nehmen abends eine Tablette. Alkohol kann die Müdigkeit verstärken.
    - Das Nasenspray Rhinovel ist auch für Schwangere zugelassen. Es enthält nur Meersalz.
  answer: |
    Oft kommt es zu Müdigkeit und trockenem Mund, [[in seltenen Fällen||ebenso oft||contradicted condition]] zu Herzklopfen. [[Zur Einnahme in der Schwangerschaft steht in den Texten nichts.||Auch für Schwangere ist das Mittel zugelassen.||unsupported other]] <<Fragen Sie dazu am besten in Ihrer Arztpraxis nach.>>
- query: Was haben die Archäologen bei Oberwehr gefunden?
  contexts:
    - Beim Bau einer Umgehungsstraße bei Oberwehr kamen 74 Gräber aus dem 6. Jahrhundert zutage. In einem Frauengrab lag eine Kette aus Ostseebernstein.
    - Die Grabungsleiterin vermutet, dass die Tote zur Oberschicht gehörte. DNA-Analysen stehen noch aus.
    - Im Nachbarort wurde 1990 eine römische Villa freigelegt. Sie kann besichtigt werden.
  answer: |
    Sie stießen auf [[ein Gräberfeld aus dem 6. Jahrhundert||eine römische Villa||contradicted name]]. Eine Frau war mit einer Bernsteinkette bestattet und gehörte [[vermutlich||laut DNA-Analyse||contradicted other]] zur Oberschicht.
- query: Wie kommt in der Schweiz eine Volksinitiative zustande?
  contexts:
    - Für eine eidgenössische Volksinitiative sind 100 000 Unterschriften innert 18 Monaten nötig. Sie zielt auf eine Änderung der Verfassung.
    - Zur Annahme braucht es die Mehrheit des Volkes und der Kantone. Die meisten Initiativen scheitern.
    - Ein fakultatives Referendum richtet sich gegen ein Gesetz. Es erfordert 50 000 Unterschriften in 100 Tagen.
  answer: |
    Dafür müssen in anderthalb Jahren [[100.000||50.000||contradicted number]] Unterschriften zusammenkommen [1]. Angenommen ist sie, wenn [[sowohl das Volk als auch die Kantone||entweder das Volk oder die Kantone||contradicted condition]] mehrheitlich zustimmen [2].
