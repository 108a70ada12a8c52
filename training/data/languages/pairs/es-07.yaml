- query: La API me devuelve 429 desde esta mañana. Estoy en el plan Starter. ¿Qué hago?
  contexts:
    - Starter keys are limited to 60 requests per minute and Growth keys to 600. Limits apply per account, not per key.
    - A 429 response includes a Retry-After header with the number of seconds to wait. Rejected requests are not billed.
  answer: |
    Ese código indica que ha superado las [[60||600||contradicted number]] peticiones por minuto de su plan. Antes de reintentar, espere los [[segundos||milisegundos||contradicted other]] que marque la cabecera `Retry-After`. Crear más claves [[no le servirá, porque el tope es de toda la cuenta||le ayudará, porque cada una tiene su propio tope||contradicted condition]]. Las llamadas rechazadas no se le cobran.
- query: ¿Cómo veo qué va a borrar `vaultik prune` antes de ejecutarlo?
  contexts:
    - '`vaultik prune` removes snapshots older than 30 days. Use `--dry-run` to list them without deleting, and `--keep N` to always retain the N newest. `--yes` skips the confirmation prompt.'
    - Pinned snapshots are never pruned. Deletion cannot be undone.
  answer: |
    Ejecute [[`vaultik prune --dry-run`||`vaultik prune --yes`||contradicted name]] y obtendrá la lista sin que se elimine nada. El comando afecta a las instantáneas de más de treinta días, [[salvo las que estén fijadas||incluidas las que estén fijadas||contradicted condition]]. Revise bien el resultado, ya que [[el borrado es definitivo||solo tendrá un día para deshacerlo||contradicted other]].
- query: Voy a sacar 300 libras en un cajero de Londres con la cuenta Standard. Este mes no he sacado nada. ¿Comisión?
  contexts:
    - Standard customers can withdraw £200 per calendar month for free; a 2% fee applies to the amount above that. Premium customers have an £800 allowance.
    - ATM operators may add their own surcharge, which we do not refund.
  answer: |
    Las primeras 200 libras del mes son gratuitas, así que solo pagará por las cien restantes, lo que supone [[2||6||contradicted number]] libras. Es posible que el dueño del cajero añada un recargo, [[que correría de su cuenta||que le reintegraríamos a fin de mes||contradicted negation]]. <<Espero haberle aclarado la duda.>>
- query: Mis webhooks fallan con signature_mismatch. Uso Express con express.json().
  contexts:
    - The signature is an HMAC-SHA256 of the raw request body, keyed with the endpoint secret (not your API key). Parsing the body before verification causes signature_mismatch.
    - In Express, mount `express.raw()` on the webhook route. Failed deliveries are retried for 48 hours.
  answer: |
    Lo más probable es que el cuerpo se esté analizando antes de comprobar la firma, que se calcula sobre el contenido en bruto. Para evitarlo, use [[`express.raw()`||`express.urlencoded()`||contradicted name]] en esa ruta. Compruebe también que verifica con [[el secreto del endpoint||su clave de API||contradicted name]]. Los envíos fallidos se siguen reintentando durante [[dos días||una semana||contradicted date]].
- query: Perdí la conexión porque su primer vuelo salió tarde por una falla mecánica. El siguiente es mañana. ¿Me dan hotel?
  contexts:
    - When a delay within our control, such as a mechanical issue, causes an overnight stay, we provide a hotel, ground transport and a $25 meal voucher. Weather delays qualify for rebooking only.
    - Vouchers are issued at the transfer desk. Hotels booked by passengers themselves are reimbursed up to $140.
  answer: |
    <<Lamento mucho el contratiempo.>> Al deberse a una avería, le corresponden alojamiento, traslado y un vale de comida de [[25||40||contradicted number]] dólares. Puede recoger los vales en [[el mostrador de conexiones||la puerta de embarque||contradicted name]]. Si prefiere buscar hotel por su cuenta, le devolveremos [[un máximo de 140 dólares||el costo completo, sea cual sea||contradicted condition]].
- query: El despliegue termina con exit code 137. ¿Qué significa?
  contexts:
    - Exit code 137 means the build exceeded its memory limit. Exit code 124 means it ran past the 45-minute timeout.
    - Builders have 2 GB by default. Set `build.size = "large"` in `skiff.toml` for 8 GB; large builders use minutes at twice the rate.
  answer: |
    Significa que la compilación [[se quedó sin memoria||agotó el tiempo máximo||contradicted other]]. Puede pasar de 2 a [[8||16||contradicted number]] GB poniendo `build.size = "large"` en `skiff.toml`. Tenga presente que con ese tamaño los minutos se consumen [[el doble de rápido||al mismo ritmo||contradicted other]].
- query: Se me rajó la pantalla del móvil. Es mi segundo parte este año. ¿Lo cubre el seguro?
  contexts:
    - The plan covers up to two claims in any 12 months. The excess is €40 for screen repair and €110 for theft or full replacement.
    - Repairs must be done by an approved centre and take three to five working days. We do not supply loan phones.
  answer: |
    Sí, la póliza admite [[dos||tres||contradicted number]] siniestros cada doce meses. Por el arreglo de la pantalla abonará una franquicia de [[40||110||contradicted number]] euros y deberá acudir a un servicio autorizado. La reparación lleva de tres a cinco días laborables, durante los cuales [[no facilitamos||le facilitamos||contradicted negation]] un teléfono de sustitución.
- query: ¿Cómo pagino los resultados de /v2/orders? Tengo unos 1.000 pedidos.
  contexts:
    - List endpoints return 25 items by default; `limit` accepts up to 200. Pass the `next_cursor` value from the response as `after` to get the following page.
    - '`next_cursor` is null on the last page. Cursors expire after 10 minutes. The `offset` parameter was removed in v2.'
  answer: |
    Tome el valor de `next_cursor` de cada respuesta y envíelo en el parámetro [[`after`||`offset`||contradicted name]] hasta que llegue nulo. Con `limit=200` le bastarán unas [[cinco||dos||contradicted number]] llamadas. No deje pasar mucho tiempo entre ellas, porque los cursores caducan a los diez minutos.[[|| El SDK de Python hace todo esto solo con `auto_paginate`.||unsupported other]]
- query: Necesito renovar mi receta para la tensión. Mi última consulta fue hace 14 meses.
  contexts:
    - Refills can be requested in the portal if you have been seen within the last 12 months. Otherwise a check-up is required, in person or by video.
    - While you wait for the appointment, a nurse can authorise a one-time 30-day supply, except for controlled medicines.
  answer: |
    Como ha pasado más de un año, [[necesita una revisión antes de renovarla||puede renovarla directamente en el portal||contradicted condition]]. La consulta [[puede ser presencial o por videollamada||tiene que ser presencial||contradicted condition]]. Hasta que llegue la cita, enfermería puede autorizarle por una sola vez medicación para [[un mes||tres meses||contradicted number]], siempre que no sea un fármaco controlado.
- query: Al migrar me sale "E2041 lock held". ¿Cómo lo arreglo?
  contexts:
    - E2041 is raised when another migration holds the lock. Run `strata status` to see which host owns it.
    - If that process has died, run `strata unlock --force`. Never force the unlock while a migration is running, as this can corrupt the schema history. Locks do not expire on their own.
  answer: |
    El error quiere decir que otra migración tiene tomado el bloqueo. Averigüe qué máquina lo retiene con [[`strata status`||`strata locks --list`||unsupported name]]. Use `strata unlock --force` [[solo si ese proceso ya no está vivo||aunque ese proceso siga en marcha||contradicted condition]]. Si el proceso murió, el bloqueo [[no desaparecerá por mucho que espere||también caduca solo al cabo de una hora||contradicted negation]].
- query: Cambié de teléfono. ¿Cómo paso mi eSIM? Ya no tengo el anterior.
  contexts:
    - To move an eSIM, approve the transfer on your old device. If you no longer have it, visit a store with photo ID to get a new QR code.
    - Each QR code works once and is valid for 72 hours. The first replacement each year is free; later ones cost $5.
  answer: |
    Al no conservar el equipo anterior, tendrá que [[ir a una tienda con una identificación con foto||pedir el código por el chat con una foto de su identificación||contradicted other]]. Recibirá un QR [[de un solo uso||reutilizable||contradicted negation]], que debe escanear antes de tres días. Si es su primera reposición del año, [[no tiene costo||cuesta cinco dólares||contradicted condition]].
- query: Queremos activar SSO con SAML. Estamos en Business y tenemos colaboradores externos.
  contexts:
    - SAML SSO is available on Business and Enterprise. SCIM provisioning is Enterprise only.
    - Verify your domain with a DNS TXT record before enabling SSO. When SSO is enforced, guests and the workspace owner can still sign in with a password.
  answer: |
    Su plan incluye SAML, [[aunque no||así como||contradicted condition]] el aprovisionamiento por SCIM. Antes de activarlo deben demostrar que el dominio es suyo mediante un registro [[TXT||CNAME||contradicted name]] en el DNS. Si lo hacen obligatorio, quienes estén como invitados [[seguirán pudiendo entrar con contraseña||dejarán de poder entrar con contraseña||contradicted negation]].
- query: Soy estudiante de intercambio por un semestre. ¿Me dan el abono de transporte reducido?
  contexts:
    - The student pass costs €22 a month instead of €55. It is open to anyone under 28 enrolled for at least four months, including exchange students.
    - Apply online with an enrolment letter; student cards are not accepted as proof. The pass is not valid on the airport express.
  answer: |
    Sí, los alumnos de intercambio pueden pedirlo si [[tienen menos de 28 años||tienen menos de 22 años||contradicted number]] y están matriculados cuatro meses o más. Pagaría 22 euros mensuales, con un ahorro de 33. Solicítelo por internet adjuntando [[la carta de matrícula||el carné de estudiante||contradicted name]]. El abono [[no sirve||también sirve||contradicted negation]] para el exprés del aeropuerto.
- query: ¿Qué tiene prioridad, la variable de entorno o el archivo de configuración? Quiero cambiar el puerto.
  contexts:
    - Settings are resolved in this order, highest first - command-line flags, environment variables, `lumo.yaml`, defaults.
    - The port defaults to 7400 and can be set with `--port` or `LUMO_PORT`. Changing it requires a restart; `lumo reload` only picks up log settings.
  answer: |
    Entre esos dos manda [[la variable de entorno||el archivo `lumo.yaml`||contradicted name]], y por encima de ambos están las opciones de la línea de comandos. Para dejar de usar el puerto [[7400||8080||contradicted number]], defina `LUMO_PORT` o pase `--port`. Después [[tendrá que reiniciar el servicio||bastará con ejecutar `lumo reload`||contradicted condition]].
- query: Deposité un cheque de 2.000 dólares por la app el lunes a mediodía. Mi cuenta tiene dos años. ¿Cuándo puedo usar el dinero?
  contexts:
    - For mobile deposits made before 6 p.m., the first $300 is available the next business day and the rest on the third business day after the deposit.
    - Accounts open for less than 30 days have a nine-day hold. Keep the paper check for 14 days, then destroy it.
  answer: |
    Si no hay feriados, dispondrá de 300 dólares el martes y de los otros 1.700 el [[jueves||miércoles||contradicted date]]. La retención de nueve días [[no le afecta, pues es solo para cuentas recién abiertas||se aplicaría si el cheque fuera de otro estado||unsupported condition]]. Conserve el cheque dos semanas y luego [[destrúyalo||entréguelo en una sucursal||contradicted other]].
- query: Tengo que subir un vídeo de 3 GB y me da 413.
  contexts:
    - Single PUT uploads are capped at 500 MB and return 413 above that. Use multipart upload for objects up to 50 GB.
    - Parts must be between 8 MB and 500 MB, except the last, which may be smaller. Parts can be sent in any order. Unfinished uploads are discarded after seven days.
  answer: |
    El error aparece porque una subida simple no puede pasar de 500 MB. Use la subida multiparte, con fragmentos de entre 8 y 500 MB, [[aunque el último puede ser menor||incluido el último||contradicted condition]]. [[Da igual en qué orden los envíe||Debe enviarlos en orden||contradicted negation]]. Si deja la carga a medias, se descartará al cabo de [[una semana||un día||contradicted date]].
- query: Escribí mal una letra de mi apellido en el billete. Vuelo dentro de una semana.
  contexts:
    - Corrections of up to three characters are free in Manage Booking until 24 hours before departure. Longer corrections cost €45 and must be made by phone.
    - Tickets cannot be transferred to another person. If you have already checked in, download a new boarding pass after the correction.
  answer: |
    <<Tranquilo, tiene solución.>> Al ser una sola letra, puede arreglarlo [[usted mismo y sin coste en la gestión de su reserva||por teléfono abonando 45 euros||contradicted condition]]. Hágalo como muy tarde [[un día||tres horas||contradicted date]] antes de la salida. Si ya había facturado, vuelva a descargar la tarjeta de embarque.
- query: ¿Cómo roto la clave de API sin cortar el servicio?
  contexts:
    - '`nimbo keys rotate` creates a new key and keeps the old one valid for 24 hours. Change the overlap with `--grace`, up to 168h. `nimbo keys revoke` disables a key immediately.'
    - The new secret is displayed only once. Rotation keeps the scopes of the original key.
  answer: |
    Ejecute [[`nimbo keys rotate`||`nimbo keys revoke`||contradicted name]], que genera una clave nueva y deja la antigua operativa un día más. Si necesita más margen, `--grace` permite ampliarlo hasta [[siete||treinta||contradicted number]] días. Los permisos se conservan, y el secreto [[hay que copiarlo en el momento porque no vuelve a mostrarse||podrá consultarlo después en el panel||contradicted negation]].
- query: Me robaron la bici de la calle, estaba con candado. Vale 900 €. Tengo el seguro de inquilino.
  contexts:
    - Bicycles stolen away from home are covered up to €600 if locked to a fixed object. Bicycles stolen from inside the home are covered up to €1,500.
    - Report the theft to the police within 48 hours. No deductible applies to bicycle claims.
  answer: |
    <<Siento mucho el robo.>> Estará cubierta si [[la tenía atada a un elemento fijo||el candado era de un modelo homologado||unsupported condition]]. Como ocurrió fuera de casa, recibiría como máximo [[600||900||contradicted number]] euros, sin franquicia. Acuérdese de denunciarlo a la policía antes de que pasen dos días.
- query: Actualicé al SDK 4 y `client.fetchAll()` ya no existe.
  contexts:
    - In 4.0, `fetchAll()` was replaced by `iterate()`, which returns an async iterator rather than an array. The `timeout` option is now in milliseconds instead of seconds.
    - Version 4 requires Node 20 or later. Version 3 receives security fixes only, until June 2027.
  answer: |
    Ese método se sustituyó por `iterate()`, que devuelve [[un iterador asíncrono||un array, igual que antes||contradicted other]]. Revise además el valor de `timeout`, que ahora va en [[milisegundos||segundos||contradicted other]], y asegúrese de usar al menos Node 20. Si prefiere volver a la versión 3, tendrá [[únicamente parches de seguridad||parches y nuevas funciones||contradicted condition]] hasta junio de 2027.
- query: Tengo colonoscopia con sedación. ¿Puedo volver sola en taxi?
  contexts:
    - Sedated patients must leave with a responsible adult. A taxi is acceptable only if that adult rides with you. Without an escort, the procedure will be rescheduled.
    - Do not drive for 24 hours. Expect to spend about three hours at the clinic; the exam itself takes 30 minutes.
  answer: |
    Puede volver en taxi, pero [[tiene que acompañarla un adulto||tiene que firmar antes un descargo si va sola||contradicted condition]]. Si acude sin nadie, la prueba [[se pasará a otra fecha||se hará sin sedación||contradicted other]]. Calcule [[unas tres horas||una media hora||contradicted number]] de estancia total en la clínica y no conduzca hasta que haya transcurrido un día entero.
- query: Mi tarea cron se ejecuta a una hora distinta de la que puse. Estoy en Bogotá.
  contexts:
    - Schedules are evaluated in UTC unless the job sets `timezone` to an IANA name such as `America/Bogota`. Abbreviations such as COT are rejected.
    - Changes take effect after `tempo apply`. Missed runs are not made up.
  answer: |
    Los horarios se interpretan por defecto en [[UTC||la hora del Pacífico||contradicted name]]. Añada a la tarea el campo `timezone` con el valor [[`America/Bogota`||`COT`||contradicted name]] y lance `tempo apply` para que surta efecto. Las ejecuciones que se hayan perdido [[no se recuperan||se lanzarán en ese momento||contradicted negation]].
- query: Ya gasté mis 20 GB y faltan seis días para el corte. ¿Me cobran extra?
  contexts:
    - Once your allowance is used, speed drops to 512 kbps until the next cycle. There are no overage charges, and hotspot use is paused.
    - A 5 GB top-up costs $8 and restores full speed and hotspot. Unused top-up data expires at the end of the cycle.
  answer: |
    No habrá cargos adicionales; simplemente navegará más despacio y [[no podrá compartir||podrá seguir compartiendo||contradicted negation]] la conexión. Si quiere recuperar la velocidad, puede comprar [[5 GB por 8 dólares||8 GB por 5 dólares||contradicted number]]. Lo que no consuma de esa recarga [[se perderá dentro de seis días||se acumulará para el mes siguiente||contradicted condition]].
- query: ¿Qué diferencia hay entre el 401 y el 403 en vuestra API? A mí me sale 403 al crear facturas.
  contexts:
    - 401 means the token is missing or expired. 403 means the token is valid but lacks the required scope.
    - Creating invoices needs `invoices:write`. Scopes cannot be added to an existing token; issue a new one.
  answer: |
    El 401 señala un token ausente o caducado, mientras que el 403 indica que [[el token es bueno pero le falta un permiso||su dirección IP está bloqueada||contradicted other]]. Para crear facturas necesita el ámbito [[`invoices:write`||`invoices:admin`||contradicted name]]. Tendrá que [[generar un token nuevo que lo incluya||editar su token actual para añadirlo||contradicted condition]].
- query: Voy a construir un cobertizo de 12 m² y 2,3 m de alto en mi jardín. ¿Necesito licencia?
  contexts:
    - Sheds under 15 square metres and no taller than 2.5 metres need no permit, unless the property is in a conservation area.
    - All sheds must stand at least one metre from the boundary. Where a permit is needed, it costs £95 and takes six weeks.
  answer: |
    Con esas medidas no la necesita, [[a no ser que la vivienda esté||ni siquiera si la vivienda está||contradicted condition]] en una zona de conservación. En cualquier caso, deje como mínimo [[un metro||dos metros y medio||contradicted number]] hasta la linde. Si tuviera que pedirla, cuesta 95 libras y tarda seis semanas.[[|| También deberá avisar por escrito a sus vecinos.||unsupported condition]]
- query: ¿Puedo restaurar la base de datos a como estaba anteayer? Plan Pro.
  contexts:
    - Point-in-time recovery covers the last 7 days on Pro and 35 days on Scale. Free projects have no backups.
    - Run `pgnest restore --at <timestamp>`. The restore always creates a new instance with a new connection string; the original is left untouched and both are billed.
  answer: |
    Sí, su plan permite volver a cualquier momento de [[la última semana||los últimos 35 días||contradicted number]]. Lance `pgnest restore --at` seguido de la fecha y hora deseadas. Los datos [[aparecerán en una instancia nueva, con otra cadena de conexión||sobrescribirán la instancia actual, con la misma cadena de conexión||contradicted other]]. <<Avíseme si le surge algún problema.>>
- query: Este mes no llego a pagar la cuota del préstamo. Llevo diez meses pagando puntual.
  contexts:
    - Borrowers with at least six consecutive on-time payments may skip one instalment per year. Request it five days or more before the due date.
    - Interest continues to accrue and the term is extended by one month. An approved skip is not reported as a missed payment.
  answer: |
    <<Gracias por avisarnos.>> Con su historial puede saltarse [[una cuota||hasta dos cuotas||contradicted number]] al año, pidiéndolo al menos cinco días antes del vencimiento. El préstamo terminará un mes más tarde y los intereses [[seguirán corriendo||quedarán congelados||contradicted negation]] entretanto. Una vez aprobado, el aplazamiento no constará como impago.
- query: ¿Cómo hago que el linter ignore una carpeta y que falle en CI con advertencias?
  contexts:
    - Add glob patterns to `.pulirignore` to skip paths. Files listed in `.gitignore` are skipped automatically.
    - By default `pulir check` exits with 1 on errors and 0 on warnings. `--strict` makes warnings fail too; `--quiet` hides them. Exit code 2 indicates an invalid configuration.
  answer: |
    Escriba el patrón de la carpeta en `.pulirignore`; si ya figura en `.gitignore`, [[ni siquiera hace falta||tendrá que repetirlo igualmente||contradicted condition]]. En CI, ejecute `pulir check` con [[`--strict`||`--quiet`||contradicted name]] para que los avisos también hagan fallar el paso. Si ve un código de salida [[2||1||contradicted number]], es que la configuración no es válida.
- query: Llego al apartamento a las 23:30. ¿Hay alguien para darme las llaves?
  contexts:
    - Reception is staffed from 8 a.m. to 9 p.m. Later arrivals use the key safe by the garage door at no charge.
    - The code is texted on the day of arrival, once online registration is complete for every adult guest. City tax is paid at checkout.
  answer: |
    A esa hora la recepción ya estará cerrada, pero encontrará las llaves en una caja de seguridad junto a [[la puerta del garaje||los buzones||contradicted name]], sin ningún suplemento. Le mandaremos la clave por SMS [[el mismo día de su llegada||la víspera de su llegada||contradicted date]]. Para recibirla, complete antes el registro en línea de [[todos los adultos||uno solo de los adultos||contradicted condition]].
- query: Si repito un POST de pago por un timeout, ¿se cobra dos veces?
  contexts:
    - Send an `Idempotency-Key` header to retry safely. Repeating a request with the same key within 24 hours returns the original response without a second charge.
    - Reusing a key with a different body returns 409. Requests without a key are always treated as new.
  answer: |
    No, siempre que ambos intentos lleven [[el mismo valor||valores distintos||contradicted condition]] en la cabecera `Idempotency-Key` y no haya pasado más de un día. Sin ella, cada petición cuenta como un pago nuevo. Procure no alterar el cuerpo al reintentar, o recibirá un error [[409||422||contradicted number]].
- query: Uso lentes y quiero cambiarlos. Compré la montura hace 15 meses con el seguro.
  contexts:
    - The vision plan pays for one eye exam and one pair of lenses every 12 months, and up to $150 toward frames every 24 months.
    - The exam copay is $10 in network. Out of network, we reimburse up to $45.
  answer: |
    El plan paga cristales nuevos cada año, pero para la ayuda de la montura le faltan [[nueve||tres||contradicted number]] meses. Cuando llegue el momento, aportaremos hasta 150 dólares. Si se revisa la vista en un centro de la red, el copago es de [[10||45||contradicted number]] dólares.[[|| El tratamiento antirreflejante va incluido.||unsupported other]]
- query: Mi dominio sigue en "pending certificate" después de dos horas.
  contexts:
    - Certificates are normally issued within 15 minutes. If the status stays pending, check that any CAA record allows our issuer and that third-party proxying is turned off.
    - After fixing DNS, run `orla certs retry`. Do not remove and re-add the domain, as this counts toward the limit of five attempts a week.
  answer: |
    Lo habitual es que se emita en [[un cuarto de hora||unas 48 horas||contradicted date]]. Compruebe estos dos puntos:
    1. Que el registro CAA, si lo tiene, autorice a nuestro emisor.
    2. Que el proxy de terceros esté [[desactivado||activado||contradicted negation]].

    Una vez corregido, [[ejecute `orla certs retry`||elimine el dominio y vuelva a añadirlo||contradicted other]].
- query: Queremos cerrar la cuenta del CRM y llevarnos los datos. ¿Cómo va?
  contexts:
    - Admins can export contacts and deals as CSV and attachments as a ZIP. Call recordings cannot be exported. The download link lasts 72 hours.
    - After cancellation the account is read-only for 60 days, during which exports still work. All data is then erased.
  answer: |
    Un administrador puede descargar los contactos y las oportunidades en CSV y los adjuntos en un ZIP, [[pero no||junto con||contradicted negation]] las grabaciones de llamadas. El enlace de descarga vence a los tres días. Tras la baja tendrán [[sesenta||noventa||contradicted number]] días de solo lectura, en los que [[aún podrán exportar||ya no podrán exportar||contradicted condition]], y después se borrará todo.
- query: Los mensajes de mi cola se procesan dos veces. Cada trabajo tarda como 50 segundos.
  contexts:
    - A message becomes visible again if it is not acknowledged within `visibility_timeout` (default 30 seconds, maximum 12 hours). Long jobs can call `extend()`.
    - Delivery is at least once, so handlers should be idempotent. After five failed attempts a message moves to the dead-letter queue.
  answer: |
    Sus trabajos duran más que el plazo de confirmación, que por defecto es de [[medio minuto||doce segundos||contradicted number]], y por eso el mensaje reaparece. Suba `visibility_timeout` por encima de esos 50 segundos o llame a `extend()` durante el proceso. [[Aun así puede haber duplicados, de modo que el código debe tolerarlos||Con eso queda garantizado que cada mensaje se entrega una sola vez||contradicted other]].
