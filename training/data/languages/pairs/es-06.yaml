- query: Ayer vi un cargo de 240 € que no reconozco. La tarjeta la tengo yo. ¿Qué hago?
  contexts:
    - Ante una operación no reconocida, el titular debe bloquear la tarjeta desde la app y presentar una reclamación en el apartado Movimientos. Solo se exige denuncia policial cuando el importe supera los 500 €.
    - Banco Almenar realiza un abono provisional en dos días hábiles desde la reclamación. Si la investigación acredita que la operación fue autorizada, el abono se retrocede.
  answer: |
    <<Entiendo su preocupación.>> Lo primero es bloquear la tarjeta en la aplicación y reclamar el cargo desde [[la sección Movimientos||la sección Seguridad||contradicted name]]. Al tratarse de 240 euros, [[no hace falta que acuda a la policía||tendrá que adjuntar una denuncia policial||contradicted condition]]. Le ingresaremos el dinero en dos días hábiles, [[aunque se le retiraría si se demuestra que la compra estaba autorizada||y ya no se le retirará sea cual sea el resultado de la investigación||contradicted condition]].
- query: Me mudo a un pueblo donde no llega su fibra y me quedan cinco meses de permanencia. ¿Me van a penalizar?
  contexts:
    - La baja anticipada conlleva un cargo de 12 € por cada mes de permanencia pendiente. Queda exento el cliente que se traslade a un domicilio sin cobertura y lo acredite con el contrato de alquiler o el certificado de empadronamiento.
    - El router debe entregarse en una tienda Ondalia en los 20 días siguientes a la baja. De lo contrario se facturan 90 €.
  answer: |
    En su caso puede irse sin penalización, ya que no damos servicio en su nueva dirección. Para justificarlo, basta con presentar [[el padrón o el contrato de arrendamiento||una factura de luz de la nueva vivienda||unsupported condition]]. Recuerde [[llevar el router a una de nuestras tiendas||enviarnos el router con la etiqueta prepagada||contradicted other]] en un máximo de veinte días desde la baja; si no, se le cobrarán [[90||60||contradicted number]] euros. <<Le deseo una buena mudanza.>>
- query: Se rompió una tubería en mi baño y mojó el techo del vecino. Tengo Hogar Esencial. ¿Qué me cubren?
  contexts:
    - Hogar Esencial incluye la localización y reparación de tuberías hasta 600 € y la responsabilidad civil frente a terceros hasta 150.000 €.
    - La restauración estética (azulejos y pintura de la vivienda asegurada) solo se incluye en Hogar Completo, hasta 2.000 €.
    - Los siniestros se comunican en un plazo de siete días desde que se conocen.
  answer: |
    <<Lamento lo ocurrido.>> Su póliza se hace cargo de encontrar y arreglar la avería, con un tope de [[600||2.000||contradicted number]] euros, y los daños de su vecino entran en la responsabilidad civil. [[En cambio, no cubre||Asimismo, cubre||contradicted condition]] la restauración estética de los azulejos de su baño. Le aconsejo dar parte cuanto antes, pues dispone de [[una semana||dos semanas||contradicted date]] desde que lo descubrió.
- query: Viajo con mi bebé de 14 meses en un vuelo nacional. ¿Paga boleto? ¿Puedo llevar la carriola?
  contexts:
    - En rutas nacionales, los menores de dos años viajan sin costo en el regazo de un adulto. En rutas internacionales pagan el 10 % de la tarifa.
    - Cada infante puede llevar una carriola plegable sin cargo, que se entrega en la puerta del avión. Debe presentarse su acta de nacimiento o pasaporte.
  answer: |
    Como aún no cumple dos años y el vuelo es dentro del país, su bebé [[no paga nada||paga solo la décima parte de la tarifa||contradicted condition]] si va sentado en sus piernas. La carriola, siempre que sea plegable, también va gratis y [[puede conservarla hasta la puerta del avión||debe dejarla en el mostrador al llegar||contradicted other]]. No olvide llevar el acta de nacimiento o el pasaporte del pequeño.[[|| Además, tendrán prioridad para abordar.||unsupported other]]
- query: Tengo análisis de colesterol mañana a las 8. ¿Hasta qué hora puedo cenar? Tomo pastillas para la tiroides.
  contexts:
    - El perfil lipídico requiere 12 horas de ayuno. Se permite beber agua, pero no café ni infusiones.
    - Los pacientes en tratamiento tiroideo deben tomar su dosis después de la extracción.
    - Los resultados se publican en el portal del paciente a las 48 horas.
  answer: |
    Procure terminar de cenar a las [[ocho||once||contradicted date]] de esta noche para cumplir el ayuno. A partir de entonces puede beber [[agua, aunque no café ni infusiones||agua o alguna infusión sin azúcar||contradicted condition]]. En cuanto a la pastilla, tómela [[una vez que le hayan sacado sangre||antes de salir de casa||contradicted condition]]. Podrá consultar el informe en el portal dos días más tarde.
- query: Somos familia numerosa con tres hijos, categoría general. ¿Hay rebaja en el IBI de nuestra casa y del apartamento de la playa?
  contexts:
    - El Ayuntamiento de Valdeolmillos bonifica el IBI de la vivienda habitual en un 40 % a las familias numerosas de categoría general y en un 70 % a las de categoría especial. No se aplica a otros inmuebles.
    - La solicitud se presenta en la sede electrónica antes del 1 de marzo, con el título de familia numerosa en vigor. No tiene efecto retroactivo.
  answer: |
    Por su categoría les corresponde una rebaja del [[40||70||contradicted number]] % en el recibo de la casa en la que residen. El apartamento de la playa [[queda fuera de esta ayuda||disfruta de la mitad de ese descuento||contradicted condition]]. Deben pedirla por internet, en la sede electrónica, antes de que empiece marzo y aportando el título vigente. Tengan en cuenta que [[no se devuelve lo pagado en años anteriores||también se devuelve lo pagado el año anterior||contradicted negation]].
- query: Estamos en el plan Equipo anual y queremos pasar de 12 a 8 usuarios. ¿Nos devuelven la diferencia?
  contexts:
    - Las licencias añadidas se cobran de forma prorrateada al instante. Las reducciones se aplican en la siguiente renovación y no generan reembolso ni saldo.
    - Solo el propietario del espacio puede modificar el número de licencias, en Ajustes > Facturación. Los administradores pueden reasignar las licencias libres.
  answer: |
    <<Gracias por su consulta.>> Me temo que no habrá devolución[[ ni crédito a su favor||, aunque sí un crédito a su favor||contradicted negation]], porque el recorte solo surte efecto al renovar. El cambio debe hacerlo [[quien figure como propietario||cualquiera de los administradores||contradicted name]] desde el apartado de facturación de los ajustes. Mientras tanto, pueden dar a otras personas las [[cuatro||seis||contradicted number]] licencias que les sobran.
- query: Quiero amortizar 10.000 € de mi hipoteca fija. La firmé hace cuatro años.
  contexts:
    - |
      | Hipoteca | Comisión por amortización anticipada |
      |---|---|
      | Fija | 2 % los diez primeros años; 1,5 % después |
      | Variable | 0,25 % los tres primeros años; 0 % después |
    - El cliente elige entre reducir cuota o plazo. La orden se da en la banca en línea con tres días hábiles de antelación.
  answer: |
    Dado que su préstamo a tipo fijo aún no ha cumplido una década, la operación le costaría [[200||150||contradicted number]] euros de comisión. [[Usted decide si prefiere pagar menos cada mes o terminar antes||El importe se destina obligatoriamente a acortar el plazo||contradicted condition]]. Puede ordenarla por la banca en línea, avisando tres días hábiles antes. <<Quedo a su disposición para cualquier otra duda.>>
- query: Voy una semana a Andorra. ¿Puedo usar mis datos como en España?
  contexts:
    - La itinerancia sin coste se aplica en la Unión Europea, Islandia y Noruega. Andorra y Suiza pertenecen a la zona 2, donde cada MB cuesta 0,50 €.
    - El bono Viajero da 3 GB durante 10 días en la zona 2 por 15 €. No incluye llamadas y se activa en la app.
  answer: |
    No, Andorra se factura aparte, a [[cincuenta||cinco||contradicted number]] céntimos el mega. Para su estancia le conviene el bono Viajero, que por 15 euros ofrece tres gigas y [[dura lo suficiente para toda la semana||tendría que renovar a mitad de semana||contradicted date]]. Puede contratarlo desde la aplicación; eso sí, [[las llamadas no van incluidas||solo trae treinta minutos de llamadas||contradicted other]].
- query: Mi hijo de 22 años, con un año de carné, quiere conducir mi coche. ¿Está cubierto?
  contexts:
    - Los conductores menores de 25 años o con menos de dos años de permiso solo están cubiertos si figuran declarados en la póliza. Su inclusión supone un recargo que se calcula individualmente.
    - La franquicia es de 200 € para el conductor principal y de 450 € para los conductores noveles declarados.
  answer: |
    Por su edad y su poca antigüedad al volante, su hijo [[solo tendrá cobertura si lo añade a la póliza||tendrá cobertura sin más trámite si conduce de forma ocasional||contradicted condition]]. Incluirlo encarece el seguro [[en una cantidad que se estudia caso por caso||en torno a un 30 %||unsupported number]]. Además, si él tuviera un percance, la franquicia sería de [[450||200||contradicted number]] euros. <<¿Desea que le aclare algún punto?>>
- query: Mi tren llegó 70 minutos tarde por una avería. El billete me costó 64 €.
  contexts:
    - Trenes Boreal devuelve el 50 % del billete por retrasos de 60 a 89 minutos y el 100 % a partir de 90. Se excluyen los debidos a fenómenos meteorológicos extremos.
    - La compensación se pide en la web desde 24 horas después de la llegada y durante tres meses. Si se elige cobrarla en puntos, se incrementa un 20 %.
  answer: |
    <<Sentimos mucho el retraso.>> Le corresponde recuperar [[la mitad del precio, es decir, 32 euros||el precio íntegro, es decir, 64 euros||contradicted number]]. Podrá reclamarlo en nuestra página [[cuando haya pasado un día desde la llegada||desde el mismo momento de la llegada||contradicted date]], y tiene tres meses para hacerlo. Si opta por cobrar en [[puntos||efectivo||contradicted condition]], recibirá un 20 % más.
- query: Tengo resonancia de rodilla el jueves y llevo marcapasos. ¿Hay problema?
  contexts:
    - Los portadores de marcapasos deben avisar a Radiología antes de la cita y enviar la tarjeta del dispositivo. Un cardiólogo valorará si la prueba puede realizarse.
    - La resonancia de rodilla dura unos 25 minutos y no requiere ayuno. La abdominal dura 45 minutos y exige seis horas de ayuno.
  answer: |
    <<Gracias por comentarlo.>> Es necesario que contacte con Radiología antes del jueves y les haga llegar la tarjeta de su marcapasos. Con ella, [[un especialista en cardiología||el técnico de la sala||contradicted name]] decidirá si se le puede hacer el estudio. Si lo autoriza, la prueba le llevará [[algo menos de media hora||unos tres cuartos de hora||contradicted number]] y [[podrá comer con normalidad||deberá pasar seis horas sin comer||contradicted condition]].
- query: Me robaron la cédula y tengo 67 años. ¿Cuánto vale el duplicado?
  contexts:
    - El duplicado de la cédula cuesta $58.000. Están exentos los mayores de 70 años y las víctimas de hurto que presenten la denuncia.
    - El trámite es presencial y con cita. El documento se entrega a los 15 días hábiles; entretanto se expide un comprobante, que no sirve para salir del país.
  answer: |
    <<Lamento lo que le pasó.>> No tendrá que pagar los 58.000 pesos [[siempre que lleve la denuncia del robo||porque su edad ya lo exime||contradicted condition]]. Debe pedir cita y acudir en persona, y la nueva cédula estará lista en quince días hábiles. Mientras espera le darán un comprobante, [[con el que no podrá viajar al exterior||válido también para viajar al exterior||contradicted negation]].
- query: Borré un proyecto hace 40 días sin querer. Tenemos el plan Empresa. ¿Se puede recuperar?
  contexts:
    - Los proyectos eliminados permanecen en la papelera 30 días en el plan Básico y 90 días en el plan Empresa.
    - Un administrador puede restaurarlos con sus tareas y adjuntos. Los enlaces públicos no se recuperan y deben generarse de nuevo.
  answer: |
    Sí, su plan conserva lo eliminado durante noventa días, así que aún le quedan unos [[cincuenta||veinte||contradicted number]] de margen. Pida a un administrador que lo saque de la papelera. Volverán [[tanto las tareas como los archivos||las tareas, pero no los archivos||contradicted negation]], y tendrán que crear otra vez los enlaces públicos.[[|| Todo el equipo recibirá un aviso cuando termine la restauración.||unsupported other]]
- query: Tengo 27 años y no tengo nómina domiciliada. ¿Me cobran mantenimiento?
  contexts:
    - La Cuenta Clara tiene una comisión de mantenimiento de 8 € al mes. No la pagan los menores de 30 años ni quienes domicilien ingresos de al menos 900 € mensuales.
    - La tarjeta de débito es gratuita. La de crédito cuesta 35 € al año a partir del segundo año.
  answer: |
    [[No, por su edad está exento aunque no tenga nómina||Sí, la exención exige ser joven y además tener nómina||contradicted condition]]. Cuando cumpla los treinta, podrá evitar los 8 euros [[mensuales||trimestrales||contradicted other]] si domicilia ingresos de 900 euros al mes o más. La tarjeta de [[débito||crédito||contradicted name]], por su parte, nunca tiene cuota.
- query: Estuve tres días sin internet por una falla de la zona. ¿Me descuentan algo? Pago $600 al mes.
  contexts:
    - Por interrupciones de más de 24 horas atribuibles a la red, se bonifica un treintavo de la renta mensual por cada día sin servicio.
    - En fallas de zona la bonificación es automática y aparece en el siguiente recibo. En fallas individuales se necesita el folio del reporte.
  answer: |
    <<Le ofrezco una disculpa por la interrupción.>> Por esos tres días le corresponden [[60||90||contradicted number]] pesos de descuento. Como el problema afectó a su zona, [[no tiene que hacer ningún trámite||debe proporcionarnos el folio de su reporte||contradicted condition]]. Verá el ajuste en su próximo recibo[[||, junto con un mes de velocidad doble de cortesía||unsupported other]].
- query: Contraté el seguro de salud hace cuatro meses. ¿Puedo operarme ya de un juanete?
  contexts:
    - |
      Periodos de carencia:
      - Consultas y urgencias: ninguno
      - Pruebas de alta tecnología: 3 meses
      - Cirugía programada: 6 meses
      - Parto: 8 meses
    - Las carencias se eliminan, salvo la de parto, si el asegurado procede de otra compañía con más de un año de antigüedad.
  answer: |
    En principio tendría que esperar [[dos||cuatro||contradicted number]] meses más, porque se trata de una intervención programada. Ahora bien, esa espera desaparece si viene de otra aseguradora en la que estuvo [[más de un año||al menos un trimestre||contradicted condition]]. Entretanto, ya puede acudir a consulta [[y también hacerse||pero todavía no hacerse||contradicted negation]] pruebas de alta tecnología.
- query: Reservé con tarifa Flexible para el sábado y hoy es martes. Si cancelo, ¿pierdo algo?
  contexts:
    - La tarifa Flexible se cancela sin gastos hasta 48 horas antes de la llegada; después se cobra la primera noche. La tarifa Ahorro no es reembolsable.
    - Los reembolsos se hacen al medio de pago original en 7 a 10 días. Los tratamientos de spa reservados se anulan por separado, llamando a recepción.
  answer: |
    Si cancela hoy, [[recuperará todo el importe del alojamiento||se le descontará la primera noche||contradicted condition]], dado el tiempo que falta para su llegada. El dinero volverá [[por la misma vía con la que pagó||en forma de bono para otra estancia||contradicted other]] en un máximo de diez días. Si tenía algo reservado en el spa, [[llame a recepción para anularlo aparte||se anulará a la vez que la habitación||contradicted condition]].
- query: Mi hija tiene 15 años. ¿Puede ir sola al dentista para una limpieza?
  contexts:
    - Los menores de 14 años deben venir acompañados. De los 14 a los 17 pueden acudir solos a revisiones e higienes si traen una autorización firmada por uno de sus progenitores.
    - Para extracciones o tratamientos con anestesia se exige siempre la presencia del tutor.
    - La higiene cuesta 45 € para adultos y 30 € para menores de edad.
  answer: |
    Sí, puede venir sin acompañante siempre que traiga un permiso firmado por [[su padre o su madre||ambos padres||contradicted condition]]. La limpieza le costará [[30||45||contradicted number]] euros. Si algún día necesitara anestesia o que le sacaran una pieza, [[tendría que estar presente su tutor||serviría ese mismo permiso||contradicted condition]].
- query: Me notificaron hace diez días una multa de aparcamiento de 90 €. ¿Puedo pagar con descuento y luego recurrir?
  contexts:
    - El pago en los 20 días naturales siguientes a la notificación reduce la sanción un 50 % e implica renunciar a presentar alegaciones.
    - Se puede pagar en la web municipal o en bancos colaboradores. Las oficinas de atención ciudadana no aceptan pagos.
  answer: |
    Todavía está en plazo para abonar solo [[45||60||contradicted number]] euros. Debe saber que, al acogerse a la rebaja, [[pierde la posibilidad de alegar||conserva la posibilidad de alegar||contradicted negation]]. Si decide pagar, hágalo en los próximos diez días en la web del ayuntamiento o en [[una entidad bancaria colaboradora||una oficina de atención ciudadana||contradicted name]].
- query: Perdí el celular con la app de autenticación y no guardé los códigos de respaldo. ¿Cómo entro?
  contexts:
    - Sin códigos de respaldo, un administrador de la organización puede restablecer la verificación en dos pasos desde Miembros.
    - Si el afectado es el único administrador, debe escribir a soporte desde el correo de facturación. La comprobación tarda hasta 72 horas. No se hacen restablecimientos por teléfono.
  answer: |
    <<No se preocupe, vamos a verlo.>> Tiene dos caminos:
    - Pedir a [[un administrador||cualquier compañero||contradicted name]] de su organización que le reinicie la verificación desde Miembros.
    - Si no hay más administrador que usted, [[escribirnos desde la dirección de facturación||llamar a nuestra línea de soporte||contradicted other]].

    En el segundo caso, la revisión puede demorar hasta [[tres días||un día||contradicted date]].
- query: Necesito mandar 3.000 dólares a Canadá hoy viernes a las cinco de la tarde. ¿Cuándo sale y cuánto cuesta?
  contexts:
    - Las transferencias al exterior ordenadas después de las 14:00 se cursan el siguiente día hábil. El banco opera de lunes a viernes.
    - La comisión es de 18 dólares por banca digital y de 35 en ventanilla. Los bancos intermediarios pueden aplicar cargos propios, que se descuentan al beneficiario.
  answer: |
    A esa hora ya habrá pasado el corte, por lo que el envío saldrá [[el próximo día hábil||el sábado por la mañana||contradicted date]]. Le resultará más barato hacerlo [[por internet||en ventanilla||contradicted name]], donde cuesta 18 dólares. Considere que el destinatario [[podría recibir algo menos por los cargos de otros bancos||tiene garantizado el monto completo||contradicted other]].
- query: Quiero traer mi número de prepago a ustedes. Me quedan 12 € de saldo.
  contexts:
    - La portabilidad es gratuita y se completa en un día laborable, entre las 2:00 y las 6:00, franja en la que la línea puede quedar sin servicio.
    - Para líneas de prepago se pide el documento del titular y el código ICC de la SIM actual. El saldo no se transfiere.
  answer: |
    <<¡Nos alegra que quiera venirse!>> Solo necesitamos el documento de identidad del titular y [[el número ICC de su tarjeta actual||el código PUK de su tarjeta actual||contradicted name]]. El cambio no cuesta nada y se hace [[de madrugada||a primera hora de la tarde||contradicted date]], con un posible corte durante esas horas. Los 12 euros [[no pasan a la nueva línea, así que conviene gastarlos antes||se sumarán a su nueva línea en cuanto se active||contradicted negation]].
- query: Mi maleta lleva 20 horas retrasada y estoy en el destino. Tengo el seguro Trotamundos.
  contexts:
    - Si el equipaje se demora más de 12 horas en el viaje de ida, se reembolsan compras de primera necesidad hasta 180 €, previa presentación de facturas y del parte de la aerolínea.
    - A los 21 días el equipaje se considera perdido y se indemniza con hasta 1.200 €, de los que se resta lo abonado por demora.
  answer: |
    <<Siento que el viaje haya empezado así.>> Ya puede comprar lo imprescindible y le reintegraremos hasta [[180||1.200||contradicted number]] euros. Guarde los recibos y el parte que le dé [[la compañía aérea||la policía del aeropuerto||contradicted name]]. Si en tres semanas la maleta no aparece, se dará por perdida y cobrará una indemnización [[de la que se descontará||a la que no afectará||contradicted condition]] lo que ya haya recibido.
- query: Alquilé un auto en Mendoza y quiero cruzar a Chile en diez días. ¿Se puede?
  system: Sos el asistente de Rodar Andino. Tratá al cliente de vos.
  contexts:
    - El cruce a Chile requiere un permiso que se solicita con siete días de anticipación y cuesta 120 dólares. No se autorizan cruces a otros países.
    - El vehículo debe devolverse en Argentina. Entre mayo y septiembre es obligatorio llevar cadenas, que se entregan sin cargo.
  answer: |
    Sí, [[estás a tiempo, porque el permiso se pide una semana antes||y el permiso lo podés sacar directamente en la frontera||contradicted condition]]. Sale 120 dólares, y tenés que [[traer el auto de vuelta a la Argentina||dejar el auto en nuestra sede de Santiago||contradicted other]]. Si viajás de mayo a septiembre vas a necesitar cadenas, que [[te damos gratis||te alquilamos por día||contradicted negation]].
- query: No podré ir a mi sesión de fisio de esta tarde, tengo fiebre. ¿Pierdo la sesión del bono?
  contexts:
    - Las citas anuladas con menos de 24 horas se descuentan del bono, excepto por enfermedad acreditada con justificante médico enviado en los cinco días siguientes.
    - Los bonos caducan a los seis meses de la compra y pueden compartirse con un familiar.
  answer: |
    <<Espero que se recupere pronto.>> Aunque avisa con poco margen, conservará la sesión [[si nos manda un justificante del médico||sin necesidad de justificar nada||contradicted condition]]. Tiene cinco días para enviarlo. Recuerde también que el bono vale medio año desde [[que lo compró||la primera sesión||contradicted date]].
- query: Quiero tirar un sofá y unos sacos de escombro. ¿Pasan a recogerlos?
  contexts:
    - La recogida de muebles es gratuita, con aviso previo, hasta tres piezas por domicilio. Se dejan junto al portal entre las 21:00 y las 23:00 del día acordado.
    - Los escombros no se recogen a domicilio. El punto limpio admite hasta cinco sacos por persona y día y cierra los lunes.
  answer: |
    El sofá se lo retiramos sin coste si avisa antes; solo tiene que bajarlo [[al portal||al contenedor más cercano||contradicted other]] el día convenido, de nueve a once de la noche. Los escombros tendrá que llevarlos usted al punto limpio, que acepta [[cinco||tres||contradicted number]] sacos diarios por persona. Evite ir en [[lunes||domingo||contradicted date]], que es cuando está cerrado.
- query: Somos una ONG con 15 personas. ¿Tienen algún descuento en el programa de contabilidad?
  contexts:
    - Las entidades sin ánimo de lucro obtienen un 35 % de descuento en los planes anuales; los centros educativos, un 50 %. Los descuentos no se acumulan con otras promociones.
    - Para solicitarlo se sube el certificado de inscripción en el registro. La respuesta llega en cinco días laborables.
  answer: |
    Sí, como organización sin fines lucrativos pagarían un [[35||50||contradicted number]] % menos, [[siempre que contraten por años||tanto si pagan por meses como por años||unsupported condition]]. Suban el certificado que acredita su inscripción y les contestaremos en cinco días laborables. La rebaja no puede combinarse con otras ofertas.[[|| También les asignaremos un gestor para migrar sus datos.||unsupported other]]
- query: Abrí un depósito a 12 meses hace siete y necesito una parte del dinero.
  contexts:
    - El Depósito Sereno a 12 meses rinde un 2,8 % anual. Solo admite cancelación total, no retiradas parciales.
    - Si se cancela antes de seis meses no se pagan intereses; a partir de entonces se paga un 0,9 % anual por el tiempo transcurrido. El capital se devuelve siempre íntegro.
  answer: |
    Este producto [[obliga a sacarlo todo, no solo una parte||permite sacar hasta la mitad y mantener el resto||contradicted condition]]. Si lo cancela ahora, recuperará todo lo que ingresó. Además, por los siete meses [[cobrará un interés reducido del 0,9 % anual||cobrará el interés pactado del 2,8 % anual||contradicted number]]. <<Valore con calma qué le conviene más.>>
- query: Mi padre falleció y la línea fija estaba a su nombre. Mi madre quiere conservarla.
  contexts:
    - El cambio de titular cuesta 15 €, salvo por fallecimiento, en cuyo caso es gratuito. Se aporta el certificado de defunción y el documento y la cuenta bancaria del nuevo titular.
    - Se mantienen el número y la tarifa. Cualquier permanencia anterior queda anulada.
  answer: |
    <<Le acompaño en el sentimiento.>> Su madre puede poner la línea a su nombre [[sin pagar nada por el trámite||abonando 15 euros de gestión||contradicted condition]]. Necesitaremos su documento de identidad, su número de cuenta y [[el certificado de defunción||una copia del testamento||contradicted name]]. Seguirá con el mismo teléfono y la misma tarifa, y [[no heredará||asumirá||contradicted negation]] la permanencia que pudiera haber.
- query: Mi perra tiene 9 años y quiero asegurarla. Ya tiene artrosis diagnosticada.
  contexts:
    - Se pueden dar de alta perros de entre 3 meses y 10 años, y gatos de hasta 12. Es imprescindible el microchip.
    - La póliza reembolsa el 80 % de los gastos veterinarios, hasta 2.500 € anuales. Se excluyen las enfermedades anteriores a la contratación.
  answer: |
    Su perra todavía puede entrar, ya que aceptamos perros de hasta [[diez||doce||contradicted number]] años con microchip. La artrosis, al ser previa, [[no estaría cubierta||se cubriría a partir del segundo año||contradicted condition]]. En los gastos veterinarios cubiertos, usted asumiría [[una quinta parte||la mitad||contradicted number]] y nosotros el resto, con un máximo de 2.500 euros al año.
- query: Para el crucero de agosto estaré de 26 semanas de embarazo. ¿Puedo embarcar?
  contexts:
    - No pueden embarcar las pasajeras que alcancen la semana 24 de gestación antes del final del viaje. Las demás embarazadas deben aportar un certificado de aptitud.
    - Si el embarazo no se conocía al reservar, se reembolsa el total a la pasajera y a un acompañante de su camarote. Los vuelos comprados por cuenta propia no se reembolsan.
  answer: |
    <<¡Enhorabuena por el embarazo!>> Por desgracia, con 26 semanas [[no podrá subir a bordo||solo podrá subir a bordo con un certificado médico||contradicted condition]]. Si al reservar aún no sabía que estaba embarazada, les devolveremos todo a usted y a [[una persona de su camarote||todos los miembros de su grupo||contradicted condition]]. Los billetes de avión que haya comprado por su cuenta quedan fuera de esa devolución.
- query: Tengo tarifa social de agua y este bimestre gasté 34 m³. ¿Por qué subió la boleta?
  contexts:
    - La tarifa social subsidia el 60 % de los primeros 25 m³ de cada bimestre. El excedente se cobra a precio normal.
    - Si el aumento se debe a una fuga interna, puede pedirse una refacturación al año, presentando la factura de la reparación dentro de los 30 días del arreglo.
  answer: |
    El subsidio alcanza solo hasta los 25 metros cúbicos, de modo que [[los 9 restantes se cobraron||los 34 completos se cobraron||contradicted number]] sin rebaja. Si detrás hay una pérdida en su casa, puede solicitar que recalculemos la boleta, algo que se concede una vez [[al año||por bimestre||contradicted condition]]. Para ello, presente el comprobante del arreglo en los treinta días posteriores.[[|| Un inspector puede ir gratis a buscar la fuga.||unsupported other]]
- query: Nos rechazaron el cobro de la suscripción hace 5 días. ¿Se va a caer nuestra tienda en línea?
  contexts:
    - Tras un cobro fallido se reintenta a los 3, 7 y 12 días. La tienda funciona con normalidad durante 14 días; después deja de aceptar pedidos, aunque el catálogo sigue visible.
    - Al actualizar la tarjeta en Cuenta > Pagos, el cobro se efectúa de inmediato. No hay recargo por demora.
  answer: |
    Por ahora no, pues les quedan [[nueve||catorce||contradicted number]] días de funcionamiento normal. Pasado ese margen, sus clientes [[verían los productos, pero no podrían comprar||ya no podrían ver siquiera los productos||contradicted other]]. Les recomiendo cambiar la tarjeta en el apartado de pagos de su cuenta; el cargo se hará [[en el acto||en el siguiente reintento||contradicted date]] y sin recargo alguno.
