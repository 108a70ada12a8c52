- query: Compré unas botas hace tres semanas y no las he estrenado, ¿las puedo devolver?
  contexts:
    - Se admiten devoluciones durante 30 días naturales si el artículo está sin usar. La devolución en tienda es gratuita; la recogida a domicilio cuesta 3,95 €.
    - Los artículos personalizados no admiten cambio.
  answer: |
    [[Sí, todavía estás a tiempo.||No, ya se te ha pasado el plazo.||contradicted condition]] Si las llevas a una tienda [[no pagas nada||pagas una pequeña comisión||contradicted negation]], y si prefieres que pasemos por tu casa son 3,95 euros. <<¿Te ayudo con algo más?>>
- query: llevo 520 pesos en el carrito, me cobran envío?
  contexts:
    - El envío es gratis en compras a partir de $599 MXN. En pedidos menores cuesta $89.
  answer: |
    Sí, con el envío pagarías [[609||629||contradicted number]] pesos. Te faltan [[79||49||contradicted number]] para que salga sin costo.[[|| Además, tu primera compra trae un regalo sorpresa.||unsupported other]]
- query: ¿A qué hora es el desayuno?
  contexts:
    - El Hotel Miralsur sirve el desayuno de 07:00 a 10:30 en la terraza de la sexta planta. Los menores de 6 años desayunan gratis.
  answer: |
    De siete a [[diez y media||once y media||contradicted date]]. Se sirve en [[la terraza del sexto piso||el comedor de la planta baja||contradicted name]].
- query: che, me voy dos meses afuera, ¿puedo congelar el gimnasio?
  system: Sos el asistente de Pulso Gym. Usá voseo.
  contexts:
    - El plan anual puede suspenderse hasta 60 días por año sin cargo, avisando con 5 días de anticipación. El plan mensual no admite suspensión.
  answer: |
    <<¡Qué lindo, buen viaje!>> Si tenés el plan [[anual||mensual||contradicted condition]], podés pausarlo hasta sesenta días y [[no te cuesta un peso||pagás solo media cuota||contradicted other]]. Eso sí, avisanos [[cinco||quince||contradicted number]] días antes.
- query: ¿Hacen envíos a Canarias?
  contexts:
    - Los pedidos realizados antes de las 13:00 salen del almacén el mismo día.
    - El envoltorio de regalo cuesta 2 €.
  answer: |
    <<Lo siento.>> [[En la información que tengo no se dice nada sobre Canarias.||A Canarias llegamos en un plazo de cinco a siete días.||unsupported other]] Lo que sí puedo decirle es que, si compra antes de [[la una||las tres||contradicted date]] de la tarde, el paquete sale ese mismo día.
- history:
    - user: Tengo la tarifa Brisa.
    - assistant: Perfecto, ¿qué quieres saber?
  query: qué pasa si me fundo los gigas
  contexts:
    - La tarifa Brisa incluye 25 GB. Una vez agotados, la velocidad baja a 128 kbps sin coste adicional. Los gigas no consumidos se acumulan para el mes siguiente.
  answer: |
    Sigues navegando, más despacio, y [[la factura no sube||cada giga extra se cobra aparte||contradicted negation]]. Si un mes te sobran datos, [[los conservas para el siguiente||los pierdes||contradicted negation]].
- query: Se me bloqueó la cuenta por poner mal la clave
  contexts:
    - Tras tres intentos fallidos, la cuenta se bloquea durante 60 minutos. Para desbloquearla de inmediato, pulse «Olvidé mi clave», ingrese el código recibido por SMS y cree una clave de al menos 10 caracteres.
  answer: |
    <<Tranquilo, le pasa a cualquiera.>> El bloqueo dura [[una hora||un día||contradicted number]]. <<Si no quiere esperar, haga lo siguiente:>>

    1. Toque **Olvidé mi clave**.
    2. Escriba el código que le llega [[por mensaje de texto||por correo electrónico||contradicted other]].
    3. Elija una contraseña de [[diez||ocho||contradicted number]] caracteres o más.
- query: ¿Caducan los puntos?
  contexts:
    - Los puntos del Club Almendro vencen a los 18 meses de su obtención. No son transferibles ni canjeables por efectivo.
  answer: |
    Sí, al [[año y medio||año||contradicted number]]. [[No puedes||También puedes||contradicted negation]] pasárselos a otra persona.[[|| Te avisaremos un mes antes de que venzan.||unsupported other]]
- query: Mi perra pesa 14 kilos, ¿puede ir conmigo en el tren?
  contexts:
    - Las mascotas de hasta 10 kg viajan en transportín por 10 €. Los perros de entre 10 y 40 kg pueden viajar en el coche 8 por 35 €, con bozal y correa.
  answer: |
    [[Sí, en el vagón 8.||Sí, en el vagón que prefieras.||contradicted condition]] Por su peso, el billete le cuesta [[35||10||contradicted number]] euros. Tiene que ir atada y [[con el bozal puesto||no necesita bozal||contradicted negation]].
- query: abren los domingos?
  contexts:
    - Ferretería El Roble atiende de lunes a viernes de 8:30 a 19:00 y los sábados de 9:00 a 14:00. Domingos y feriados, cerrado.
  answer: |
    [[No, ese día descansamos.||Sí, pero solo por la mañana.||contradicted negation]] El sábado estamos hasta las [[dos||siete||contradicted date]] de la tarde.
- query: ¿Puedo meter la jarra de la BlendMax al lavavajillas?
  contexts:
    - La jarra y la tapa de la BlendMax 900 son aptas para lavavajillas, solo en la bandeja superior. Las cuchillas se lavan a mano. La base no debe sumergirse; límpiela con un paño húmedo.
  answer: |
    Sí, siempre que la coloques en la parte de [[arriba||abajo||contradicted other]]. Las cuchillas [[hay que fregarlas a mano||pueden ir con ella||contradicted condition]], y a la base basta con pasarle un trapo húmedo[[|| con unas gotas de vinagre||unsupported other]].
- query: Faltan 10 días para mi reserva de 400 €. Si cancelo hoy, ¿cuánto recupero?
  contexts:
    - |
      | Antelación | Reembolso |
      |---|---|
      | 15 días o más | 100 % |
      | De 7 a 14 días | 50 % |
      | Menos de 7 días | 0 % |
  answer: |
    Le devolveríamos [[la mitad, 200 €||tres cuartas partes, 300 €||contradicted number]]. Cuando quede menos de una semana ya [[no recuperará nada||solo recuperará 100 €||contradicted number]].
- query: Perdí la tarjeta de débito, ¿qué hago?
  contexts:
    - Bloquee su tarjeta desde la app, en Tarjetas > Seguridad, o llamando al 800 410 227, disponible las 24 horas. La primera reposición del año es gratuita y llega en 5 días hábiles.
  answer: |
    <<Lamento el mal rato.>> Lo primero es bloquearla, desde la aplicación o en el [[800 410 227||800 410 272||contradicted number]], que atiende día y noche. Si es la primera que repone este año, [[no tiene costo||cuesta 5.000 pesos||contradicted number]] y la recibirá en cinco días hábiles.[[|| Mientras tanto, puede sacar efectivo con un código QR.||unsupported other]]
- query: me llegó la pizza fría y faltaba el refresco, qué mal servicio
  contexts:
    - Si falta un producto, repórtalo en Ayuda > Mi pedido dentro de las 24 horas posteriores a la entrega y te reembolsaremos su importe. Las quejas por temperatura se compensan con un cupón del 15 %.
  answer: |
    <<Tienes toda la razón en molestarte.>> Cuentas con [[un día||tres días||contradicted number]] desde la entrega para avisar en Ayuda > Mi pedido, y te regresamos lo [[del refresco||de todo el pedido||contradicted condition]]. Por la pizza fría corresponde un cupón del [[15||25||contradicted number]] por ciento.
- query: Si me doy de baja, ¿pierdo el acceso en el momento?
  contexts:
    - Al cancelar Cinelia conservas el acceso hasta el final del periodo facturado. No se realizan reembolsos parciales. Tus perfiles se guardan 10 meses.
  answer: |
    [[No, puedes seguir viendo Cinelia hasta que acabe lo que ya has pagado.||Sí, Cinelia deja de funcionar en cuanto confirmas la baja.||contradicted condition]] Tus perfiles siguen ahí [[diez meses||dos años||contradicted number]] por si vuelves.
- query: Tengo 23 años y tres de carné, ¿puedo alquilar un coche?
  contexts:
    - La edad mínima es de 21 años, con al menos 2 de antigüedad del permiso. Los menores de 25 abonan un suplemento de 12 € diarios y no pueden alquilar la gama Premium.
  answer: |
    Sí, cumples los dos requisitos. Por tu edad pagarás 12 euros más [[cada día||en total||contradicted other]]. Los modelos Premium [[quedan fuera hasta que cumplas 25||también están a tu disposición||contradicted condition]].
- query: ¿Tengo que ir en ayunas al análisis?
  contexts:
    - Para el análisis de sangre se requiere un ayuno de 8 horas; puede beber agua. Las extracciones se realizan sin cita de 7:30 a 10:00. Los resultados se publican en el portal en 48 horas.
  answer: |
    Sí, ocho horas sin comer, [[aunque agua sí puede tomar||y tampoco puede tomar agua||contradicted negation]]. [[No hace falta pedir hora||Pida hora antes||contradicted negation]] y venga entre las siete y media y las diez. Tendrá los resultados en el portal en [[dos días||una semana||contradicted number]].
- query: el estacionamiento se paga?
  contexts:
    - En Plaza Ceiba las primeras 2 horas de estacionamiento son gratuitas; cada hora adicional cuesta $20. El boleto extraviado tiene un cargo de $250.
  answer: |
    Solo si te quedas más de [[dos||tres||contradicted number]] horas: son 20 pesos por cada hora extra. Perder el boleto cuesta [[doscientos cincuenta||ciento cincuenta||contradicted number]].
- query: Necesito factura de una compra de la semana pasada
  contexts:
    - La factura puede solicitarse en el portal hasta 30 días después de la compra, con el folio del ticket y el RFC. Se envía por correo electrónico en PDF y XML. No se emiten facturas en caja.
  answer: |
    <<Con mucho gusto le explico.>> Aún está en plazo: pídala [[en el portal||en cualquier caja||contradicted other]] con su RFC y el folio del ticket. Le llegará a su correo en PDF y XML[[|| en menos de diez minutos||unsupported number]].
- query: se pueden juntar dos códigos de descuento?
  contexts:
    - Los códigos promocionales no son acumulables entre sí. Sí pueden aplicarse a productos rebajados y combinarse con tarjetas regalo.
  answer: |
    [[No, solo uno.||Sí, hasta dos.||contradicted negation]] El código [[vale incluso||no vale||contradicted negation]] para artículos en rebajas.
- query: Se me cayó el celular y se rompió la pantalla. Lo compré hace 4 meses, ¿entra en garantía?
  contexts:
    - La garantía del Nexo S5 cubre defectos de fabricación por 12 meses. Quedan excluidos los golpes y la humedad.
    - El cambio de pantalla fuera de garantía cuesta S/ 320 y demora 3 días hábiles.
  answer: |
    <<Qué mala suerte.>> Los daños por caída [[no están cubiertos||están cubiertos||contradicted negation]] aunque el equipo tenga solo cuatro meses. Fuera de garantía, una pantalla nueva sale [[320||230||contradicted number]] soles y toma tres días hábiles.[[|| Te prestamos otro equipo mientras tanto.||unsupported other]]
- query: Me mudo, ¿cómo traslado la fibra?
  contexts:
    - El traslado se solicita en el área de cliente con 10 días de antelación. Es gratuito y no renueva la permanencia. El cliente debe llevar su router al nuevo domicilio.
  answer: |
    Pídelo en tu área de cliente diez días antes.

    - No te cobramos nada.
    - La permanencia [[no vuelve a empezar||empieza de cero||contradicted negation]].
    - El router [[te lo llevas tú||lo pone nuevo el técnico||contradicted other]].
- query: Somos dos adultos y una niña de 8. ¿Cuánto sale el acuario?
  contexts:
    - 'Entradas: adultos, 18,50 €; niños de 4 a 12 años, 11 €; menores de 4, gratis. El último acceso es 60 minutos antes del cierre.'
  answer: |
    En total, [[48||55,50||contradicted number]] €. Se puede entrar hasta [[una hora||media hora||contradicted number]] antes de cerrar. <<¡Que lo disfrutéis!>>
- history:
    - user: Quiero encargar una torta
    - assistant: ¡Claro! ¿Clásica o personalizada?
  query: personalizada, para mañana
  contexts:
    - Las tortas clásicas se encargan hasta las 17:00 del día anterior. Las personalizadas requieren 72 horas de anticipación y un anticipo del 50 %.
  answer: |
    Para mañana no alcanzamos, porque las personalizadas se piden con [[tres días||una semana||contradicted number]] de margen. Una clásica sí, si la encargas hoy antes de las [[cinco||siete||contradicted date]] de la tarde. <<¿Te sirve esa opción?>>
- query: Una tubería rota me ha estropeado el parqué. ¿Lo cubre el seguro?
  contexts:
    - La póliza Hogar Plus cubre los daños por rotura de tuberías hasta 12.000 €, con una franquicia de 150 € a cargo del asegurado. El siniestro debe comunicarse en 7 días.
  answer: |
    <<Siento mucho lo ocurrido.>> Con Hogar Plus sí, hasta [[doce mil||veinte mil||contradicted number]] euros. Los primeros 150 [[corren de su cuenta||los asume la compañía||contradicted name]]. Dispone de una semana para dar el parte.[[|| Un perito le visitará en 24 horas.||unsupported other]]
- query: puedo dejar la bici donde sea?
  contexts:
    - Las bicicletas de RuedaYa deben anclarse en una estación. El viaje termina cuando se enciende la luz verde. Si la estación está llena, se conceden 15 minutos extra sin cargo.
  answer: |
    No, tiene que quedar enganchada en una estación, y sabrás que el viaje acabó cuando veas la luz [[verde||azul||contradicted other]]. Si no hay sitio, te regalamos [[un cuarto de hora||media hora||contradicted number]].
- query: Pagué el curso anteayer y vi el 10 %. ¿Me devuelven la plata?
  contexts:
    - Reembolsamos el 100 % dentro de los 14 días posteriores al pago si se ha visto menos del 25 % del curso. El dinero vuelve al medio de pago original.
  answer: |
    Sí, te corresponde [[todo lo que pagaste||lo que pagaste menos ese 10 %||contradicted number]]. Lo recibirás [[por la misma vía que usaste para pagar||como saldo para otros cursos||contradicted other]].
- query: ¿Puedo cambiar el nombre de la entrada? Al final va mi hermano
  contexts:
    - Las entradas del Festival Marea son nominativas. El titular puede cambiarse una sola vez, hasta 48 horas antes del evento, por 5 €. En el acceso se pedirá un documento de identidad.
  answer: |
    Sí, [[una única vez||las veces que quieras||contradicted condition]] y pagando cinco euros. Hazlo como muy tarde [[dos días||dos horas||contradicted number]] antes. Tu hermano tendrá que identificarse en la puerta.
- query: ¿Se puede hacer fuego en el camping?
  contexts:
    - En el Camping Los Alerces están prohibidas las fogatas. Las parrillas comunes pueden usarse de 11:00 a 22:00. El carbón se vende en recepción.
  answer: |
    [[Fogatas no||Fogatas solo en invierno||contradicted condition]], pero tienen las parrillas compartidas hasta las diez de la noche. El carbón [[se compra||lo regalan||contradicted other]] en recepción.
- query: Me dejé una mochila en el autobús.
  contexts:
    - Los objetos hallados se custodian 30 días en la oficina de la calle Olmo, 12, y después pasan al depósito municipal. Otra persona puede recogerlos con autorización firmada.
  answer: |
    <<Vaya, espero que aparezca.>> Lo que encontramos se guarda treinta días en [[Olmo, 12||Olivo, 12||contradicted name]]. Pasado ese tiempo, [[se envía al depósito municipal||se dona a una ONG||contradicted other]]. Si no puede ir usted, basta con que firme una autorización a otra persona.
- query: ¿Se llevan el refrigerador viejo cuando traigan el nuevo?
  contexts:
    - Retiramos sin costo el electrodoméstico antiguo si está vacío y desconectado al momento de la entrega. La instalación de la toma de agua no está incluida.
  answer: |
    Sí, y [[no se cobra||se cobra aparte||contradicted negation]]. Solo déjelo desenchufado y sin nada adentro. La conexión del agua [[no forma parte del servicio||también la hacemos nosotros||contradicted negation]].
- query: diferencias entre DataNube Basic y Pro
  contexts:
    - DataNube Basic cuesta 4 €/mes e incluye 200 GB y soporte por correo. Pro cuesta 11 €/mes e incluye 2 TB, soporte telefónico e historial de versiones de 180 días.
  answer: |
    | | Basic | Pro |
    |---|---|---|
    | Espacio | 200 GB | [[2 TB||5 TB||contradicted number]] |
    | Ayuda | por email | [[por teléfono||presencial||contradicted other]] |

    Pro sale [[siete||nueve||contradicted number]] euros más caro al mes y guarda versiones de unos seis meses.
