- query: ¿Cuántos días de vacaciones tengo? Llevo seis años en la empresa.
  contexts:
    - Employees get 22 days of paid holiday, rising to 25 after five years of service. Requests need two weeks' notice. Unused days expire on January 31 of the following year.
  answer: |
    Con tu antigüedad te tocan [[25||22||contradicted condition]]. Pídelos con [[dos semanas||un mes||contradicted number]] de margen. Los que no gastes se pierden a finales de [[enero||marzo||contradicted date]] del año siguiente.
- query: cómo emparejo los audífonos
  contexts:
    - To pair SonoBuds, leave both earbuds in the case with the lid open and hold the case button for three seconds until the light flashes white. They can stay connected to two devices at once.
  answer: |
    Déjalos en el estuche con la tapa [[abierta||cerrada||contradicted other]] y mantén el botón tres segundos. La luz parpadeará en [[blanco||rojo||contradicted other]]. Puedes tenerlos conectados a [[dos||cuatro||contradicted number]] aparatos a la vez.
- query: Me da 401 de repente y hace un rato funcionaba
  contexts:
    - Access tokens expire after 60 minutes, after which the API returns 401. Call `POST /oauth/refresh` for a new one. Each refresh token can be used only once.
  answer: |
    Lo más probable es que el token haya caducado, porque dura [[una hora||un día||contradicted number]]. Pide otro con [[`POST /oauth/refresh`||`GET /oauth/renew`||contradicted name]]. Ojo: cada refresh token [[es de un solo uso||se puede reutilizar||contradicted negation]].
- query: ¿Me pagan el kilometraje si voy con mi auto a ver a un cliente? Son 100 km en total.
  contexts:
    - Business travel in a personal car is reimbursed at $0.40 per kilometre. Tolls and parking are covered with receipts. Fines and the daily commute are not.
  answer: |
    Sí, serían [[40||60||contradicted number]] dólares. Los peajes y el estacionamiento [[también se reintegran si guardas los comprobantes||van por tu cuenta||contradicted negation]]. Las multas no se cubren.
- query: La lavadora marca F21
  contexts:
    - F20 indicates no water supply. F21 indicates an unbalanced load. Pause the cycle, spread the laundry evenly and press Start. No service visit is needed.
  answer: |
    Significa que [[la ropa está mal repartida||no entra agua||contradicted other]]. Pon el programa en pausa, distribuye bien las prendas y dale a Start. [[No hace falta llamar al técnico.||Después debe revisarla un técnico.||contradicted negation]]
- query: ¿Puedo teletrabajar desde otro país este verano?
  contexts:
    - Employees may work from abroad for up to 20 working days per calendar year with HR approval. They must overlap at least four hours with their team. The company does not pay for travel or lodging.
  answer: |
    Sí, hasta veinte días [[laborables||naturales||contradicted other]] al año, si lo aprueba [[Recursos Humanos||el departamento legal||contradicted name]]. Tendrás que coincidir con tu equipo un mínimo de cuatro horas. El viaje y el alojamiento [[los pagas tú||los paga la empresa||contradicted negation]].
- query: se puede exportar todo a Excel?
  contexts:
    - Admins can export all records as CSV or XLSX from Settings > Data. The download link is emailed and is valid for 48 hours. Attachments are not included.
  answer: |
    Sí, [[si eres administrador||con cualquier tipo de usuario||contradicted condition]], desde Settings > Data. Te llega por correo un enlace que sirve [[dos días||dos semanas||contradicted number]]. Los adjuntos [[quedan fuera||vienen en un ZIP aparte||contradicted negation]].
- query: ¿La sartén vale para inducción y para el horno?
  contexts:
    - The Terra pan works on gas, ceramic and induction hobs. It is oven safe to 220°C without the lid. Avoid metal utensils.
  answer: |
    [[Vale para las dos cosas.||Para el horno sí, para inducción no.||contradicted negation]] En el horno aguanta hasta 220 grados, [[siempre sin la tapa||con tapa incluida||contradicted condition]].[[|| El revestimiento tiene diez años de garantía.||unsupported other]]
- query: Falleció mi abuelo. ¿Tengo días de permiso?
  contexts:
    - Bereavement leave is five paid days for a spouse, parent or child and three for a grandparent or sibling. Two more days are granted if travel exceeds 300 km.
  answer: |
    <<Lo siento muchísimo.>> Tienes [[tres||cinco||contradicted condition]] días [[con goce de sueldo||sin goce de sueldo||contradicted negation]]. Si debes desplazarte más de 300 km, se suman otros dos.
- query: cómo veo los logs en vivo
  contexts:
    - Use `orbit logs --follow` to stream logs. Add `--since 1h` to include earlier entries. Logs are retained for seven days and secrets are masked automatically.
  answer: |
    Con [[`orbit logs --follow`||`orbit logs --live`||contradicted name]]. Se conservan [[una semana||un mes||contradicted number]] y los secretos [[se ocultan solos||aparecen en claro||contradicted negation]].
- query: ¿Aceptan pago contra entrega?
  contexts:
    - Orders can be edited for 30 minutes after checkout. Tracking numbers are emailed when the parcel leaves our warehouse.
  answer: |
    [[La documentación que tengo no habla de formas de pago.||Sí, puede pagarle en efectivo al repartidor.||unsupported other]] Sí indica que tiene [[media hora||dos horas||contradicted number]] para modificar el pedido tras hacerlo. <<¿Desea consultar otra cosa?>>
- query: Mi vuelo salió con cinco horas de retraso, ¿me toca algo?
  contexts:
    - For delays over two hours we provide meal vouchers. For delays over four hours passengers also receive a $150 travel credit, unless the delay was caused by weather.
  answer: |
    <<Lamento la espera.>> Le corresponden vales de comida y [[un crédito de viaje de 150 dólares||150 dólares en efectivo||contradicted other]]. Esa compensación no se da si la causa fue [[el mal tiempo||una avería||contradicted condition]].
- query: cada cuánto le cambio el aceite al generador
  contexts:
    - Change the oil after the first 20 hours of use and every 100 hours thereafter. Use 0.6 litres of SAE 10W-30. Drain while the engine is warm but switched off.
  answer: |
    La primera vez a las veinte horas de uso y luego cada [[cien||doscientas||contradicted number]]. Lleva [[600 ml||seis litros||contradicted number]] de 10W-30. Vacíalo con el motor apagado y [[todavía tibio||totalmente frío||contradicted other]].
- history:
    - user: Me llegó un correo raro pidiendo mi contraseña
    - assistant: ¿Abriste algún enlace?
  query: sí, y la puse
  contexts:
    - If you entered credentials on a suspicious site, change your password immediately and call the IT desk on extension 2280. Do not delete the email. Nobody is disciplined for reporting a mistake.
  answer: |
    <<Gracias por avisar.>> Cambia la contraseña ya mismo y llama a informática, extensión [[2280||2820||contradicted number]]. [[Conserva el mensaje.||Borra el mensaje.||contradicted negation]] Nadie te va a sancionar por contarlo.[[|| Ya he bloqueado tu cuenta por precaución.||unsupported action]]
- query: ¿Dónde coloco el detector de humo?
  contexts:
    - Mount the alarm on the ceiling at least 50 cm from any wall. Avoid kitchens and bathrooms, where steam causes false alarms. Test it weekly and replace the unit after ten years.
  answer: |
    - En el techo, a [[medio metro||diez centímetros||contradicted number]] o más de las paredes.
    - Fuera de la cocina y el baño, porque el vapor [[lo hace saltar sin motivo||oxida el sensor||unsupported other]].

    Pruébalo [[cada semana||una vez al año||contradicted date]] y cámbialo a los diez años.
- query: ¿Cómo se pagan las horas extra?
  contexts:
    - Overtime is paid at 1.5 times the hourly rate on weekdays and double on Sundays. It must be approved in advance.
  answer: |
    Entre semana, un [[50||25||contradicted number]] % más; los domingos, [[el doble||el triple||contradicted number]]. Tienen que autorizarse antes.
- query: si bajo de plan pierdo mis proyectos?
  contexts:
    - Downgrades take effect at the next billing date. Projects beyond the Free limit of three become read-only; nothing is deleted.
  answer: |
    [[No se borra ninguno.||Se borran los más antiguos.||contradicted negation]] En el plan gratuito podrás editar tres y el resto solo consultarlos. El cambio se aplica [[en la próxima fecha de cobro||al instante||contradicted date]].
- query: Los lentes no me quedan bien, ¿los puedo cambiar?
  contexts:
    - Frames can be exchanged once within 45 days, even with prescription lenses. We email a prepaid label. If the new pair costs more, you pay the difference.
  answer: |
    Sí, una vez y dentro de los 45 días, [[aunque tengan graduación||salvo que tengan graduación||contradicted condition]]. Te mandamos una etiqueta con el envío ya pagado. Si eliges unos más caros, [[abonas lo que falte||nosotros cubrimos la diferencia||contradicted name]].
- query: ¿Qué tamaño máximo admite la subida de archivos?
  contexts:
    - Single uploads are capped at 100 MB. Larger files, up to 5 GB, must use multipart upload. Incomplete multipart uploads are discarded after 24 hours.
  answer: |
    De una sola vez, 100 MB; por partes, hasta [[5||50||contradicted number]] GB. Las subidas por partes que queden a medias [[se descartan al cabo de un día||se pueden retomar sin límite de tiempo||contradicted other]].
- query: ¿Puedo meter a mi pareja en el seguro médico? No estamos casados.
  contexts:
    - Spouses, unmarried partners living at the same address and children under 26 can join the health plan. The company pays 70% of dependants' premiums. Enrolment is open each November.
  answer: |
    Sí, [[siempre que viváis juntos||siempre que estéis inscritos como pareja de hecho||unsupported condition]]. De su prima, tú pagarías el [[30||70||contradicted number]] %. Las altas se hacen en [[noviembre||septiembre||contradicted date]].
- query: el robot aspirador no vuelve a la base
  contexts:
    - If the robot cannot find its dock, place the dock against a wall with 1.5 m of clear space in front, away from direct sunlight. Wipe the charging contacts with a dry cloth.
  answer: |
    <<Vamos a revisarlo.>> Pega la base a una pared, donde no le dé el sol, y deja [[metro y medio||medio metro||contradicted number]] libre por delante. Limpia los contactos con un paño [[seco||mojado||contradicted other]].[[|| Es un fallo conocido de la última actualización.||unsupported other]]
- query: la prueba gratis pide tarjeta?
  contexts:
    - The 14-day trial needs no credit card and includes every feature except SSO.
  answer: |
    [[No la pide.||Sí, la pide.||contradicted negation]] Son dos semanas con todo [[menos||incluido||contradicted condition]] el SSO.
- query: Un proveedor me quiere regalar una botella de 80 dólares. ¿Puedo aceptarla?
  contexts:
    - Gifts worth up to $50 may be accepted. Anything above that must be declined and reported to Compliance within five days. Cash may never be accepted.
  answer: |
    [[Debe rechazarla, porque supera||Puede quedársela, porque no supera||contradicted condition]] el tope permitido. Comuníquelo a [[Cumplimiento||Compras||contradicted name]] en un plazo de cinco días.
- query: ¿Qué cambia en la versión 3.2?
  contexts:
    - Release 3.2 adds dark mode on Android, fixes a crash when importing empty CSV files and drops support for iOS 14.
  answer: |
    - Llega el modo oscuro a [[Android||Windows||contradicted name]].
    - La app ya no se cierra al importar CSV [[vacíos||muy grandes||contradicted other]].
    - [[Deja de ser||Pasa a ser||contradicted negation]] compatible con iOS 14.
- query: Se me olvidó ponerle la pipeta al gato, ¿le pongo dos?
  contexts:
    - Apply one FeliGuard pipette monthly. If a dose is missed, apply it as soon as you remember; never double the dose. Do not bathe the cat for 48 hours afterwards. Not for kittens under eight weeks.
  answer: |
    [[No, ponle solo una||Sí, ponle las dos||contradicted negation]] cuanto antes. Después, nada de baños durante [[dos días||doce horas||contradicted number]]. <<Si tienes dudas, consulta a tu veterinario.>>
- query: ¿En cuánto responden a una incidencia crítica? Tenemos Business.
  contexts:
    - |
      | Plan | Critical | Normal |
      |---|---|---|
      | Starter | 8 hours | 3 days |
      | Business | 2 hours | 1 day |
      | Enterprise | 15 minutes | 4 hours |
  answer: |
    En [[dos horas||quince minutos||contradicted condition]]. Para las normales, su plan prevé [[un día||tres días||contradicted condition]].
- query: olvidé el código de la caja fuerte
  contexts:
    - Remove the cover beside the keypad and open the safe with the override key. Press the red button inside the door, enter a new code of 4 to 8 digits and confirm with the star key.
  answer: |
    1. Quita la tapita que hay junto al teclado y abre con la llave de emergencia.
    2. Pulsa el botón rojo [[del interior de la puerta||de la parte trasera||contradicted other]].
    3. Marca un código nuevo de entre cuatro y [[ocho||seis||contradicted number]] cifras.
    4. Confirma con [[el asterisco||la almohadilla||contradicted name]].
- query: ¿Cuándo son las evaluaciones y afectan al sueldo?
  contexts:
    - Performance reviews take place in April and October. Only the October review affects pay, with raises effective January 1. Employees write a self-assessment first.
  answer: |
    Hay dos al año, en abril y octubre, y para el sueldo cuenta [[solo la segunda||solo la primera||contradicted date]]. Los aumentos rigen desde el primero de enero[[|| y rondan el 4 %||unsupported number]].
- query: puedo cargar el monopatín toda la noche?
  contexts:
    - A full charge takes five hours. Do not leave the scooter charging overnight or unattended. Let it cool for 30 minutes after riding before plugging it in.
  answer: |
    [[El manual dice que no.||Sí, el cargador se corta solo.||contradicted negation]] Con [[cinco||ocho||contradicted number]] horas se llena. Si acabás de usarlo, esperá media hora antes de enchufarlo.
- query: Vendí un artículo, ¿cuándo cobro?
  contexts:
    - Sellers are paid two days after the buyer confirms delivery. We keep an 8% commission. Shipping is paid by the buyer.
  answer: |
    Dos días después de que [[el comprador confirme que lo recibió||lo dejes en la paquetería||contradicted condition]]. Te queda el [[92||88||contradicted number]] % del precio. El envío lo paga [[quien compra||quien vende||contradicted name]].
- query: ¿Hay excedencias para viajar?
  contexts:
    - After four years of service, staff may take an unpaid sabbatical of up to six months. Their role is held for them. Stock vesting pauses during the leave.
  answer: |
    Sí, a partir de los [[cuatro||dos||contradicted number]] años en la empresa puedes tomarte hasta medio año sin sueldo. [[Te guardan el puesto.||No te garantizan el mismo puesto.||contradicted negation]] Mientras estés fuera no consolidas acciones.
- query: Mi dominio venció hace 10 días, ¿lo perdí?
  contexts:
    - Expired domains can be renewed at the normal price for 30 days. From day 31 to day 60 an $80 redemption fee applies. Email and websites stop working on the day of expiry.
  answer: |
    No, todavía puedes renovarlo [[sin recargo||con un recargo de 80 dólares||contradicted condition]]. Eso sí, la web y el correo [[están caídos desde que venció||siguen funcionando por ahora||contradicted negation]]. <<¿Quieres que te explique cómo renovarlo?>>
