- query: ¿Quién fundó la ciudad de Puerto Almagre y cuándo?
  contexts:
    - Puerto Almagre es una ciudad costera fundada en 1587 por el capitán Diego de Arnedo. Nació como fondeadero para los barcos que cargaban sal.
    - Villa Almagre, situada tierra adentro, fue fundada en 1612 por Lope de Ibarrola. Su economía dependió del ganado.
    - El fuerte de Puerto Almagre se levantó en 1640. Lo mandó construir el gobernador Tomás Urquiza tras un ataque corsario.
    - Diego de Arnedo exploró el litoral entre 1580 y 1586. Dejó un diario de navegación.
  answer: |
    Según los pasajes, Puerto Almagre fue fundada por el capitán [[Diego de Arnedo||Lope de Ibarrola||contradicted name]] en [[1587||1640||contradicted date]], y en su origen sirvió de lugar de anclaje para las naves que transportaban sal[[|| hacia Sevilla||unsupported name]].
- query: ¿Por qué Marte es rojo?
  contexts:
    - Marte debe su color al óxido de hierro del polvo que cubre su superficie. Las tormentas levantan ese polvo y tiñen también el cielo.
    - La atmósfera marciana es muy tenue. Se compone sobre todo de dióxido de carbono.
    - La Gran Mancha Roja es una tormenta de Júpiter. El origen de su color sigue en discusión.
    - Venus está envuelto en nubes de ácido sulfúrico. Estas le dan un tono amarillento.
  answer: |
    De acuerdo con la información proporcionada, Marte se ve rojo porque está recubierto de un polvo que contiene [[hierro oxidado||ácido sulfúrico||contradicted name]], el cual colorea incluso el cielo cuando lo alzan las tormentas[[||, que pueden durar varios meses||unsupported other]].
- query: ¿Qué obra dio fama a Amalia Cifuentes?
  contexts:
    - Amalia Cifuentes (1902-1978) fue una novelista y maestra. Se hizo célebre con «La casa de los vencejos», de 1941, que narra la ruina de una familia de molineros.
    - Su primer libro, el poemario «Cal y río», apareció en 1929. Pasó inadvertido.
    - Aurelio Cifuentes, hermano de Amalia, fue dramaturgo. Triunfó en 1947 con «Los pescadores».
    - El cineasta Raúl Montiel adaptó «La casa de los vencejos» en 1963. La película se rodó en blanco y negro.
  answer: |
    La obra que dio fama a Amalia Cifuentes fue [[«La casa de los vencejos»||«Cal y río»||contradicted name]], publicada en 1941 y centrada en la decadencia de una familia de [[molineros||pescadores||contradicted other]]. Raúl Montiel la llevó al cine en 1963[[||, con guion de la propia autora||unsupported other]].
- query: ¿Cuántos corazones tiene un pulpo y para qué sirven?
  contexts:
    - El pulpo posee tres corazones. Dos impulsan la sangre por las branquias y el tercero la reparte al resto del cuerpo.
    - La sangre de los cefalópodos contiene hemocianina. Esta proteína, rica en cobre, le da color azul.
    - La lombriz de tierra tiene cinco pares de arcos aórticos. Su sangre contiene hemoglobina.
    - Los calamares tienen ocho brazos y dos tentáculos. Nadan por propulsión a chorro.
  answer: |
    Con base en los textos, el pulpo tiene tres corazones, de los cuales [[dos bombean hacia las branquias y uno hacia el resto del organismo||uno bombea hacia las branquias y dos hacia el resto del organismo||contradicted number]]. La sangre que mueven es azul debido a la [[hemocianina||hemoglobina||contradicted name]].[[|| El corazón principal se detiene cuando el animal nada.||unsupported other]]
- query: ¿Dónde nace y dónde desemboca el río Tarama?
  contexts:
    - El Tarama nace en la laguna de Los Cóndores, a 3.900 metros de altitud. Recorre 412 km y desemboca en el golfo de Santa Inés.
    - El Taramilla es su principal afluente. Brota en el cerro Pelado y mide 138 km.
    - El río Ocre discurre paralelo al Tarama. Vierte sus aguas en la bahía de Lobos.
    - La presa de El Salto regula el Tarama desde 1971. Abastece a tres provincias.
  answer: |
    Según los documentos, el río Tarama tiene su origen en [[la laguna de Los Cóndores||el cerro Pelado||contradicted name]] y, tras un recorrido de [[algo más de 400||unos 138||contradicted number]] kilómetros, termina en [[el golfo de Santa Inés||la bahía de Lobos||contradicted name]].
- query: ¿Cómo se descubrió la penicilina?
  contexts:
    - En 1928, Alexander Fleming observó que un moho había contaminado uno de sus cultivos. Alrededor del hongo no crecían bacterias.
    - Howard Florey y Ernst Chain purificaron la penicilina años después. Compartieron con Fleming el Nobel de 1945.
    - La estreptomicina se aisló en 1943. Fue el primer antibiótico eficaz contra la tuberculosis.
    - Gerhard Domagk estudió las sulfamidas en los años treinta. Son compuestos sintéticos.
  answer: |
    Los pasajes indican que la penicilina se descubrió en 1928, cuando Fleming advirtió[[|| al volver de sus vacaciones||unsupported other]] que las bacterias no prosperaban en torno a un moho que había invadido un cultivo. Más tarde la purificaron Florey y [[Chain||Domagk||contradicted name]], y el Nobel por ella llegó en [[1945||1943||contradicted date]].
- query: ¿Qué estableció el Tratado de Valcorba?
  contexts:
    - El Tratado de Valcorba, firmado en 1721, puso fin a la guerra de los Nueve Inviernos. Por él, Norlandia cedió a Estiria del Mar las islas Grises a cambio del libre paso por el estrecho.
    - La tregua de Valcorba de 1716 solo duró ocho meses. Preveía un intercambio de prisioneros.
    - La guerra de los Nueve Inviernos empezó en 1712. La desencadenó una disputa pesquera.
    - El Tratado de Monfrío, de 1750, fijó la frontera terrestre. Obligó a Norlandia a pagar una indemnización.
  answer: |
    Según la información disponible, el Tratado de Valcorba cerró en [[1721||1716||contradicted date]] una guerra surgida de un conflicto por la pesca, y dispuso que Norlandia [[entregara||recibiera||contradicted other]] las islas Grises y [[pudiera cruzar libremente el estrecho||abonara una indemnización||unsupported other]].
- query: ¿Cuál es el hueso más pequeño del cuerpo humano?
  contexts:
    - El estribo, situado en el oído medio, es el hueso más pequeño del cuerpo. Mide unos tres milímetros y transmite las vibraciones a la ventana oval.
    - El martillo está unido al tímpano. Mide unos ocho milímetros.
    - El pisiforme es el menor de los huesos de la muñeca. Tiene forma de guisante.
    - El fémur es el hueso más largo. Se articula con la cadera y la tibia.
  answer: |
    El hueso más pequeño del cuerpo humano es el [[estribo||pisiforme||contradicted name]], una pieza del oído medio de aproximadamente [[tres||ocho||contradicted number]] milímetros que lleva las vibraciones hasta [[la ventana oval||el tímpano||contradicted name]].
- query: ¿Quién diseñó el puente de las Ánimas?
  contexts:
    - El puente de las Ánimas es un arco de hierro inaugurado en 1894. Lo proyectó el ingeniero Fermín Otaola y lo construyó la casa Brunet.
    - El puente Nuevo, de hormigón, se abrió en 1932. Es obra de Casilda Rey.
    - Otaola también diseñó el mercado central. Murió en 1892.
    - En 1987 el puente de las Ánimas se cerró al tráfico rodado. Desde entonces es peatonal.
  answer: |
    De acuerdo con los textos, el puente de las Ánimas fue diseñado por [[Fermín Otaola||Casilda Rey||contradicted name]], que [[no llegó a verlo inaugurado||presidió su inauguración||contradicted other]] en 1894. Se trata de un arco de [[hierro||hormigón||contradicted other]] reservado a los peatones desde 1987.
- query: ¿Qué causa las mareas vivas?
  contexts:
    - Las mareas vivas se producen cuando el Sol, la Luna y la Tierra están alineados. Ocurren en luna llena y en luna nueva, y son las de mayor amplitud.
    - Las mareas muertas coinciden con los cuartos lunares. En ellas el Sol y la Luna forman un ángulo recto respecto a la Tierra.
    - La marea roja es una proliferación de microalgas. No guarda relación con la gravedad.
    - La marejada ciclónica es una subida del mar. La provoca el viento de una tormenta.
  answer: |
    Según los pasajes, las mareas vivas se deben a que el Sol y la Luna se sitúan [[en línea||en ángulo recto||contradicted other]] con la Tierra, lo que sucede [[tanto en el plenilunio como en el novilunio||únicamente en el plenilunio||contradicted condition]] y da lugar a las oscilaciones más amplias del mar[[||, cerca de un 20 % superiores a la media||unsupported number]].
- query: ¿Cuándo ganó el Atlético Ribazo su primera liga?
  contexts:
    - El Atlético Ribazo se fundó en 1919. Ganó su primera liga en 1958, con Evaristo Luna como entrenador, y repitió en 1974.
    - El club levantó su primera copa en 1951. Lo dirigía entonces Pedro Galán.
    - El Deportivo Ribazo es su rival histórico. Fue campeón de liga en 1946.
    - Nino Barros es el máximo goleador del Atlético Ribazo. Jugó entre 1968 y 1980.
  answer: |
    Basándome en los pasajes, el Atlético Ribazo conquistó su primer campeonato de liga en [[1958||1946||contradicted date]], a las órdenes de [[Evaristo Luna||Pedro Galán||contradicted name]], siete años después de su primera copa[[|| y gracias a los goles de Nino Barros||contradicted name]].
- query: ¿Para qué usaban los incas el quipu?
  contexts:
    - El quipu era un sistema de cuerdas anudadas. Los incas lo empleaban para registrar censos y tributos, y lo manejaban los quipucamayocs.
    - Los chasquis eran corredores de relevos. Llevaban mensajes por la red de caminos.
    - La yupana era un tablero de cálculo. Se usaba con piedras o granos.
    - Los mexicas anotaban sus tributos en códices. Los pintaban los tlacuilos.
  answer: |
    Según el contexto, los incas utilizaban el quipu, un conjunto de cordeles [[con nudos||de lana de alpaca con nudos||unsupported other]], para llevar la cuenta de la población y de los tributos, tarea de la que se encargaban los [[quipucamayocs||tlacuilos||contradicted name]].
- query: ¿De qué se alimenta el colibrí de Sarmal?
  contexts:
    - El colibrí de Sarmal vive en bosques nublados por encima de los 2.000 metros. Se alimenta del néctar de las bromelias y, durante la cría, también de arañas.
    - El colibrí pechigrís habita en tierras bajas. Prefiere las flores de heliconia.
    - El tucancito de Sarmal come frutos. Anida en troncos huecos.
    - La reserva de Sarmal se creó en 1994. Protege a 210 especies de aves.
  answer: |
    Los textos señalan que el colibrí de Sarmal se nutre del néctar de las [[bromelias||heliconias||contradicted name]] y que completa su dieta con arañas [[en la época reproductiva||durante todo el año||contradicted condition]].[[|| Llega a ingerir a diario el doble de su peso.||unsupported number]]
- query: ¿Qué permitió descifrar la piedra de Rosetta?
  contexts:
    - La piedra de Rosetta fue hallada en 1799. Contiene un mismo decreto en jeroglífico, demótico y griego.
    - Champollion anunció en 1822 el desciframiento de los jeroglíficos egipcios. Se apoyó en la piedra de Rosetta.
    - La inscripción de Behistún fue clave para leer la escritura cuneiforme. La estudió Henry Rawlinson.
    - Michael Ventris descifró el lineal B en 1952. Demostró que era una forma de griego.
  answer: |
    De acuerdo con los pasajes, la piedra de Rosetta, que reproduce un decreto en tres escrituras[[|| y se conserva en el Museo Británico||unsupported name]], ayudó a [[Champollion||Rawlinson||contradicted name]] a descifrar los jeroglíficos egipcios, logro que dio a conocer en [[1822||1799||contradicted date]].
- query: ¿Cuándo fue la última erupción del volcán Quelén?
  contexts:
    - El Quelén es un estratovolcán de 3.120 metros. Su última erupción, en 1967, obligó a evacuar a 4.000 personas y no causó víctimas.
    - La mayor erupción del Quelén ocurrió en 1835. Sepultó el poblado de Las Tejas.
    - El Quelén Chico es un volcán vecino. Entró en erupción en 2004.
    - En 2015 se registró un enjambre sísmico bajo el Quelén. No hubo emisión de lava ni ceniza.
  answer: |
    Según la información facilitada, el Quelén entró en erupción por última vez en [[1967||2004||contradicted date]], cuando hubo que desalojar a cuatro mil personas [[sin que nadie muriera||y quedó sepultado Las Tejas||unsupported other]]. En 2015 hubo temblores, pero el volcán no expulsó lava ni ceniza.
- query: ¿Qué enfermedad provoca la falta de vitamina C?
  contexts:
    - La carencia de vitamina C causa escorbuto. Sus síntomas incluyen encías sangrantes y mala cicatrización, pues la vitamina es necesaria para formar colágeno.
    - El déficit de vitamina D produce raquitismo. Los huesos se ablandan y se deforman.
    - El beriberi se debe a la falta de tiamina. Afecta a los nervios y al corazón.
    - La falta de vitamina A causa ceguera nocturna. Es frecuente en zonas con desnutrición.
  answer: |
    La enfermedad provocada por la falta de vitamina C es el [[escorbuto||beriberi||contradicted name]], que se manifiesta con sangrado de encías y [[heridas que tardan en cerrar||pérdida de visión nocturna||unsupported other]], ya que sin ella el cuerpo no fabrica bien el colágeno.[[|| James Lind demostró que se curaba con cítricos.||unsupported name]]
- query: ¿Quién compuso la ópera «La salinera» y dónde se estrenó?
  contexts:
    - «La salinera» es una ópera en tres actos de Joaquín Verdaguer, con libreto de Elisa Maura. Se estrenó en el Teatro Coral en 1908.
    - «La molinera del alba» es una zarzuela de Ramón Escudé. Se estrenó en el Teatro Lírico en 1905.
    - Verdaguer escribió cuatro óperas. Solo «La salinera» sigue representándose.
    - La soprano Inés Baró grabó la obra en 1956. Fue su último disco.
  answer: |
    Según los fragmentos, la música de «La salinera» es de [[Joaquín Verdaguer y el texto de Elisa Maura||Elisa Maura y el texto de Joaquín Verdaguer||contradicted name]], y su primera función tuvo lugar en 1908 en el Teatro [[Coral||Lírico||contradicted name]]. De las cuatro óperas del compositor, es [[la única que aún sube a escena||la última que escribió||unsupported other]].
- query: ¿En qué se diferencian las estalactitas de las estalagmitas?
  contexts:
    - Las estalactitas cuelgan del techo de las cuevas. Se forman cuando el agua que gotea deposita carbonato de calcio y suelen tener un conducto central.
    - Las estalagmitas crecen desde el suelo, donde caen las gotas. Son macizas y de punta redondeada.
    - Cuando una estalactita y una estalagmita se unen, forman una columna. El proceso es muy lento.
    - Las helictitas crecen en cualquier dirección. Su forma se atribuye a la capilaridad.
  answer: |
    A partir de los textos, la diferencia es que las estalactitas penden del techo y acostumbran a [[estar huecas por el centro||ser macizas||contradicted other]], mientras que las estalagmitas se elevan desde el suelo[[|| a razón de un centímetro por siglo||unsupported number]]. Si llegan a tocarse, originan una [[columna||helictita||contradicted name]].
- query: ¿Cuál es la capital de la provincia de Arenales y cuántos habitantes tiene?
  contexts:
    - La provincia de Arenales tiene 640.000 habitantes. Su capital es San Telmo desde 1884.
    - San Telmo contaba con 92.000 habitantes en el censo de 2020. Alberga la universidad provincial.
    - Bahía Honda es la mayor ciudad de Arenales, con 215.000 habitantes. Concentra la actividad portuaria.
    - Villa Vieja fue la capital hasta 1884. Perdió ese rango tras una inundación.
  answer: |
    Según los pasajes, la capital de Arenales es San Telmo, que en 2020 tenía [[92.000||215.000||contradicted number]] habitantes y [[no es||es también||contradicted negation]] la ciudad más poblada de la provincia. Sustituyó a Villa Vieja en 1884, después de que esta sufriera [[una inundación||un terremoto||contradicted other]].
- query: ¿Quién fue la primera mujer en viajar al espacio?
  contexts:
    - Valentina Tereshkova fue la primera mujer en el espacio. Voló sola en la Vostok 6 en junio de 1963 y dio 48 vueltas a la Tierra.
    - Svetlana Savítskaya fue la segunda, en 1982. Dos años después realizó una caminata espacial.
    - Sally Ride fue la primera estadounidense en órbita. Viajó en el Challenger en 1983.
    - Yuri Gagarin voló en la Vostok 1 en 1961. Completó una órbita.
  answer: |
    Con base en los pasajes, la primera mujer en viajar al espacio fue Valentina Tereshkova[[||, una antigua obrera textil||unsupported other]], que en 1963 completó 48 órbitas a bordo de la [[Vostok 6||Vostok 1||contradicted name]] [[sin ningún acompañante||junto a otro cosmonauta||contradicted other]].
- query: ¿Con qué leche se hace el queso de Brañalta?
  contexts:
    - El queso de Brañalta se elabora con leche cruda de cabra. Madura al menos noventa días en cuevas y su corteza se frota con pimentón.
    - El queso de Brañabaja es de leche pasteurizada de vaca. Se ahúma con madera de haya.
    - La denominación de origen Brañalta se aprobó en 1998. Agrupa a once queserías.
    - La torta de Brañalta es un dulce de almendra. Se come en carnaval.
  answer: |
    Los documentos indican que el queso de Brañalta se hace con leche de [[cabra sin pasteurizar||vaca pasteurizada||contradicted other]] y que se cura en cuevas durante un [[mínimo||máximo||contradicted condition]] de unos tres meses, con la corteza [[untada de pimentón||ahumada con haya||contradicted other]].
- query: ¿Por qué migran las mariposas monarca y adónde van?
  contexts:
    - Las monarcas del este de Norteamérica migran en otoño porque no soportan el frío invernal. Pasan el invierno en bosques de oyamel del centro de México.
    - Las poblaciones del oeste invernan en la costa de California. Se agrupan en eucaliptos y pinos.
    - Las orugas de la monarca comen algodoncillo. La planta las vuelve tóxicas.
    - La vanesa de los cardos migra entre África y Europa. El viaje abarca varias generaciones.
  answer: |
    Según los textos, las monarcas migran para escapar [[de las bajas temperaturas||de sus depredadores||contradicted other]]. Las del este se refugian en los bosques de [[oyamel||eucalipto||contradicted name]] del centro de México[[||, tras volar más de 4.000 kilómetros||unsupported number]], mientras que las del oeste lo hacen en el litoral californiano.
- query: ¿Qué inventó Leandro Bassi?
  contexts:
    - Leandro Bassi patentó en 1911 una desgranadora de maíz a pedal. La máquina permitía a una persona hacer el trabajo de seis.
    - Su hijo Mario Bassi ideó en 1938 una sembradora neumática. Nunca se fabricó en serie.
    - Talleres Bassi abrió en 1914. Cerró en 1976.
    - Lisandro Bossi inventó un molino de viento plegable. Lo presentó en 1909.
  answer: |
    De acuerdo con la información dada, Leandro Bassi inventó una [[máquina para desgranar maíz accionada con el pie||sembradora que funcionaba con aire||contradicted name]], patentada en [[1911||1914||contradicted date]], con la que un solo operario rendía como seis[[|| y que se exportó a toda América||unsupported other]].
- query: ¿Qué función tienen las mitocondrias?
  contexts:
    - Las mitocondrias producen la mayor parte del ATP de la célula mediante la respiración celular. Tienen doble membrana y ADN propio.
    - Los cloroplastos realizan la fotosíntesis. Se encuentran en plantas y algas.
    - Los ribosomas sintetizan proteínas. Carecen de membrana.
    - Los lisosomas digieren los desechos celulares. Contienen enzimas.
  answer: |
    Los pasajes explican que las mitocondrias se encargan de generar [[el grueso||una pequeña parte||contradicted other]] del ATP celular a través de la [[respiración||fotosíntesis||contradicted name]], y añaden que están rodeadas por dos membranas y poseen su propio material genético[[||, heredado de la madre||unsupported other]].
- query: ¿Por qué se abandonó el pueblo minero de Santa Brígida?
  contexts:
    - Santa Brígida fue un pueblo dedicado a la extracción de estaño. Quedó deshabitado en 1953, después de que el desplome del precio del metal cerrara la mina.
    - En 1931 un incendio destruyó el teatro de Santa Brígida. Se reconstruyó al año siguiente.
    - El cercano campamento de Santa Rita explotaba plata. Se abandonó en 1920 al agotarse la veta.
    - Santa Brígida llegó a tener 5.000 vecinos. Es monumento histórico desde 1989.
  answer: |
    Según los pasajes, Santa Brígida se despobló en [[1953||1931||contradicted date]] porque su mina de [[estaño||plata||contradicted name]] dejó de operar al [[hundirse la cotización del mineral||agotarse el yacimiento||contradicted other]].
- query: ¿Cuándo se introdujo el calendario gregoriano y por qué?
  contexts:
    - El papa Gregorio XIII introdujo el calendario gregoriano en 1582. Buscaba corregir el desfase del calendario juliano respecto a las estaciones, para lo cual se suprimieron diez días.
    - El calendario juliano fue instaurado por Julio César. Añadía un día cada cuatro años.
    - Gran Bretaña adoptó la reforma en 1752. Tuvo que eliminar once días.
    - Rusia cambió de calendario en 1918. La diferencia era ya de trece días.
  answer: |
    De acuerdo con los textos, el calendario gregoriano se implantó en [[1582||1752||contradicted date]] por decisión de Gregorio XIII[[||, asesorado por el jesuita Clavio||unsupported name]], con el fin de volver a ajustar las fechas a las estaciones, lo que exigió saltarse [[diez||trece||contradicted number]] días.
- query: ¿Cuántas personas hablan el idioma yarumí?
  contexts:
    - El yarumí es una lengua aislada con unos 7.500 hablantes, en su mayoría ancianos. Se habla en el valle alto del Ipané.
    - El pueblo yarumí suma 31.000 personas. Casi todas hablan español.
    - El ipaneco se habla en el valle bajo. Tiene 54.000 hablantes y se enseña en las escuelas.
    - La primera gramática del yarumí apareció en 1964. La escribió Olga Terán.
  answer: |
    Según la información proporcionada, el yarumí lo hablan alrededor de [[7.500||31.000||contradicted number]] personas, [[sobre todo de edad avanzada||todas ellas de edad avanzada||contradicted condition]], en la parte [[alta||baja||contradicted other]] del valle del Ipané.
- query: ¿Qué es el bronce y en qué se distingue del latón?
  contexts:
    - El bronce es una aleación de cobre y estaño. Se emplea en campanas y esculturas.
    - El latón combina cobre y cinc. Es habitual en grifos e instrumentos de viento.
    - La alpaca contiene cobre, cinc y níquel. Su aspecto recuerda a la plata.
    - El peltre se compone sobre todo de estaño. Se usó en vajillas.
  answer: |
    Conforme a los pasajes, ambos son aleaciones de cobre, pero el bronce lleva estaño[[||, en torno a un 12 %,||unsupported number]] y el latón, [[cinc||níquel||contradicted name]]. El primero se destina a [[campanas y estatuas||grifos y vajillas||unsupported other]], y el segundo aparece a menudo en instrumentos de viento.
- query: ¿Qué premio ganó la película «Tierra de nadie sola»?
  contexts:
    - «Tierra de nadie sola» es un drama de 2009 dirigido por Marcela Ugarte. Ganó el premio del jurado en el Festival de Costa Brumosa.
    - En esa edición, el premio a la mejor película fue para «Los días de plomo azul». La dirigió Iván Recalde.
    - Ugarte obtuvo el premio a la mejor dirección en 2014. Lo recibió por «Marea quieta».
    - Teo Lamas protagonizó «Tierra de nadie sola». Fue candidato a mejor actor, pero no ganó.
  answer: |
    Según los documentos, «Tierra de nadie sola», de [[Marcela Ugarte||Iván Recalde||contradicted name]], obtuvo el galardón [[del jurado||a la mejor dirección||contradicted name]] en el Festival de Costa Brumosa, y su protagonista, Teo Lamas, [[se quedó en la nominación||fue elegido mejor actor||contradicted negation]].
- query: ¿Qué profundidad tiene el lago Huenu?
  contexts:
    - El lago Huenu es de origen glaciar y ocupa 86 km². Su profundidad media es de 112 metros y la máxima, de 304.
    - El lago Huenu Chico ocupa un cráter. Alcanza los 58 metros de profundidad.
    - La superficie del Huenu está a 770 metros sobre el nivel del mar. Nunca se congela.
    - La trucha se introdujo en el Huenu en 1910. Desplazó a los peces nativos.
  answer: |
    Los pasajes indican que el lago Huenu, formado por [[la acción de los glaciares||el hundimiento de un cráter||contradicted other]], llega a los [[304||770||contradicted number]] metros en su punto más hondo y tiene 112 de promedio[[||, lo que lo convierte en el más profundo de la región||unsupported other]].
- query: ¿Quién escribió el primer programa informático?
  contexts:
    - Ada Lovelace publicó en 1843 un algoritmo para calcular números de Bernoulli con la máquina analítica. Suele considerarse el primer programa.
    - Charles Babbage diseñó la máquina analítica. Nunca llegó a construirse.
    - Grace Hopper desarrolló un compilador pionero en 1952. Influyó en el lenguaje COBOL.
    - La máquina diferencial tabulaba polinomios. Fue un proyecto anterior de Babbage.
  answer: |
    Según los textos, el primer programa suele atribuirse a Ada Lovelace[[||, hija de lord Byron||unsupported name]], que en 1843 dio a conocer un método para obtener los números de Bernoulli con la máquina [[analítica||diferencial||contradicted name]] de Babbage, un aparato que [[se quedó en proyecto||se terminó poco después||contradicted negation]].
- query: ¿Qué se celebra en la fiesta de los Faroles de Oncala del Río?
  contexts:
    - La fiesta de los Faroles se celebra el último sábado de octubre en Oncala del Río. Recuerda la noche de 1764 en que los vecinos guiaron con luces a unos pastores perdidos en la niebla.
    - La romería de San Roque tiene lugar en agosto. Agradece el fin de una epidemia.
    - En Oncala de Arriba se encienden hogueras en enero. La costumbre es de origen medieval.
    - Los faroles se fabrican con calabazas y papel. Los hacen los escolares.
  answer: |
    De acuerdo con los pasajes, la fiesta conmemora [[el auxilio prestado a unos pastores extraviados||el final de una epidemia||contradicted other]] en el siglo [[XVIII||XVII||contradicted date]], y se celebra cada último sábado de octubre con faroles que elaboran [[los niños de la escuela||los artesanos del pueblo||contradicted name]].
- query: ¿En qué capa de la atmósfera está el ozono y qué hace?
  contexts:
    - La capa de ozono se encuentra en la estratosfera. Absorbe la mayor parte de la radiación ultravioleta del Sol.
    - En la troposfera ocurren los fenómenos meteorológicos. Allí el ozono es un contaminante que irrita las vías respiratorias.
    - El Protocolo de Montreal, de 1987, restringió los gases que destruyen el ozono. Entre ellos están los CFC.
    - El Protocolo de Kioto se adoptó en 1997. Trata de los gases de efecto invernadero.
  answer: |
    Según el contexto, la capa de ozono se sitúa en la [[estratosfera||troposfera||contradicted name]], donde filtra [[gran parte||la totalidad||contradicted condition]] de los rayos ultravioleta, y las sustancias que la dañan se limitaron mediante el Protocolo de [[Montreal||Kioto||contradicted name]].
- query: ¿Quién pintó el mural del Palacio de Correos de Nueva Alhama?
  contexts:
    - El vestíbulo del Palacio de Correos de Nueva Alhama alberga el mural «Las rutas». Los archivos no conservan el nombre de su autor; se sabe que se terminó en 1936.
    - El edificio es obra del arquitecto Germán Pozo. Se inauguró en 1934.
    - Lidia Carrasco pintó los murales de la estación de Nueva Alhama. Trabajó en ellos de 1940 a 1943.
    - La restauración de «Las rutas» concluyó en 2011. La dirigió Paula Neira.
  answer: |
    [[Los pasajes no permiten saber quién pintó el mural «Las rutas»||Los pasajes atribuyen a Lidia Carrasco el mural «Las rutas»||contradicted name]], que quedó acabado en [[1936||1934||contradicted date]] y cuya restauración estuvo a cargo de Paula Neira.
