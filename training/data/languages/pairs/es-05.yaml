- query: ¿Cuánto me saldría corte y tinte un martes?
  contexts:
    - |
      | Servicio | Precio |
      |---|---|
      | Corte | 18 € |
      | Tinte | 32 € |
      | Mechas | 55 € |
      Los martes, 10 % de descuento en todo salvo mechas.
  answer: |
    Con la rebaja de los martes se queda en [[45||40||contradicted number]] €. Las mechas [[no entran||también entran||contradicted condition]] en esa oferta.
- query: Vivo en Mallorca y mi pedido es de 70 €, ¿el envío es gratis?
  contexts:
    - Envío gratuito desde 50 € en la Península y desde 90 € en Baleares. Por debajo, cuesta 4 € y 9 €, respectivamente. No enviamos muebles a las islas.
  answer: |
    [[No, pagarías 9 €.||Sí, porque superas los 50 €.||contradicted condition]] Con [[veinte||diez||contradicted number]] euros más de compra alcanzarías el mínimo de Baleares.
- query: Me cambio a una zona donde no tienen cobertura. ¿Pago penalización?
  contexts:
    - La baja antes de 12 meses genera una penalización de $1,200, excepto por mudanza a una zona sin cobertura, acreditada con comprobante de domicilio. El módem debe devolverse en todos los casos en 10 días.
  answer: |
    [[En su caso no se cobra||En su caso se cobra la mitad||contradicted condition]], siempre que presente un comprobante del nuevo domicilio. El módem [[sí tiene que entregarlo, en diez días||puede quedárselo||contradicted negation]].
- query: Tengo 68 años, ¿cuánto pago por el abono mensual?
  contexts:
    - |
      - General: 40 € al mes
      - Joven (hasta 25 años): 20 €
      - Mayores de 65: 12 €
      - Ningún abono incluye la línea del aeropuerto (suplemento de 3 € por viaje)
  answer: |
    [[Doce||Veinte||contradicted condition]] euros. Para ir al aeropuerto [[se añaden 3 € cada vez||no hay que pagar más||contradicted negation]].
- query: abrí el perfume y no me gusta, lo puedo cambiar?
  contexts:
    - Los cosméticos abiertos no tienen cambio, salvo que estén defectuosos o hayan causado una reacción alérgica certificada por un médico. Los cerrados se cambian dentro de 30 días.
  answer: |
    <<Qué pena que no te haya gustado.>> [[Al estar abierto, ya no se puede.||Sí, tienes 30 días aunque esté abierto.||contradicted condition]] Solo se hace una excepción si viene con un defecto o si [[un médico certifica||tú nos dices||contradicted condition]] que te dio alergia.
- query: Quiero mandar un paquete de 7 kilos, urgente
  contexts:
    - |
      | Peso | Estándar (4 días) | Exprés (24 h) |
      |---|---|---|
      | Hasta 2 kg | $90 | $160 |
      | Hasta 5 kg | $130 | $240 |
      | Hasta 10 kg | $190 | $350 |
      Las baterías de litio solo viajan en Estándar.
  answer: |
    En exprés cuesta [[$350||$240||contradicted condition]] y llega en un día. Si lleva baterías de litio, [[tendrá que ir por el servicio lento||no podemos transportarlo||contradicted condition]].
- query: Estoy enfermo y no puedo ir al examen de mañana. ¿Pierdo la matrícula?
  contexts:
    - Los cambios de fecha con menos de 7 días no se admiten, salvo por enfermedad con justificante médico presentado en las 72 horas posteriores al examen. En ese caso se asigna otra fecha sin coste. La tasa nunca se reembolsa.
  answer: |
    <<Que te mejores.>> No, si entregas el justificante como mucho [[tres días||diez días||contradicted number]] después de la prueba. [[Te darán otra fecha gratis.||Te devolverán la tasa.||contradicted other]]
- query: cancha de pádel hora y media el sábado, cuánto es
  contexts:
    - La cancha cuesta $12.000 la hora de lunes a viernes y $16.000 los fines de semana. La iluminación se cobra aparte desde las 19:00. Las paletas se prestan sin cargo.
  answer: |
    Son [[$24.000||$18.000||contradicted number]], más la luz si juegan a partir de las siete de la tarde. Las paletas [[te las prestamos gratis||se alquilan aparte||contradicted negation]].
- query: ¿La cuenta tiene comisión? Tengo 27 años y no tengo nómina.
  contexts:
    - La Cuenta Clara tiene una comisión de 6 € al mes. Están exentos los menores de 30 años y quienes domicilien una nómina de al menos 800 €. La tarjeta de crédito cuesta 35 € anuales en todos los casos.
  answer: |
    [[Por tu edad no pagas comisión.||Sin nómina pagas 6 € al mes.||contradicted condition]] La tarjeta de crédito va aparte, a 35 € [[al año||al trimestre||contradicted date]].
- query: Mi hijo mide 1,25. ¿A qué se puede subir?
  contexts:
    - |
      - Río Loco: desde 100 cm
      - El Halcón: desde 120 cm, con un adulto hasta los 135 cm
      - Caída Libre: desde 140 cm, sin excepciones
  answer: |
    Al Río Loco y, [[acompañado de un adulto||él solo||contradicted condition]], al Halcón. Para la Caída Libre le faltan [[quince||cinco||contradicted number]] centímetros.
- query: ¿El seguro dental cubre ortodoncia? Me di de alta hace tres meses.
  contexts:
    - Las limpiezas y urgencias están cubiertas desde el primer día. La ortodoncia se cubre al 40 % tras una carencia de 9 meses. El blanqueamiento queda excluido.
  answer: |
    Cubre el [[40||60||contradicted number]] %, pero aún debe esperar [[medio año||nueve meses más||contradicted number]]. Las limpiezas y las urgencias ya puede usarlas.
- query: quiero llevar mi propio vino al restaurante
  contexts:
    - Se permite traer vino con un descorche de 10 € por botella, máximo dos por mesa. Los miércoles no se cobra descorche. No se admiten licores.
  answer: |
    Sin problema, hasta dos botellas por [[mesa||persona||contradicted condition]]. Cobramos diez euros por abrir cada una, menos los [[miércoles||jueves||contradicted date]].[[|| Te ponemos copas de cata sin coste.||unsupported other]]
- query: ¿Puedo dejar las maletas después del check-out?
  contexts:
    - Guests may store luggage free of charge until 8 pm on the day of departure. Overnight storage is $10 per bag. We cannot hold laptops or jewellery.
  answer: |
    Sí, gratis hasta las [[ocho||diez||contradicted date]] de la noche. Los portátiles y las joyas [[tendrá que llevarlos consigo||se los guardamos en la caja fuerte||contradicted negation]].
- query: ¿Cuántas personas caben en el plan familiar?
  contexts:
    - TuneBox Family covers six people living at one address. Each has a separate library. Only the plan manager can see billing details.
  answer: |
    [[Seis||Ocho||contradicted number]], [[todas con el mismo domicilio||vivan donde vivan||contradicted condition]]. Cada una tiene su propia biblioteca.
- query: ¿Por qué flota el hielo?
  contexts:
    - When water freezes, its molecules form an open lattice, making ice about 9% less dense than liquid water. Floating ice insulates the water below, letting fish survive winter.
  answer: |
    Porque al congelarse las moléculas quedan [[más separadas||más apretadas||contradicted other]] y la densidad baja cerca de un 9 %. Esa capa [[protege del frío el agua de debajo||aporta oxígeno al agua de debajo||unsupported other]], lo que permite a los peces pasar el invierno.
- query: requisitos de la beca
  contexts:
    - The Harlow Scholarship is open to master's students of any nationality under 35. It covers tuition but not housing. Two reference letters are due by 1 December.
  answer: |
    - Ser estudiante de máster [[de cualquier país||de la Unión Europea||contradicted condition]] y tener menos de 35 años.
    - Enviar [[dos||tres||contradicted number]] cartas de recomendación, a más tardar el 1 de diciembre.

    Paga la matrícula[[, pero no el alojamiento|| y el alojamiento||contradicted negation]].
- query: ¿Cuánto tarda en secar esta pintura?
  contexts:
    - DuraCoat is touch dry in one hour and can be recoated after four. One litre covers 12 square metres. Clean brushes with water.
  answer: |
    Al tacto, una hora; para la segunda mano espera [[cuatro||dos||contradicted number]]. Las brochas se lavan con [[agua||aguarrás||contradicted other]].
- query: qué hace --dry-run
  contexts:
    - With `--dry-run`, syncer lists the files it would copy or delete but changes nothing. It exits with code 2 if differences are found.
  answer: |
    Muestra qué copiaría o borraría [[sin tocar nada||y luego lo ejecuta||contradicted negation]]. Si hay diferencias, termina con el código [[2||1||contradicted number]].
- query: ¿El tour es apto para silla de ruedas?
  contexts:
    - The harbour cruise is wheelchair accessible, but the lighthouse visit involves 90 steps. One companion travels free. Please tell us 24 hours ahead.
  answer: |
    [[El paseo en barco sí, pero el faro tiene 90 escalones.||Sí, tanto el barco como el faro.||contradicted condition]] Un acompañante [[no paga||paga la mitad||contradicted number]]. Avísenos con un día de antelación.
- query: ¿Qué anunció la empresa?
  contexts:
    - Norvane will close its Leeds plant in June and move production to Porto. All 240 workers will be offered transfers. The company blamed energy costs.
  answer: |
    Que en junio trasladará la producción [[de Leeds a Oporto||de Oporto a Leeds||contradicted name]]. Lo achaca [[al precio de la energía||a la caída de las ventas||contradicted other]]. A los 240 empleados se les ofrecerá el traslado.
- query: ¿Cuándo tengo que pagar la fianza y cuánto es?
  contexts:
    - Die Kaution beträgt zwei Monatsmieten und kann in drei Raten gezahlt werden. Die erste Rate ist beim Einzug fällig.
  answer: |
    Equivale a [[dos||tres||contradicted number]] meses de alquiler. Puedes dividirla en tres pagos, el primero [[al entrar a vivir||un mes después de mudarte||contradicted date]].
- query: ¿Puedo cambiar el billete?
  contexts:
    - Les billets Éco sont échangeables moyennant 15 € jusqu'à la veille du départ. Ils ne sont pas remboursables.
  answer: |
    Si es Éco, sí, por 15 € y hasta [[el día anterior a||una hora antes de||contradicted date]] la salida. [[No admite reembolso.||También admite reembolso.||contradicted negation]]
- query: ¿Cómo funciona la consigna de la estación?
  contexts:
    - コインロッカーは小型400円、大型800円です（1日あたり）。お支払いは交通系ICカードのみです。3日を過ぎた荷物は管理事務所に移します。
  answer: |
    La taquilla pequeña cuesta 400 yenes al día y la grande, [[el doble||el triple||contradicted number]]. Se paga [[solo con tarjeta de transporte||con monedas o tarjeta de transporte||contradicted condition]]. Pasados tres días, llevan el equipaje a la oficina.
- query: ¿Cuál es el pedido mínimo del proveedor?
  contexts:
    - 最低起订量为500件，交货期为收到定金后30天。定金为货款的30%。样品免费，运费由买方承担。
  answer: |
    [[Quinientas||Cinco mil||contradicted number]] unidades, con un anticipo del 30 %. Las muestras son gratis, y su envío lo paga [[el comprador||el proveedor||contradicted name]].
- query: What do I need to register at the town hall?
  contexts:
    - Para empadronarse hay que pedir cita y presentar el pasaporte y el contrato de alquiler. El trámite es gratuito y el certificado se entrega en el acto.
  answer: |
    Book an appointment and bring your passport and [[rental contract||employment contract||contradicted name]]. It's free, and you get the certificate [[on the spot||by post within a week||contradicted date]].
- query: Can I wear sunscreen in the cenote?
  contexts:
    - Está prohibido entrar al cenote con bloqueador, incluso biodegradable. El chaleco salvavidas es obligatorio y está incluido en la entrada de $180.
  answer: |
    [[No, not even the biodegradable kind.||Only the biodegradable kind.||contradicted condition]] You must wear a life jacket, which [[comes with your ticket||is rented separately||contradicted negation]].
- query: What's in the set lunch?
  contexts:
    - El menú del día cuesta 14,50 € e incluye primero, segundo, bebida y postre o café. Se sirve de lunes a viernes de 13:00 a 16:00.
  answer: |
    Two courses, a drink and [[either dessert or coffee||both dessert and coffee||contradicted condition]] for €14.50. It's served [[on weekdays||every day||contradicted date]] from 1 to 4 pm.
- query: Why is the mountain pass closed?
  contexts:
    - El paso Los Cóndores permanece cerrado por un derrumbe ocurrido el lunes. No hubo heridos. Vialidad prevé reabrirlo el viernes, solo para vehículos livianos.
  answer: |
    There was [[a landslide||a heavy snowfall||contradicted other]] on Monday, though nobody was hurt. It's expected to reopen on Friday for [[light vehicles only||all traffic||contradicted condition]].
- query: How long is the notice period in my lease?
  contexts:
    - El inquilino podrá desistir del contrato una vez transcurridos seis meses, avisando por escrito con treinta días de antelación. No se aplicará penalización alguna.
  answer: |
    [[Thirty||Sixty||contradicted number]] days, in writing, once the first six months have passed. There's [[no penalty||a penalty of one month's rent||contradicted negation]].
- query: Can I bring my backpack into the ruins?
  contexts:
    - Se permiten mochilas de hasta 20 litros. Las más grandes deben dejarse en la consigna por 5 soles. No se admiten trípodes ni drones.
  answer: |
    Yes, if it holds [[20||40||contradicted number]] litres or less. Bigger ones go in storage for 5 soles. Tripods and drones are [[both banned||allowed with a permit||contradicted negation]].
- query: When will the water be off?
  contexts:
    - Aviso a los vecinos. El jueves 9 se cortará el agua de 10:00 a 14:00 para cambiar la bomba. El ascensor funcionará con normalidad.
  answer: |
    On [[Thursday||Tuesday||contradicted date]] the 9th, for four hours from 10 am, while they replace the [[pump||boiler||contradicted name]].[[|| Bottled water will be handed out in the lobby.||unsupported other]]
- query: Who can stay at the pilgrims' hostel?
  contexts:
    - El albergue acoge solo a peregrinos con credencial, por orden de llegada y sin reservas. La estancia máxima es de una noche, salvo enfermedad.
  answer: |
    Only pilgrims carrying a pilgrim's pass. [[You can't book ahead.||You should book ahead.||contradicted negation]] The limit is one night unless [[you're ill||it's raining||contradicted condition]]. <<Have a good walk!>>
