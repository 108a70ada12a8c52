- query: Wo entspringt die Elbe und wo mündet sie?
  contexts:
    - Die Elbe entspringt im tschechischen Riesengebirge. Nach rund 1.090 Kilometern mündet sie bei Cuxhaven in die Nordsee.
    - Die Moldau entspringt im Böhmerwald. Sie fließt durch Prag und mündet bei Mělník in die Elbe.
    - Die Weser entsteht aus Werra und Fulda. Bei Bremerhaven erreicht sie die Nordsee.
    - Die Oder ist ein Grenzfluss zwischen Deutschland und Polen. Sie mündet über das Stettiner Haff in die Ostsee.
  answer: |
    Den bereitgestellten Passagen zufolge hat die Elbe ihren Ursprung im [[Riesengebirge||Böhmerwald||contradicted name]] in Tschechien und erreicht nach etwa 1.090 Kilometern[[||, auf denen sie Dresden und Magdeburg passiert,||unsupported name]] bei [[Cuxhaven||Bremerhaven||contradicted name]] die Nordsee.
- query: Wer hat das Penicillin entdeckt?
  contexts:
    - Alexander Fleming bemerkte 1928, dass ein Schimmelpilz das Wachstum von Bakterien hemmte. Den Wirkstoff nannte er Penicillin.
    - Howard Florey und Ernst Chain machten Penicillin als Arznei nutzbar. 1945 erhielten sie mit Fleming den Nobelpreis.
    - Gerhard Domagk erkannte 1935 die antibakterielle Wirkung des Prontosils. Es gehört zu den Sulfonamiden.
    - Streptomycin wurde 1943 isoliert. Es war das erste Antibiotikum gegen Tuberkulose.
  answer: |
    Laut den Texten wurde das Penicillin [[1928||1935||contradicted date]] von Alexander Fleming entdeckt, dem [[||am Londoner St Mary's Hospital ||unsupported name]]auffiel, dass ein Schimmelpilz Bakterien am Wachsen hinderte. Zum Medikament entwickelten es Florey und [[Chain||Domagk||contradicted name]], mit denen er sich 1945 den Nobelpreis teilte.
- query: Welcher ist der größte Mond im Sonnensystem?
  contexts:
    - Ganymed umkreist den Jupiter und ist mit 5.262 Kilometern Durchmesser der größte Mond des Sonnensystems. Er besitzt ein eigenes Magnetfeld.
    - Titan ist der größte Saturnmond. Er misst 5.150 Kilometer und hat eine dichte Stickstoffatmosphäre.
    - Io ist der vulkanisch aktivste Körper des Sonnensystems. Er ist der innerste der vier großen Jupitermonde.
    - Der Planet Merkur hat einen Durchmesser von 4.880 Kilometern. Monde besitzt er nicht.
  answer: |
    Auf Grundlage der Passagen ist der größte Mond des Sonnensystems der [[||1610 von Galilei entdeckte ||unsupported date]]Jupitertrabant Ganymed, der mit [[5.262||5.150||contradicted number]] Kilometern Durchmesser sogar den Merkur übertrifft und über [[ein eigenes Magnetfeld||eine dichte Stickstoffatmosphäre||unsupported other]] verfügt.
- query: Wann wurde die Zauberflöte uraufgeführt und von wem stammt der Text?
  contexts:
    - Mozarts Zauberflöte wurde am 30. September 1791 in Wien uraufgeführt. Das Libretto schrieb Emanuel Schikaneder.
    - Don Giovanni kam 1787 in Prag heraus. Der Text stammt von Lorenzo Da Ponte.
    - Mozart starb am 5. Dezember 1791. Sein Requiem blieb unvollendet.
    - Fidelio ist Beethovens einzige Oper. Die erste Fassung wurde 1805 in Wien gespielt.
  answer: |
    Die Zauberflöte kam den Quellen nach am 30. September 1791 in [[Wien||Prag||contradicted name]] erstmals auf die Bühne, also gut zwei Monate vor Mozarts Tod. Den Text verfasste [[Emanuel Schikaneder||Lorenzo Da Ponte||contradicted name]].[[|| Er stand bei der Premiere selbst als Papageno auf der Bühne.||unsupported other]]
- query: Was beendete den Dreißigjährigen Krieg?
  contexts:
    - Der Westfälische Friede beendete 1648 den Dreißigjährigen Krieg. Verhandelt wurde in Münster und Osnabrück.
    - Der Prager Friede von 1635 wurde zwischen dem Kaiser und Kursachsen geschlossen. Die Kämpfe gingen dennoch weiter.
    - Der Augsburger Religionsfriede von 1555 erkannte das Luthertum an. Die Reformierten wurden erst im Westfälischen Frieden gleichgestellt.
    - Der Prager Fenstersturz von 1618 gilt als Auslöser des Krieges. Böhmische Adlige warfen königliche Statthalter aus der Burg.
  answer: |
    Wie aus den Abschnitten hervorgeht, endete der 1618 ausgebrochene Krieg mit dem in Münster und [[Osnabrück||Augsburg||contradicted name]] ausgehandelten Westfälischen Frieden von 1648, der zugleich den Reformierten die Gleichstellung brachte[[|| und die Unabhängigkeit der Schweiz anerkannte||unsupported other]].
- query: Wie viele Herzen hat ein Krake?
  contexts:
    - Kraken besitzen drei Herzen. Zwei pumpen das Blut durch die Kiemen, eines durch den übrigen Körper.
    - Das Blut der Kopffüßer ist blau. Den Sauerstoff transportiert das kupferhaltige Hämocyanin.
    - Regenwürmer haben fünf Paar Lateralherzen. Ihr Blut ist durch Hämoglobin rot.
    - Kalmare haben zehn Arme. Viele Arten jagen im offenen Wasser.
  answer: |
    Den Texten zufolge hat ein Krake drei Herzen, von denen [[zwei die Kiemen versorgen und eines den restlichen Körper||eines die Kiemen versorgt und zwei den restlichen Körper||contradicted number]].[[|| Beim Schwimmen setzt das Hauptherz aus.||unsupported other]] Sein Blut ist blau und enthält das [[kupferhaltige Hämocyanin||eisenhaltige Hämoglobin||contradicted name]].
- query: Wer stand als Erster auf dem Matterhorn?
  contexts:
    - Die Erstbesteigung des Matterhorns gelang am 14. Juli 1865 einer Siebenerseilschaft um Edward Whymper. Beim Abstieg stürzten vier Männer in den Tod.
    - Jean-Antoine Carrel erreichte den Gipfel drei Tage später. Er stieg von der italienischen Seite auf.
    - Der Mont Blanc wurde 1786 erstmals bestiegen. Oben standen Jacques Balmat und Michel Paccard.
    - Die Nordwand des Matterhorns durchstiegen 1931 die Brüder Schmid. Sie waren mit dem Fahrrad aus München angereist.
  answer: |
    Nach den vorliegenden Informationen erreichte im Juli 1865 eine Gruppe um [[Edward Whymper||Jean-Antoine Carrel||contradicted name]] als erste den [[||4.478 Meter hohen ||unsupported number]]Gipfel, wobei nur [[drei||vier||contradicted number]] der sieben Teilnehmer den Rückweg überlebten.
- query: Was ist die Hauptstadt von Australien und warum?
  contexts:
    - Canberra ist die Hauptstadt Australiens. Die Planstadt entstand als Kompromiss zwischen den Rivalen Sydney und Melbourne.
    - Melbourne war von 1901 bis 1927 Sitz des Bundesparlaments. Danach zog es nach Canberra um.
    - Sydney ist die Hauptstadt von New South Wales. Die Stadt wurde 1788 als Strafkolonie gegründet.
    - Brasília ist ebenfalls eine Planstadt. Sie löste 1960 Rio de Janeiro als Hauptstadt ab.
  answer: |
    Die Hauptstadt Australiens ist laut den Passagen Canberra, das [[||nach Entwürfen von Walter Burley Griffin ||unsupported name]]eigens angelegt wurde, um die Konkurrenz zwischen Sydney und Melbourne aufzulösen. Das Parlament tagte bis [[1927||1960||contradicted date]] noch in [[Melbourne||Sydney||contradicted name]].
- query: Wodurch wurden die Hieroglyphen entziffert?
  contexts:
    - Der Stein von Rosette wurde 1799 im Nildelta gefunden. Er trägt denselben Erlass in Hieroglyphen, Demotisch und Griechisch.
    - Jean-François Champollion gelang mit Hilfe des Steins 1822 die Entzifferung. Dabei nutzte er seine Kenntnisse des Koptischen.
    - Michael Ventris entzifferte 1952 die Linearschrift B. Sie gibt eine frühe Form des Griechischen wieder.
    - Die Behistun-Inschrift war der Schlüssel zur Keilschrift. Sie ist in Altpersisch, Elamisch und Babylonisch verfasst.
  answer: |
    Gemäß den Quellen war der [[||heute im British Museum ausgestellte ||unsupported name]]Stein von Rosette entscheidend, auf dem ein und derselbe Text in Hieroglyphen sowie auf Demotisch und [[Griechisch||Altpersisch||contradicted name]] steht. Mit ihm und seinem Wissen über das Koptische entschlüsselte Champollion die Schrift im Jahr [[1822||1799||contradicted date]].
- query: Wo wird Insulin gebildet und was bewirkt es?
  contexts:
    - Insulin entsteht in den Betazellen der Bauchspeicheldrüse. Es fördert die Aufnahme von Glukose in die Zellen und senkt so den Blutzucker.
    - Glukagon wird in den Alphazellen gebildet. Es regt die Leber an, Zucker freizusetzen.
    - Cortisol stammt aus der Nebennierenrinde. Es erhöht unter anderem den Blutzuckerspiegel.
    - Bei Typ-1-Diabetes zerstört das Immunsystem die Betazellen. Betroffene müssen Insulin zuführen.
  answer: |
    Den Passagen ist zu entnehmen, dass die [[Betazellen||Alphazellen||contradicted name]] des Pankreas das [[||aus 51 Aminosäuren bestehende ||unsupported number]]Insulin herstellen, welches den Blutzuckerspiegel verringert, indem es [[Glukose in die Körperzellen gelangen lässt||die Leber Zucker freisetzen lässt||contradicted other]].
- query: Wer gründete das Bauhaus und wo hatte es seinen Sitz?
  contexts:
    - Walter Gropius gründete das Bauhaus 1919 in Weimar. 1925 zog die Schule nach Dessau, 1932 nach Berlin.
    - Letzter Direktor war Ludwig Mies van der Rohe. Unter dem Druck der Nationalsozialisten löste sich das Bauhaus 1933 auf.
    - Der Deutsche Werkbund entstand 1907 in München. Zu seinen Gründern gehörte Peter Behrens.
    - Die Hochschule für Gestaltung Ulm bestand von 1953 bis 1968. Ihr erster Rektor war Max Bill.
  answer: |
    Basierend auf den Texten wurde das Bauhaus 1919 von [[Walter Gropius||Peter Behrens||contradicted name]] ins Leben gerufen und war zunächst in Weimar, dann in [[Dessau||Ulm||contradicted name]] und zuletzt bis zu seinem Ende 1933 in Berlin ansässig.[[|| Zu den Lehrern zählten Paul Klee und Wassily Kandinsky.||unsupported name]]
- query: Welcher See ist der tiefste der Welt?
  contexts:
    - Der Baikalsee in Sibirien ist mit 1.642 Metern der tiefste See der Erde. Er enthält etwa ein Fünftel des flüssigen Oberflächensüßwassers.
    - Der Tanganjikasee erreicht 1.470 Meter Tiefe. Er liegt im Ostafrikanischen Graben.
    - Das Kaspische Meer ist der flächengrößte See. Sein Wasser ist salzig.
    - Der Titicacasee liegt auf rund 3.800 Metern Höhe. Peru und Bolivien teilen ihn sich.
  answer: |
    Der tiefste See der Welt ist den Angaben zufolge der [[||rund 25 Millionen Jahre alte ||unsupported number]]sibirische Baikalsee, der [[1.642||1.470||contradicted number]] Meter hinabreicht und ungefähr 20 Prozent des flüssigen Süßwassers an der Erdoberfläche fasst.
- query: Wer war die erste Frau im All?
  contexts:
    - Walentina Tereschkowa flog im Juni 1963 mit Wostok 6 als erste Frau ins All. Sie umrundete die Erde 48-mal.
    - Swetlana Sawizkaja war 1982 die zweite Raumfahrerin. 1984 unternahm sie als erste Frau einen Außenbordeinsatz.
    - Sally Ride war 1983 die erste US-Amerikanerin im All. Sie flog mit der Challenger.
    - Juri Gagarin startete 1961 mit Wostok 1. Sein Flug dauerte weniger als zwei Stunden.
  answer: |
    Laut den bereitgestellten Informationen war [[||die frühere Textilarbeiterin ||unsupported other]]Walentina Tereschkowa die erste Frau im Weltraum; sie kreiste 1963 an Bord von [[Wostok 6||Wostok 1||contradicted name]] 48-mal um die Erde. Bis zur nächsten Raumfahrerin vergingen [[19||zwei||contradicted number]] Jahre.
- query: Wie entstehen Polarlichter?
  contexts:
    - Polarlichter entstehen, wenn geladene Teilchen aus dem Sonnenwind Gase der Hochatmosphäre anregen. Das Erdmagnetfeld lenkt die Teilchen zu den Polen.
    - Sauerstoff leuchtet grün, in größerer Höhe rot. Stickstoff erzeugt blaue und violette Töne.
    - Leuchtende Nachtwolken bestehen aus Eiskristallen. Sie reflektieren nach Sonnenuntergang das Sonnenlicht.
    - Halos sind Lichtringe um Sonne oder Mond. Sie entstehen durch Brechung an Eiskristallen.
  answer: |
    Den Abschnitten nach kommen Polarlichter dadurch zustande, dass vom Magnetfeld polwärts geleitete Sonnenwindteilchen [[Gase in der oberen Atmosphäre zum Leuchten bringen||an Eiskristallen in der oberen Atmosphäre gebrochen werden||contradicted other]], wobei Grün und Rot auf [[Sauerstoff||Stickstoff||contradicted name]] zurückgehen.[[|| Alle elf Jahre treten sie besonders häufig auf.||unsupported number]]
- query: Wofür bekam Thomas Mann den Nobelpreis?
  contexts:
    - Thomas Mann erhielt 1929 den Nobelpreis für Literatur. Die Begründung nannte vor allem den Roman Buddenbrooks.
    - Buddenbrooks erschien 1901. Das Buch schildert den Niedergang einer Lübecker Kaufmannsfamilie.
    - Der Zauberberg erschien 1924. Er spielt in einem Sanatorium in Davos.
    - Hermann Hesse wurde 1946 mit dem Nobelpreis geehrt. Zu seinen Werken zählt Der Steppenwolf.
  answer: |
    Thomas Mann wurde den Quellen zufolge [[1929||1946||contradicted date]] in erster Linie für die „Buddenbrooks“ ausgezeichnet, seinen 1901 veröffentlichten Roman über den [[||sich über vier Generationen erstreckenden ||unsupported number]]Verfall einer Händlerfamilie aus [[Lübeck||Davos||contradicted name]].
- query: Wann wurde der Suezkanal eröffnet und was verbindet er?
  contexts:
    - Der Suezkanal verbindet das Mittelmeer mit dem Roten Meer. Er wurde 1869 eröffnet und kommt ohne Schleusen aus.
    - Der Panamakanal ging 1914 in Betrieb. Schleusen heben die Schiffe um 26 Meter.
    - Der Nord-Ostsee-Kanal wurde 1895 eingeweiht. Er führt von Brunsbüttel nach Kiel.
    - 1956 verstaatlichte Ägypten die Suezkanalgesellschaft. Dies löste die Suezkrise aus.
  answer: |
    Aus den Passagen ergibt sich, dass der [[||unter Ferdinand de Lesseps gebaute ||unsupported name]]Suezkanal seit [[1869||1895||contradicted date]] befahrbar ist und Schiffe [[ganz ohne Schleusen||über mehrere Schleusen||contradicted negation]] vom Mittelmeer ins Rote Meer gelangen lässt.
- query: Wer wählt den deutschen Bundespräsidenten?
  contexts:
    - Der Bundespräsident wird von der Bundesversammlung für fünf Jahre gewählt. Eine anschließende Wiederwahl ist einmal zulässig.
    - Die Bundesversammlung besteht aus den Abgeordneten des Bundestags und ebenso vielen von den Landtagen gewählten Mitgliedern. Sie tritt nur zu dieser Wahl zusammen.
    - Der Bundeskanzler wird vom Bundestag gewählt. Dessen Wahlperiode dauert vier Jahre.
    - In Österreich wählt das Volk den Bundespräsidenten direkt. Die Amtszeit beträgt sechs Jahre.
  answer: |
    Gemäß den Texten bestimmt die Bundesversammlung, die sich [[je zur Hälfte||im Verhältnis zwei zu eins||contradicted number]] aus Bundestagsabgeordneten und Delegierten der Landesparlamente zusammensetzt, den Bundespräsidenten für [[fünf||sechs||contradicted number]] Jahre.[[|| Kandidieren darf, wer mindestens 40 Jahre alt ist.||unsupported condition]]
- query: Welcher Vogel zieht am weitesten?
  contexts:
    - Die Küstenseeschwalbe legt die längste Zugstrecke aller Vögel zurück. Zwischen Arktis und Antarktis kommt sie auf etwa 70.000 Kilometer im Jahr.
    - Die Pfuhlschnepfe hält den Rekord im Nonstopflug. Sie fliegt über 11.000 Kilometer von Alaska nach Neuseeland.
    - Mauersegler können zehn Monate in der Luft bleiben. Sie überwintern in Afrika.
    - Streifengänse überqueren den Himalaya. Ihr Blut bindet Sauerstoff besonders gut.
  answer: |
    Den weitesten Weg hat laut den Passagen die [[||nur rund 100 Gramm schwere ||unsupported number]]Küstenseeschwalbe, die jährlich ungefähr 70.000 Kilometer zwischen den beiden Polargebieten pendelt, während die längste Etappe ohne Pause [[der Pfuhlschnepfe||der Streifengans||contradicted name]] zugeschrieben wird.
- query: Wann und wie ging Pompeji unter?
  contexts:
    - Pompeji wurde 79 n. Chr. beim Ausbruch des Vesuvs verschüttet. Asche und Bimsstein bedeckten die Stadt meterhoch.
    - Bereits 62 n. Chr. hatte ein Erdbeben viele Gebäude beschädigt. Die Reparaturen dauerten Jahre.
    - In Herculaneum begannen die Grabungen 1738. In Pompeji wird seit 1748 gegraben.
    - Der Ätna liegt auf Sizilien. 1669 erreichte seine Lava Catania.
  answer: |
    Nach den vorliegenden Texten begrub der Vesuv Pompeji im Jahr [[79||62||contradicted date]] n. Chr. unter einer meterdicken Schicht aus Asche und Bims[[||, wie Plinius der Jüngere als Augenzeuge festhielt||unsupported name]]. Mit der Freilegung der Stadt begann man [[1748||1738||contradicted date]].
- query: Wer erfand das World Wide Web?
  contexts:
    - Tim Berners-Lee schlug 1989 am CERN das World Wide Web vor. Es sollte den Austausch von Informationen unter Forschenden erleichtern.
    - Das Arpanet ging 1969 in Betrieb. Finanziert wurde es vom US-Verteidigungsministerium.
    - Vint Cerf und Bob Kahn entwarfen TCP/IP. Die Protokolle bilden die Grundlage des Internets.
    - Der Browser Mosaic erschien 1993. Er machte das Web einem breiten Publikum bekannt.
  answer: |
    Als Erfinder des World Wide Web geht aus den Passagen [[||der britische Physiker ||unsupported other]]Tim Berners-Lee hervor, der das Konzept 1989 [[am CERN||im US-Verteidigungsministerium||contradicted name]] vorstellte, damit Wissenschaftler ihr Wissen einfacher teilen konnten.
- query: Was verursacht Skorbut?
  contexts:
    - Skorbut entsteht durch anhaltenden Mangel an Vitamin C. Typisch sind Zahnfleischbluten und schlechte Wundheilung.
    - James Lind zeigte 1747, dass Zitrusfrüchte gegen Skorbut helfen. Er führte den Versuch an zwölf Seeleuten durch.
    - Beriberi geht auf einen Mangel an Vitamin B1 zurück. Christiaan Eijkman erforschte die Krankheit an Hühnern.
    - Rachitis beruht meist auf Vitamin-D-Mangel. Bei Kindern verformen sich die Knochen.
  answer: |
    Skorbut wird den Quellen zufolge dadurch verursacht, dass dem Körper über längere Zeit Vitamin C fehlt, was sich in blutendem Zahnfleisch und [[schlecht heilenden Wunden||verformten Knochen||unsupported other]] äußert. Dass Zitrusfrüchte Abhilfe schaffen, wies [[James Lind||Christiaan Eijkman||contradicted name]] 1747 an einem Dutzend Matrosen [[||der HMS Salisbury ||unsupported name]]nach.
- query: Wie lange wurde am Kölner Dom gebaut?
  contexts:
    - Der Bau des Kölner Doms begann 1248. Nach rund 300 Jahren Stillstand wurde er 1842 fortgesetzt und 1880 vollendet.
    - Die Türme des Doms sind etwa 157 Meter hoch. Seit 1996 gehört er zum Welterbe.
    - Das Ulmer Münster wurde 1377 begonnen und 1890 fertiggestellt. Sein Turm misst gut 161 Meter.
    - Der Aachener Dom geht auf Karl den Großen zurück. Er wurde 1978 Welterbe.
  answer: |
    Legt man die Passagen zugrunde, vergingen vom Baubeginn 1248 [[||unter Meister Gerhard ||unsupported name]]bis zur Fertigstellung [[1880 insgesamt 632||1890 insgesamt 642||contradicted date]] Jahre, wobei die Arbeiten etwa drei Jahrhunderte lang ruhten.
- query: Wer erreichte zuerst den Südpol?
  contexts:
    - Roald Amundsen erreichte am 14. Dezember 1911 mit vier Begleitern als Erster den Südpol. Seine Expedition setzte auf Hundeschlitten.
    - Robert Falcon Scott kam am 17. Januar 1912 am Pol an. Seine Gruppe starb auf dem Rückweg.
    - Ernest Shackleton kehrte 1909 etwa 180 Kilometer vor dem Pol um. Er hatte Ponys als Zugtiere mitgenommen.
    - Richard Byrd überflog den Südpol 1929. Er leitete mehrere Antarktisexpeditionen.
  answer: |
    Den Texten nach stand [[||der Norweger ||unsupported other]]Roald Amundsen im Dezember 1911 als Erster am Südpol, den er mit [[Schlittenhunden||Ponys||contradicted other]] und vier Gefährten knapp fünf Wochen vor [[Scott||Shackleton||contradicted name]] erreichte.
- query: Welches Metall hat den höchsten Schmelzpunkt?
  contexts:
    - Wolfram schmilzt bei 3.422 Grad Celsius und damit höher als jedes andere Metall. Es wurde lange für Glühdrähte verwendet.
    - Rhenium schmilzt bei 3.186 Grad. Es wird Legierungen für Turbinenschaufeln zugesetzt.
    - Osmium hat die höchste Dichte aller Elemente. Es zählt zu den Platinmetallen.
    - Quecksilber ist bei Raumtemperatur flüssig. Es erstarrt bei minus 39 Grad.
  answer: |
    Das Metall mit dem höchsten Schmelzpunkt ist laut den Angaben Wolfram[[|| mit der Ordnungszahl 74||unsupported number]], das erst bei [[3.422||3.186||contradicted number]] °C flüssig wird und lange Zeit in [[Glühdrähten||Turbinenschaufeln||unsupported other]] zum Einsatz kam.
- query: Seit wann dürfen Frauen in der Schweiz wählen?
  contexts:
    - Auf Bundesebene wurde das Frauenstimmrecht in der Schweiz 1971 per Volksabstimmung eingeführt. Ein erster Anlauf war 1959 gescheitert.
    - Appenzell Innerrhoden ließ Frauen als letzter Kanton zu. Das Bundesgericht erzwang dies 1990.
    - In Liechtenstein dürfen Frauen seit 1984 wählen. Die Mehrheit dafür war knapp.
    - Deutschland führte das Frauenwahlrecht 1918 ein. Im Januar 1919 wurde es erstmals landesweit ausgeübt.
  answer: |
    Schweizerinnen dürfen den Passagen zufolge seit [[1971||1959||contradicted date]] auf nationaler Ebene wählen[[||, nachdem rund zwei Drittel der Männer zugestimmt hatten||unsupported number]]. In Appenzell Innerrhoden kam es erst 1990 dazu, und zwar durch [[ein Gerichtsurteil||eine Volksabstimmung||contradicted other]].
- query: Wer stellte die Theorie der Kontinentalverschiebung auf?
  contexts:
    - Alfred Wegener trug 1912 seine Theorie der Kontinentalverschiebung vor. Er verwies auf passende Küstenlinien und gleiche Fossilien beiderseits des Atlantiks.
    - Die Fachwelt lehnte die Idee zunächst überwiegend ab, weil ein Antrieb fehlte. Erst in den 1960er-Jahren setzte sie sich durch.
    - Harry Hess beschrieb 1962 die Spreizung des Meeresbodens. Er hatte zuvor Echolotmessungen ausgewertet.
    - Inge Lehmann entdeckte 1936 den inneren Erdkern. Sie untersuchte dazu Erdbebenwellen.
  answer: |
    Die Theorie stammt laut den Quellen von [[||dem Meteorologen ||unsupported other]]Alfred Wegener, der sie 1912 mit zueinander passenden Küsten und [[übereinstimmenden Fossilfunden||Echolotmessungen||unsupported other]] begründete, damit anfangs aber [[kaum||breite||contradicted negation]] Zustimmung fand.
- query: Wo fand die erste Fußball-WM statt und wer gewann?
  contexts:
    - Die erste Fußball-Weltmeisterschaft fand 1930 mit 13 Mannschaften in Uruguay statt. Der Gastgeber schlug im Finale Argentinien mit 4:2.
    - 1934 richtete Italien das Turnier mit 16 Teams aus. Es gewann das Endspiel gegen die Tschechoslowakei.
    - 1950 wurde Uruguay zum zweiten Mal Weltmeister. Das entscheidende Spiel gegen Brasilien endete 2:1.
    - Die erste Europameisterschaft wurde 1960 ausgetragen. Es siegte die Sowjetunion.
  answer: |
    Basierend auf den Passagen wurde die erste WM 1930 mit [[13||16||contradicted number]] Teilnehmern in Uruguay ausgetragen, dessen Elf sich den Titel [[||im Estadio Centenario ||unsupported name]]durch ein 4:2 gegen [[Argentinien||Brasilien||contradicted name]] selbst sicherte.
- query: Wie hoch ist der Turm der Burg Falkenrode?
  contexts:
    - Burg Falkenrode wurde um 1210 von den Grafen von Werle errichtet. Erhalten sind der Bergfried und Teile der Ringmauer.
    - Die benachbarte Burg Hohenwerle besitzt einen 34 Meter hohen Turm. Sie brannte 1689 aus.
    - Falkenrode liegt auf einem 412 Meter hohen Felssporn. Seit 1974 gehört die Anlage dem Landkreis.
    - Ein Bergfried ist der unbewohnte Hauptturm einer Burg. Sein Eingang lag meist erhöht.
  answer: |
    [[Wie hoch der Turm von Falkenrode ist, geht aus den Passagen nicht hervor||Der Turm von Falkenrode ist den Passagen zufolge 34 Meter hoch||unsupported number]]. Zu erfahren ist, dass die Burg um 1210 auf einem 412 Meter hohen Sporn entstand und [[seit 1974 im Besitz des Landkreises ist||1689 einem Brand zum Opfer fiel||unsupported date]].
- query: Was unterscheidet Arabica von Robusta?
  contexts:
    - Arabica wächst vor allem im Hochland und enthält etwa 1,2 Prozent Koffein. Die Art stammt aus Äthiopien.
    - Robusta gedeiht auch im Tiefland und enthält rund 2,2 Prozent Koffein. Die Pflanze ist widerstandsfähiger gegen Krankheiten.
    - Liberica spielt im Welthandel kaum eine Rolle. Ihre Bohnen sind auffallend groß.
    - Brasilien ist der größte Kaffeeproduzent. Bei Robusta liegt Vietnam vorn.
  answer: |
    Den Texten zufolge unterscheiden sich die Arten darin, dass Robusta [[fast doppelt||nur halb||contradicted number]] so viel Koffein enthält, weniger krankheitsanfällig ist und auch in tiefen Lagen wächst, während der aus [[Äthiopien||Brasilien||contradicted name]] stammende Arabica überwiegend in der Höhe angebaut wird[[|| und milder schmeckt||unsupported other]].
- query: Wer baute das erste Auto?
  contexts:
    - Carl Benz meldete 1886 seinen dreirädrigen Motorwagen zum Patent an. Das Fahrzeug gilt als erstes Automobil.
    - Bertha Benz fuhr 1888 von Mannheim nach Pforzheim. Es war die erste Fernfahrt mit einem Auto.
    - Gottlieb Daimler und Wilhelm Maybach bauten 1885 den Reitwagen. Er gilt als erstes Motorrad.
    - Henry Ford brachte 1908 das Modell T heraus. Ab 1913 lief es vom Fließband.
  answer: |
    Als erstes Auto gilt laut den Abschnitten der Motorwagen mit [[drei||vier||contradicted number]] Rädern, für den Carl Benz [[1886||1885||contradicted date]] ein Patent beantragte. Die erste längere Strecke legte Bertha Benz 1888 [[||mit ihren beiden Söhnen ||unsupported other]]zwischen Mannheim und Pforzheim zurück.
- query: Warum ist die Atacama so trocken?
  contexts:
    - Die Atacama liegt im Regenschatten der Anden, die feuchte Luft aus dem Osten abhalten. Zudem hemmt der kalte Humboldtstrom die Bildung von Regenwolken.
    - Die Namib ist eine Küstenwüste im Südwesten Afrikas. Ihre Trockenheit geht auf den Benguelastrom zurück.
    - Die Gobi liegt weit vom Meer entfernt. Ihre Winter sind sehr kalt.
    - In der Atacama stehen mehrere Großteleskope. Die klare Luft begünstigt Beobachtungen.
  answer: |
    Die Trockenheit der Atacama erklärt sich den Passagen nach daraus, dass die Anden Feuchtigkeit aus [[östlicher||westlicher||contradicted other]] Richtung abschirmen und der kalte [[Humboldtstrom||Benguelastrom||contradicted name]] kaum Regenwolken entstehen lässt.[[|| An manchen Messstationen wurde noch nie Niederschlag verzeichnet.||unsupported other]]
- query: Welche Elemente entdeckte Marie Curie?
  contexts:
    - Marie und Pierre Curie entdeckten 1898 Polonium und Radium. Beide Elemente fanden sie in Pechblende.
    - 1903 erhielt Marie Curie den Nobelpreis für Physik. 1911 folgte der für Chemie.
    - Marguerite Perey entdeckte 1939 das Francium. Sie war zuvor Curies Assistentin gewesen.
    - Curium wurde 1944 künstlich erzeugt. Es ist nach dem Ehepaar Curie benannt.
  answer: |
    Wie die Quellen berichten, stieß Marie Curie 1898 [[gemeinsam mit Pierre Curie||gemeinsam mit Marguerite Perey||contradicted name]] in Pechblende auf die Elemente Radium und [[Polonium||Curium||contradicted name]].[[|| Eines davon benannte sie nach ihrer polnischen Heimat.||unsupported other]]
- query: Wann wurde Ötzi gefunden und woran starb er?
  contexts:
    - Die Gletschermumie Ötzi wurde 1991 von Wanderern am Tisenjoch entdeckt. Der Mann lebte vor etwa 5.300 Jahren.
    - 2001 fand man in seiner linken Schulter eine Pfeilspitze. Wahrscheinlich verblutete er an dieser Wunde.
    - Der Tollund-Mann wurde 1950 in einem dänischen Moor gefunden. Er war erhängt worden.
    - Die Himmelsscheibe von Nebra wurde 1999 ausgegraben. Die Finder waren Raubgräber.
  answer: |
    Ötzi wurde laut den Texten [[1991||2001||contradicted date]] von Wanderern [[||aus Nürnberg ||unsupported name]]am Tisenjoch gefunden und ist vor rund 5.300 Jahren [[vermutlich||nachweislich||contradicted condition]] verblutet, nachdem ihn ein Pfeil in die linke Schulter getroffen hatte.
- query: Wer schuf Esperanto und wozu?
  contexts:
    - Ludwik Zamenhof veröffentlichte 1887 in Warschau die Grundlagen des Esperanto. Die leicht erlernbare Sprache sollte der Verständigung zwischen den Völkern dienen.
    - Volapük wurde 1879 von dem Pfarrer Johann Martin Schleyer entworfen. Die Bewegung zerfiel bald.
    - Ido entstand 1907 als Reform des Esperanto. Es fand nur wenige Anhänger.
    - Der erste Esperanto-Weltkongress tagte 1905. Gastgeber war Boulogne-sur-Mer.
  answer: |
    Esperanto geht den bereitgestellten Passagen zufolge auf [[||den Augenarzt ||unsupported other]]Ludwik Zamenhof zurück, der es [[1887||1879||contradicted date]] in [[Warschau||Boulogne-sur-Mer||contradicted name]] vorstellte, um Menschen verschiedener Nationen ein einfach zu lernendes Verständigungsmittel zu geben.
