- query: ¿Cuándo se publicó la segunda parte del Quijote?
  contexts:
    - Cervantes publicó la primera parte del Quijote en 1605. La segunda apareció en 1615, un año antes de su muerte.
    - En 1614 salió una continuación apócrifa firmada por Avellaneda. Se desconoce quién se ocultaba tras ese nombre.
    - Las Novelas ejemplares son de 1613. Reúnen doce relatos.
  answer: |
    La segunda parte del Quijote se publicó en [[1615||1614||contradicted date]], [[una década||dos décadas||contradicted number]] después de la primera [1].[[|| Cervantes la dedicó al conde de Lemos.||unsupported other]]
- query: ¿Por qué es tan seco el desierto de Atacama?
  contexts:
    - Los Andes bloquean la humedad que llega desde el este. Además, la fría corriente de Humboldt reduce la evaporación en la costa.
    - Algunos años, unas lluvias excepcionales provocan el desierto florido. Las semillas pueden permanecer latentes largo tiempo.
    - El Sahara es el mayor desierto cálido. Ocupa gran parte del norte de África.
  answer: |
    Según el texto, la cordillera frena el aire húmedo procedente del [[este||oeste||contradicted other]]. A eso se suma una corriente marina [[de aguas frías||de aguas cálidas||contradicted other]] que hace que se evapore menos agua.
- query: ¿Quién demandó a quién?
  contexts:
    - La cooperativa Valdeoro ha demandado a la cadena Supermás por impago de 2,3 millones de euros. La vista se celebrará en marzo.
    - Supermás sostiene que parte de la fruta llegó en mal estado. La cooperativa lo niega.
    - El año pasado, Supermás fue multada por publicidad engañosa. La sanción fue de 90.000 euros.
  answer: |
    [[Valdeoro llevó a los tribunales a Supermás||Supermás llevó a los tribunales a Valdeoro||contradicted name]] por una deuda de 2,3 millones. La cadena alega que recibió fruta estropeada, algo que la cooperativa [[rechaza||reconoce||contradicted negation]].
- query: ¿Qué plazo hay para impugnar un despido?
  contexts:
    - La acción contra el despido caduca a los veinte días hábiles. La solicitud de conciliación suspende el cómputo.
    - Las reclamaciones de salarios prescriben al año. El plazo corre desde que pudieron exigirse.
    - Si el despido es improcedente, la empresa elige entre readmitir e indemnizar. Si es nulo, debe readmitir.
  answer: |
    El plazo es de [[veinte días hábiles||un año||contradicted number]] [1]. Pedir la conciliación [[detiene el reloj||no altera ese plazo||contradicted negation]]. <<Conviene consultar con un abogado cuanto antes.>>
- query: Resume el estudio sobre la siesta
  contexts:
    - Un equipo de la Universidad de Monteclaro siguió a 900 estudiantes durante un semestre. Quienes dormían siestas de menos de 30 minutos recordaban un 12 % más de palabras.
    - Las siestas de más de una hora no mostraron ventaja. Los autores advierten de que no probaron una relación causal.
    - Otro trabajo analizó el café en conductores. Halló una mejora pasajera de la atención.
  answer: |
    Entre 900 estudiantes, [[las siestas cortas se asociaron||las siestas de cualquier duración se asociaron||contradicted condition]] con una memoria algo mejor. La diferencia fue del 12 %. Los autores [[no afirman||dan por demostrado||contradicted negation]] que la siesta sea la causa.
- query: ¿Cuánto costó construir el faro de Punta Brava?
  contexts:
    - El faro de Punta Brava se encendió en 1887. Su torre de granito mide 41 metros.
    - Fue automatizado en 1992. La casa del farero es hoy un museo.
    - El faro de Isla Negrita costó 80.000 pesos. Lo destruyó un terremoto en 1906.
  answer: |
    [[Los textos no indican cuánto costó ese faro.||Ese faro costó 80.000 pesos.||unsupported number]] Sí cuentan que funciona desde 1887 y que la torre es de [[piedra||hierro||contradicted other]].
- query: ¿Qué causa las mareas vivas?
  contexts:
    - Las mareas vivas ocurren cuando el Sol, la Luna y la Tierra se alinean. Esto sucede en luna llena y en luna nueva.
    - En los cuartos, el Sol y la Luna forman un ángulo recto. Entonces se dan las mareas muertas, de menor amplitud.
    - Los tsunamis no guardan relación con las mareas. Suelen originarse en sismos submarinos.
  answer: |
    Las mareas vivas se deben a que los tres astros quedan [[en línea||en ángulo recto||contradicted other]]. Pasa [[tanto con luna llena como con luna nueva||únicamente con luna llena||contradicted condition]].
- query: ¿Qué pasó con la huelga de maestros?
  contexts:
    - El sindicato docente de Río Manso levantó el paro tras nueve días. Las clases se reanudan el lunes.
    - El gobierno concedió un aumento del 14 % en dos cuotas. El gremio pedía un 20 %. La discusión sobre las jubilaciones quedó aplazada.
    - Los médicos mantienen su protesta. Solo atienden urgencias.
  answer: |
    [[Terminó, y el lunes se vuelve a clase.||Sigue en pie, al menos hasta el lunes.||contradicted other]] Los docentes consiguieron un [[14||20||contradicted number]] % de aumento. El tema de las jubilaciones [[se dejó para más adelante||también quedó resuelto||contradicted other]].
- query: ¿Qué tiene de especial el ajolote?
  contexts:
    - El ajolote conserva las branquias en la edad adulta. Puede regenerar extremidades y partes del corazón.
    - En libertad solo vive en los canales de Xochimilco. Lo amenazan la contaminación y peces introducidos como la tilapia.
    - La salamandra común pierde las branquias al crecer. Habita en bosques europeos.
  answer: |
    De adulto [[sigue teniendo||pierde las||contradicted negation]] branquias. Además, es capaz de reconstruir [[sus patas y parte del corazón||cualquier órgano de su cuerpo||unsupported other]] [1]. En estado silvestre se encuentra únicamente en Xochimilco [2].
- query: ¿Quién fue Amalia Requena?
  contexts:
    - Amalia Requena (1898-1974) fue una botánica nacida en Arequipa. Describió 63 especies de cactus.
    - Se formó en Ginebra con el profesor Louis Perrin. A su regreso fundó el herbario regional.
    - Su hermana Clara fue pintora. Ilustró varios de sus libros.
  answer: |
    Fue una botánica arequipeña que dio a conocer 63 especies de [[cactus||orquídeas||contradicted name]]. En Ginebra fue [[alumna||maestra||contradicted other]] de Louis Perrin. Después creó el herbario regional[[||, que hoy lleva su nombre||unsupported other]].
- query: ¿Por qué subió el aceite?
  contexts:
    - El precio del aceite de oliva subió un 38 % en un año. La sequía redujo la cosecha a la mitad.
    - El consumo cayó un 15 %. Muchos hogares se pasaron al de girasol.
    - El azúcar también se encareció. En su caso influyó el coste del transporte.
  answer: |
    Porque [[la falta de lluvia dejó la cosecha en la mitad||se disparó el coste del transporte||contradicted other]]. Con la subida, [[muchas familias||todas las familias||unsupported condition]] cambiaron al girasol.
- query: ¿Cómo funcionan las vacunas de ARN mensajero?
  contexts:
    - Estas vacunas llevan instrucciones para que las células fabriquen una proteína del virus. El sistema inmunitario aprende a reconocerla.
    - El ARN se degrada en pocos días. No entra en el núcleo ni modifica el ADN.
    - Las vacunas atenuadas contienen el virus debilitado. Un ejemplo es la del sarampión.
  answer: |
    De acuerdo con los pasajes, [[hacen que el propio cuerpo produzca una proteína viral||introducen una versión debilitada del virus||contradicted other]] para entrenar a las defensas. El ARN desaparece en cuestión de [[días||años||contradicted date]] y deja intacto el ADN.
- query: ¿Quién paga las reparaciones en un piso alquilado?
  contexts:
    - El arrendador debe realizar las reparaciones necesarias para mantener la vivienda habitable. Se exceptúan los daños imputables al arrendatario.
    - Las pequeñas reparaciones por el uso ordinario corresponden al arrendatario. Este puede hacer las urgentes, previo aviso, y exigir su importe.
    - La fianza equivale a una mensualidad. Se devuelve al término del contrato.
  answer: |
    Las necesarias para poder vivir en él las paga el casero, [[salvo que||aunque||contradicted condition]] el daño sea culpa del inquilino [1]. Los arreglos menores del día a día son cosa [[de quien vive allí||del propietario||contradicted name]] [2].
- query: ¿Cómo acabó la etapa?
  contexts:
    - La colombiana Irene Salcedo ganó en solitario la sexta etapa. Aventajó en 48 segundos a la belga Lotte Maes.
    - Maes conserva el liderato por 12 segundos. Quedan dos jornadas.
    - Nuria Pons abandonó por una caída. Había ganado la primera etapa.
  answer: |
    Salcedo se impuso [[llegando sola a meta||en un apretado esprint||contradicted other]]. La general [[la sigue encabezando Maes||pasa a encabezarla Salcedo||contradicted name]] a falta de dos días.
- query: ¿Para qué servían los quipus?
  contexts:
    - Los quipus eran cuerdas anudadas con las que los incas registraban censos y tributos. La posición del nudo indicaba su valor decimal.
    - Algunos investigadores creen que también guardaban relatos. Esa hipótesis no se ha demostrado.
    - Los chasquis eran mensajeros que corrían por relevos. Recorrían la red de caminos del imperio.
  answer: |
    Los quipus servían a los [[incas||mayas||contradicted name]] para llevar la cuenta de la población y los impuestos. [[Puede que también conservaran historias, aunque no está probado.||Está probado que también conservaban historias.||contradicted other]]
- query: ¿Qué provocó el apagón?
  contexts:
    - Un apagón dejó sin luz el martes a 400.000 hogares de Puerto Alba. El servicio volvió en seis horas.
    - La operadora aún no ha determinado la causa. Sí ha descartado un ciberataque.
    - En 2021, otro corte se debió a un incendio en una subestación. Duró dos días.
  answer: |
    [[Todavía no se sabe.||Lo provocó un incendio en una subestación.||contradicted other]] La compañía [[excluye||sospecha||contradicted negation]] que fuera un ataque informático.
- query: ¿Qué estableció la Constitución de Cádiz?
  contexts:
    - La Constitución de 1812 proclamó la soberanía nacional y la división de poderes. Mantuvo la monarquía y el catolicismo como única religión.
    - Fernando VII la derogó en 1814. Volvió a regir entre 1820 y 1823.
    - La Constitución de 1869 reconoció la libertad de cultos. Siguió a la revolución del año anterior.
  answer: |
    - Que la soberanía residía en [[la nación||el rey||contradicted name]].
    - La separación de poderes.
    - [[El catolicismo como religión exclusiva.||La libertad de cultos.||contradicted other]]

    Fernando VII la anuló [[dos||ocho||contradicted number]] años después.
- query: ¿Ya se puede comprar el nuevo fármaco contra la migraña?
  contexts:
    - El compuesto LX-40 redujo las crisis a la mitad en el 46 % de los voluntarios. El ensayo, de fase II, incluyó a 310 adultos.
    - Falta un ensayo de fase III antes de pedir la autorización de venta. El efecto adverso más común fueron las náuseas.
    - Los triptanes se venden desde los años noventa. Se toman al comenzar el dolor.
  answer: |
    [[No, aún le queda otro ensayo por delante.||Sí, ya se vende con receta.||contradicted negation]] En las pruebas, [[algo menos de la mitad||la gran mayoría||contradicted number]] de los participantes vio sus crisis reducidas a la mitad.
- query: ¿Por qué son rosados los flamencos?
  contexts:
    - Los flamencos obtienen su color de los carotenoides de algas y crustáceos. Los pollos nacen grises.
    - Filtran el alimento con el pico invertido. Viven en lagunas salobres.
    - El azul de los guacamayos no procede de pigmentos. Se debe a la estructura de la pluma.
  answer: |
    Los flamencos son rosados por [[unos pigmentos presentes en su comida||la estructura de sus plumas||contradicted other]] [1]. Al nacer son [[grises||ya de un rosa pálido||contradicted other]].[[|| Los ejemplares más vivos encuentran pareja antes.||unsupported other]]
- query: ¿Qué resolvió el tribunal sobre las cámaras?
  contexts:
    - El tribunal anuló la sanción a una cajera grabada en la sala de descanso. Consideró vulnerada su intimidad.
    - La sentencia admite las cámaras en la zona de cajas si se informa a la plantilla. La empresa deberá pagar 6.000 euros.
    - Un magistrado emitió un voto discrepante. A su juicio, la medida era proporcionada.
  answer: |
    Dio la razón a [[la trabajadora||la empresa||contradicted name]], en una decisión [[que no fue unánime||unánime||contradicted negation]]. Grabar en las cajas [[sigue siendo lícito si se avisa al personal||queda prohibido en cualquier caso||contradicted condition]].
- query: ¿Qué es la nixtamalización?
  contexts:
    - La nixtamalización consiste en cocer el maíz en agua con cal. Facilita retirar la cáscara y libera la niacina.
    - El maíz llegó a Europa sin esta técnica. Donde se volvió alimento básico apareció la pelagra, por falta de niacina.
    - El malteado consiste en germinar el grano y secarlo. Se emplea sobre todo con la cebada.
  answer: |
    Es [[hervir el maíz con cal||germinar el maíz y secarlo||contradicted other]]. Así se pela mejor y se aprovecha su niacina. La pelagra surgió en Europa por [[la carencia||el exceso||contradicted other]] de ese nutriente.
- query: ¿Cuánto ha retrocedido el glaciar?
  contexts:
    - El glaciar Peña Blanca ocupaba 60 hectáreas en 1990. En 2020 quedaban 15.
    - Los científicos lo atribuyen a veranos más cálidos. Las nevadas apenas han variado.
    - El vecino glaciar del Cuervo desapareció en 2011. En su lugar hay una laguna.
  answer: |
    El Peña Blanca perdió [[45||15||contradicted number]] hectáreas en treinta años, tres cuartas partes de su superficie. El motivo, según los científicos, es que [[hace más calor en verano||nieva mucho menos||contradicted other]].
- query: diferencia entre TCP y UDP
  contexts:
    - TCP establece una conexión y garantiza que los datos lleguen en orden. Retransmite los paquetes perdidos.
    - UDP envía datagramas sin confirmar su recepción. Su baja latencia lo hace habitual en videollamadas.
    - IP se encarga del direccionamiento. Su versión 6 usa direcciones de 128 bits.
  answer: |
    TCP [[reenvía lo que se pierde||descarta lo que se pierde||contradicted other]] y mantiene el orden [1]. UDP no comprueba si los datos llegan, pero tiene [[poco retardo||un cifrado más fuerte||unsupported other]], y por eso se usa en videollamadas [2].
- query: ¿Qué película ganó el festival y cuánto recaudó?
  contexts:
    - «La orilla quieta», de la uruguaya Paula Etcheverry, ganó el Festival de Costaluz. Es su primer largometraje.
    - El premio del público fue para «Tres inviernos». La dirige el chileno Mateo Lagos.
    - La ganadora del año pasado recaudó cuatro millones de dólares. Se estrenó en veinte países.
  answer: |
    Ganó [[«La orilla quieta»||«Tres inviernos»||contradicted name]], el debut en el largo de Paula Etcheverry. [[De su recaudación no dicen nada los pasajes.||Recaudó cuatro millones de dólares.||unsupported number]]
- query: ¿Cómo funcionan las esclusas del canal de Panamá?
  contexts:
    - Las esclusas elevan los barcos 26 metros hasta el lago Gatún. Se llenan por gravedad con agua dulce del lago.
    - En años de sequía se limita el número de tránsitos. El canal se inauguró en 1914.
    - El canal de Suez carece de esclusas. Une el Mediterráneo con el mar Rojo.
  answer: |
    Suben los buques 26 metros con agua [[del lago Gatún||del mar||contradicted other]], que entra [[por su propio peso||impulsada por bombas||contradicted other]]. Cuando hay sequía, pasan menos barcos.
- query: ¿A quién afecta la nueva zona de bajas emisiones?
  contexts:
    - Desde el 1 de abril, los coches sin etiqueta ambiental no podrán entrar en el centro de Villaserena. La multa será de 200 euros.
    - Los residentes tendrán una moratoria de dos años. Los vehículos de personas con discapacidad quedan exentos.
    - Los comerciantes pidieron retrasar la medida. El pleno lo rechazó.
  answer: |
    A [[los coches que no tengan distintivo ambiental||todos los coches de gasolina||contradicted condition]], a partir de abril. Los vecinos [[disponen de dos años de margen||quedan exentos para siempre||contradicted condition]]. La petición de aplazarla [[no prosperó||salió adelante||contradicted negation]].
- query: ¿Dónde nació el tango?
  contexts:
    - El tango surgió a fines del siglo XIX en los arrabales de Buenos Aires y Montevideo. Mezcló ritmos africanos, criollos y europeos.
    - El bandoneón, de origen alemán, se incorporó más tarde. Los primeros conjuntos usaban flauta, violín y guitarra.
    - El fado nació en Lisboa. Suele acompañarse con guitarra portuguesa.
  answer: |
    El tango nació en [[los barrios periféricos||los salones aristocráticos||contradicted other]] de Buenos Aires y Montevideo. El bandoneón [[no estuvo desde el principio||fue su primer instrumento||contradicted negation]].
- query: ¿Cómo ha evolucionado el paro?
  contexts:
    - La tasa de desempleo bajó del 11,8 % al 11,1 % en el segundo trimestre. La hostelería creó la mayor parte de los puestos.
    - La industria perdió 8.000 empleos. El paro juvenil se mantuvo en el 26 %.
    - La inflación cerró junio en el 3 %. Los alimentos subieron por encima de la media.
  answer: |
    Cayó [[siete décimas||siete puntos||contradicted number]], gracias sobre todo a [[la hostelería||la industria||contradicted name]]. Entre los jóvenes [[no se movió||también descendió||contradicted other]].
- query: ¿Puedo renunciar solo a las deudas de una herencia?
  contexts:
    - La herencia no puede aceptarse ni repudiarse en parte. La renuncia debe hacerse ante notario y es irrevocable.
    - Quien acepta a beneficio de inventario responde de las deudas solo con los bienes heredados. Quien acepta pura y simplemente responde también con los propios.
    - El testamento puede revocarse en cualquier momento. Prevalece el último válido.
  answer: |
    [[No, se acepta o se rechaza entera||Sí, basta con declararlo ante notario||contradicted negation]] [1]. Ahora bien, si acepta a beneficio de inventario, [[su propio patrimonio queda a salvo||las deudas se extinguen por completo||contradicted other]] [2].
- query: ¿Qué encontraron los arqueólogos?
  contexts:
    - Las obras del metro sacaron a la luz unas termas romanas del siglo II. Conservan un mosaico con delfines.
    - La directora de la excavación, Elvira Sanz, cree que eran privadas. El trazado de la línea no se modificará.
    - En 2009 se halló cerca una necrópolis visigoda. Contenía 40 tumbas.
  answer: |
    Unos baños [[romanos||visigodos||contradicted name]] con un mosaico de delfines[[|| y un tesoro de monedas||unsupported other]]. Aparecieron al construir el metro, cuyo recorrido [[seguirá igual||tendrá que desviarse||contradicted negation]].
- query: ¿Todas las estrellas acaban como agujeros negros?
  contexts:
    - Las estrellas como el Sol terminan como enanas blancas. Antes pasan por una fase de gigante roja.
    - Las muy masivas estallan como supernovas. Su núcleo queda convertido en una estrella de neutrones o un agujero negro.
    - Las enanas marrones no llegan a fusionar hidrógeno de forma estable. Brillan muy poco.
  answer: |
    No. Según el texto, ese es [[uno de los finales posibles||el único final posible||contradicted condition]] de las de gran masa. El Sol acabará siendo una [[enana blanca||enana marrón||contradicted name]][[|| dentro de unos cinco mil millones de años||unsupported number]].
- query: ¿Mejoraron las notas al prohibir los celulares?
  contexts:
    - Cuarenta colegios de Santa Lucía prohibieron los celulares durante un año. Los reportes de acoso bajaron un 18 %.
    - Dos de cada tres docentes notaron más atención en clase. El informe no evaluó las calificaciones.
    - Un programa de tutorías en otra provincia elevó las notas de matemáticas. La mejora fue de medio punto.
  answer: |
    [[No es posible saberlo, porque el informe no midió las notas.||Sí, las notas subieron medio punto.||contradicted other]] Lo que sí muestra es menos denuncias de acoso. Además, [[dos tercios del profesorado vieron||todos los profesores vieron||contradicted number]] a los alumnos más atentos.
