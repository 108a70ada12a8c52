- query: ¿Abre el museo los lunes?
  contexts:
    - El museo abre de martes a domingo. La entrada cuesta 6 €.
  answer: |
    [[No, los lunes cierra.||Sí, los lunes abre.||contradicted negation]] La entrada [[vale seis euros||es gratis||contradicted other]].[[|| Incluye audioguía.||unsupported other]]
- query: ¿Hay estacionamiento?
  contexts:
    - Underground parking is available for $12 a day.
  answer: |
    [[Sí, subterráneo||Sí, al aire libre||contradicted other]], por [[12||20||contradicted number]] dólares [[al día||la hora||contradicted other]].
- query: ¿Cuándo recogen el vidrio?
  contexts:
    - El vidrio se recoge cada miércoles por la mañana.
  answer: |
    [[Todos los||Algunos||contradicted condition]] [[miércoles||viernes||contradicted date]] por la [[mañana||noche||contradicted date]].
- query: ¿Puedo meter la taza en el lavavajillas?
  contexts:
    - The mug is dishwasher safe. The lid must be washed by hand in cold water.
  answer: |
    [[Sí, sin problema.||No, se estropea.||contradicted negation]] La tapa lávala [[a mano||a máquina||contradicted other]] con agua [[fría||caliente||contradicted other]].
- query: ¿Quién da la clase de yoga?
  contexts:
    - Marta Ibáñez imparte yoga los jueves en la sala 2.
  answer: |
    [[Marta Ibáñez||Laura Ibarra||contradicted name]], los [[jueves||martes||contradicted date]] en la sala [[2||5||contradicted number]].
- query: ¿Las habitaciones tienen balcón?
  contexts:
    - Some rooms have a balcony. All rooms have air conditioning.
  answer: |
    [[Algunas sí.||Sí, todas.||contradicted condition]] Aire acondicionado [[hay en todas||no hay en ninguna||contradicted negation]].[[|| Le guardaremos una con vistas.||unsupported other]]
- query: ¿Cobran por instalar la lavadora?
  contexts:
    - La instalación cuesta 25 €. Retiramos gratis el aparato viejo.
  answer: |
    [[Sí, 25 euros.||No, es gratis.||contradicted negation]] La vieja nos la llevamos [[sin coste||por diez euros||contradicted other]][[|| y te damos un vale de descuento||unsupported other]].
- query: ¿Cuánto dura la batería?
  contexts:
    - The battery lasts up to nine hours and charges in two. It is not removable.
  answer: |
    [[Hasta||Como mínimo||contradicted condition]] nueve horas, y se carga en [[dos||cuatro||contradicted number]]. [[No se puede||Se puede||contradicted negation]] extraer.
- query: ¿Subió el precio del abono?
  contexts:
    - Desde enero, el abono mensual baja de 40 a 34 euros.
  answer: |
    [[No, bajó||Sí, subió||contradicted negation]] a [[34||44||contradicted number]] euros en [[enero||marzo||contradicted date]].
- query: ¿Puedo llevar a mi perro en el ferri?
  contexts:
    - Dogs are welcome on the upper deck and must be on a lead. A pet ticket costs €7.
  answer: |
    Sí, en la cubierta [[superior||inferior||contradicted other]] y [[con correa||suelto||contradicted other]]. [[Paga siete euros||Viaja gratis||contradicted other]].
- query: ¿El pan lleva gluten?
  contexts:
    - Nuestro pan de maíz no contiene gluten, pero sí huevo. Se hornea los sábados.
  answer: |
    El de maíz [[no||sí||contradicted negation]], y lleva [[huevo||nueces||unsupported other]]. Lo hacemos los [[sábados||lunes||contradicted date]].
- query: ¿A quién le mando los gastos?
  contexts:
    - Send expense reports to Olivia Brandt by Friday. Receipts are required.
  answer: |
    A [[Olivia Brandt||Oliver Grant||contradicted name]], como tarde el [[viernes||lunes||contradicted date]]. Los recibos son [[obligatorios||opcionales||contradicted other]].
- query: ¿La piscina es climatizada?
  contexts:
    - La piscina es cubierta y climatizada, a 28 grados. El gorro es obligatorio.
  answer: |
    [[Sí||No||contradicted negation]]. El agua está a [[28||22||contradicted number]] grados. [[Hay que||No hace falta||contradicted negation]] llevar gorro.
- query: ¿Funciona la app sin internet?
  contexts:
    - Downloaded maps work offline. Live traffic needs a connection.
  answer: |
    Los mapas descargados [[sí||no||contradicted negation]]. El tráfico en directo [[necesita||funciona sin||contradicted negation]] conexión.[[|| Eso cambiará en la próxima versión.||unsupported other]]
- query: ¿Cuánto tarda el envío a Mérida?
  contexts:
    - Los envíos a Mérida tardan cuatro días hábiles y cuestan 120 pesos.
  answer: |
    [[Cuatro||Dos||contradicted number]] días hábiles, [[por 120 pesos||sin costo||contradicted other]].[[|| Si se retrasa, te devolvemos tu dinero.||unsupported other]]
- query: ¿Caducan los puntos?
  contexts:
    - Points never expire. You earn two points per euro, and they cannot be transferred.
  answer: |
    [[No, nunca.||Sí, al año.||contradicted negation]] Ganas [[dos||diez||contradicted number]] por euro y [[son intransferibles||puedes regalarlos||contradicted negation]].
- query: ¿Es difícil la ruta del Hayedo?
  contexts:
    - La ruta del Hayedo es fácil y llana. Tiene 7 km y no hay fuentes.
  answer: |
    [[No, es sencilla||Sí, es exigente||contradicted negation]]. Son [[siete||doce||contradicted number]] kilómetros [[sin cuestas||muy empinados||contradicted other]].
- query: ¿Cuándo es el mantenimiento?
  contexts:
    - Maintenance is on Sunday from 2 to 4 a.m. Some services will be unavailable.
  answer: |
    El [[domingo||sábado||contradicted date]], de dos a cuatro de la [[madrugada||tarde||contradicted date]]. Afectará a [[algunos||todos los||contradicted condition]] servicios.
- query: ¿Aceptan tarjeta?
  contexts:
    - En el puesto solo se acepta efectivo. Hay un cajero enfrente, junto a la farmacia.
  answer: |
    [[No, solo efectivo.||Sí, cualquiera.||contradicted negation]] Tienes un cajero [[cerca||lejos||contradicted other]], al lado de la [[farmacia||panadería||contradicted name]].
- query: ¿Qué garantía tiene el taladro?
  contexts:
    - The drill has a three-year warranty. Drill bits are excluded.
  answer: |
    [[Tres||Cinco||contradicted number]] años, [[sin contar||incluidas||contradicted negation]] las brocas.[[|| Si falla, te mandamos otro al día siguiente.||unsupported other]]
- query: ¿Necesito turno para vacunarme?
  contexts:
    - La vacuna antigripal se aplica sin turno, de lunes a viernes. Es gratuita.
  answer: |
    [[No, vení directamente||Sí, sacalo y vení||contradicted negation]] de lunes a [[viernes||sábado||contradicted date]]. [[No se paga||Se paga un bono||contradicted negation]].
- query: ¿Cómo riego esta planta?
  contexts:
    - Water the fern twice a week. Keep it in the shade and keep the soil moist.
  answer: |
    [[Dos||Cuatro||contradicted number]] veces por semana. Déjala [[a la sombra||al sol||contradicted other]], con la tierra [[húmeda||seca||contradicted other]].
- query: ¿Quién ganó el torneo?
  contexts:
    - Lucía Ferrán ganó el torneo el domingo al vencer a Noa Prieto por 3 a 1.
  answer: |
    [[Lucía Ferrán||Noa Prieto||contradicted name]], por tres a [[uno||cero||contradicted number]], el [[domingo||jueves||contradicted date]].
- query: ¿La prueba gratis pide tarjeta?
  contexts:
    - The 14-day trial needs no credit card and includes most features.
  answer: |
    [[No||Sí||contradicted negation]]. Dura [[dos semanas||un mes||contradicted date]] e incluye [[la mayoría de||todas||contradicted condition]] las funciones.
- query: ¿El piso está amueblado?
  contexts:
    - Piso amueblado de dos dormitorios, exterior, sin ascensor.
  answer: |
    [[Sí, tiene muebles||No, está vacío||contradicted negation]]. Es [[exterior||interior||contradicted other]] y [[no hay||hay||contradicted negation]] ascensor.
- query: ¿De dónde sale el autobús al aeropuerto?
  contexts:
    - The airport bus leaves from the north exit every 20 minutes. Tickets are €4.
  answer: |
    De la salida [[norte||sur||contradicted name]], cada [[veinte||diez||contradicted number]] minutos. [[Cuesta cuatro euros||Es gratuito||contradicted other]].
- query: ¿Están rebajados los zapatos?
  contexts:
    - Algunos modelos de zapatos tienen un 30 % de descuento hasta el martes.
  answer: |
    [[Algunos||Todos||contradicted condition]], un [[30||50||contradicted number]] %, hasta el [[martes||domingo||contradicted date]].
- query: ¿El curso da certificado?
  contexts:
    - The course is online. Students who pass the exam receive a certificate.
  answer: |
    Sí, [[si apruebas||aunque suspendas||contradicted condition]] el examen. El curso es [[en línea||presencial||contradicted other]][[|| y te garantizamos unas prácticas||unsupported other]].
- query: ¿Puedo cambiar la entrada de fecha?
  contexts:
    - Se permite un cambio de fecha, con un cargo de 3 €.
    - No se devuelve el importe de las entradas.
  answer: |
    Sí, [[una vez||las veces que quieras||contradicted number]] y [[pagando tres euros||gratis||contradicted other]]. [[No hay||También hay||contradicted negation]] devoluciones.
- query: ¿Qué significa la luz verde?
  contexts:
    - A green light means the door is unlocked. A red light means the battery is low.
  answer: |
    Que la puerta está [[desbloqueada||bloqueada||contradicted other]]. La [[roja||azul||contradicted name]] indica batería [[baja||llena||contradicted other]].
- query: ¿Cómo conservo la salsa?
  contexts:
    - Una vez abierta, guárdela en el refrigerador y consúmala en cinco días. No congelar.
  answer: |
    Ya abierta, [[en frío||a temperatura ambiente||contradicted other]] y no más de [[cinco||quince||contradicted number]] días. [[No la congeles||Puedes congelarla||contradicted negation]].
- query: ¿Hay soporte en español?
  contexts:
    - Spanish support is available by chat on weekdays only.
  answer: |
    Sí, por [[chat||teléfono||unsupported other]] y [[solo entre semana||todos los días||contradicted date]].[[|| Te responderán en menos de un minuto.||unsupported other]]
- query: ¿Se aprobó la obra del tejado?
  contexts:
    - La junta de vecinos aprobó por mayoría, con dos votos en contra, reparar el tejado. Las obras empiezan en junio.
  answer: |
    [[Sí, salió adelante||No, se rechazó||contradicted negation]] por [[mayoría||unanimidad||contradicted condition]]. Los trabajos [[comienzan||terminan||contradicted date]] en junio.
- query: ¿Me prestan casco con la bici?
  contexts:
    - Helmets are included free with every rental.
    - Bikes must be returned before 7 p.m.
  answer: |
    Sí, [[va incluido||por dos euros más||contradicted other]]. Devuelve la bici [[antes||después||contradicted other]] de las [[siete||nueve||contradicted date]] de la tarde.
