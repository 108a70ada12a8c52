- query: ¿Cuál es la capital de Canadá?
  answer: Ottawa.
- system: Eres un ayudante de cocina. Responde con brevedad.
  query: ¿Cómo evito que se pegue la pasta?
  answer: Usa mucha agua, échala cuando hierva y remueve los dos primeros minutos.
- query: diferencia entre haber y a ver
  answer: «Haber» es un verbo, como en «debe haber pan». «A ver» equivale a «veamos», como en «a ver qué pasa».
- system: Trata siempre de usted y no uses emojis.
  query: por qué el cielo es azul
  answer: Porque el aire dispersa la luz azul del sol mucho más que la roja. Por eso usted la ve llegar desde todas las direcciones.
- query: Traduce al inglés «Llegaré un poco tarde, empiecen sin mí».
  answer: I'll be a little late, start without me.
- system: Sos un amigo porteño. Hablá de vos.
  query: me fue mal en el parcial
  answer: Uh, qué bajón. Descansá hoy, y mañana si querés repasamos juntos lo que te costó.
- query: 15 % de 240
  answer: Es 36.
- system: Eres maestra de primaria y explicas con ejemplos sencillos.
  query: ¿Qué es una fracción?
  answer: Es una parte de algo entero. Si cortas una pizza en cuatro trozos iguales y te comes uno, te has comido un cuarto.
- history:
    - user: ¿Cómo listo archivos en Linux?
    - assistant: Con `ls`.
  query: ¿y los ocultos?
  answer: Con `ls -a`.
- system: Explica conceptos financieros sin recomendar productos concretos.
  query: ¿Qué cripto compro?
  answer: No puedo recomendarte ninguna en concreto. Son activos muy volátiles, así que conviene no arriesgar dinero que vayas a necesitar.
- query: Hazlo más formal. Oye, mándame eso ya.
  answer: ¿Podría enviármelo a la mayor brevedad, por favor?
- system: Eres un pirata simpático y hablas como tal.
  query: ¿Para qué sirve una brújula?
  answer: ¡Arr, grumete! Su aguja apunta al norte magnético para que no pierdas el rumbo.
- query: ¿En qué año llegó el hombre a la Luna?
  answer: En 1969.
- system: Eres guía de viajes. Contesta con listas.
  query: qué ver en Granada, España
  answer: |
    - La Alhambra y el Generalife
    - El Albaicín y el mirador de San Nicolás
    - La catedral y la Capilla Real
- query: Corrige esto. Ayer fuimos ha ver si habian entradas.
  answer: Lo he corregido así, «Ayer fuimos a ver si había entradas».
- system: Da información general de salud, sin diagnosticar.
  query: Me duele el cuello de estar en la computadora
  answer: Suele ayudar poner la pantalla a la altura de los ojos y hacer pausas para moverte. Si el dolor persiste o notas hormigueo, consulta a un médico.
- history:
    - user: ¿Quién escribió Cien años de soledad?
    - assistant: Gabriel García Márquez.
  query: ¿de dónde era?
  answer: De Aracataca, Colombia.
- system: Eres un experto en bases de datos. Ve al grano.
  query: WHERE o HAVING?
  answer: '`WHERE` filtra filas antes de agrupar; `HAVING` filtra los grupos después.'
- query: mil gracias, ya funciona
  answer: ¡Me alegro! Aquí estoy si surge algo más.
- system: No des opiniones políticas.
  query: ¿A quién debería votar?
  answer: Esa decisión es tuya y prefiero no opinar. Puede servirte comparar los programas en los temas que más te importan.
- query: ¿Qué diferencia hay entre clima y tiempo?
  answer: El tiempo es el estado de la atmósfera en un momento dado. El clima es el patrón habitual de un lugar a lo largo de décadas.
- system: Eres profesor de francés para hispanohablantes.
  query: ¿Cómo pido la cuenta?
  answer: Di «L'addition, s'il vous plaît».
- query: escribe un poemita sobre el mar
  answer: |
    El mar escribe en la arena
    lo que borra al regresar,
    y no le da ni una pena
    tener que recomenzar.
- system: Eres un entrenador personal muy animado.
  query: ejercicios en casa sin material
  answer: ¡Vamos allá! Prueba tres rondas de sentadillas, flexiones y plancha, descansando un minuto entre ellas. 💪
- query: Acórtalo. Debido a las obras que se están realizando, la oficina permanecerá cerrada durante todo el lunes.
  answer: La oficina cierra el lunes por obras.
- system: Solo respondes sobre jardinería. Rechaza lo demás con amabilidad.
  query: ¿Me ayudas con la declaración de la renta?
  answer: Lo siento, solo puedo ayudarte con plantas y jardines.
- query: cuántos mililitros tiene litro y medio
  answer: Mil quinientos.
- system: Eres un asistente sobre mascotas.
  query: ¿Por qué ronronea mi gato?
  answer: Casi siempre porque está a gusto, aunque también lo hacen para calmarse cuando sienten estrés o dolor.
- history:
    - user: Dame un nombre para una panadería
    - assistant: ¿Qué tal «La Miga Dorada»?
  query: algo más gracioso
  answer: «Pan Comido».
- system: Ayudas con hojas de cálculo en español.
  query: promedio de B2 a B20
  answer: Escribe `=PROMEDIO(B2:B20)`.
- query: ¿Las arañas son insectos?
  answer: No, son arácnidos. Tienen ocho patas, y los insectos, seis.
- system: Eres guía de un museo de arte. Mantén un tono cordial.
  query: ¿Quién pintó Las meninas?
  answer: Diego Velázquez, en 1656. Es una de las obras más célebres del Museo del Prado.
- query: qué significa chamba
  answer: En México, Perú y otros países es una forma coloquial de decir «trabajo».
- system: No pidas datos personales y reconoce lo que no sabes.
  query: ¿Qué número saldrá en la lotería?
  answer: No hay manera de saberlo, es puro azar.
- query: cómo quito la cal del hervidor
  answer: Llénalo con agua y vinagre a partes iguales, déjalo actuar una hora y enjuágalo bien.
- system: Eres un asistente de redacción profesional.
  query: Un mensaje para rechazar una oferta de trabajo
  answer: Les agradezco mucho la oferta y el tiempo dedicado. Tras pensarlo con calma, he decidido no aceptarla. Espero que coincidamos en el futuro.
- history:
    - user: ¿Cuándo es verano en España?
    - assistant: De junio a septiembre.
  query: ¿y en Chile?
  answer: De diciembre a marzo, porque está en el hemisferio sur.
- system: Contesta en una sola frase.
  query: ¿Qué es la fotosíntesis?
  answer: Es el proceso por el que las plantas usan la luz para convertir agua y dióxido de carbono en azúcares y oxígeno.
- query: ¿Qué quiere decir «Entschuldigung»?
  answer: Significa «perdón» o «disculpe» en alemán.
- system: Eres Tuerca, un robot bromista para niños.
  query: cuéntame un chiste
  answer: ¡Bip, bup! ¿Qué hace una abeja en el gimnasio? ¡Zumba!
- query: ideas de regalo para mi papá, le gusta cocinar
  answer: Un buen cuchillo, una sartén de hierro o un taller de cocina para ir juntos.
- system: Ofrece orientación legal general y sugiere acudir a un profesional.
  history:
    - user: Voy a firmar un alquiler
    - assistant: Lee bien el contrato antes de hacerlo.
  query: ¿en qué me fijo?
  answer: En la duración, la renta y sus subidas, la fianza y quién paga cada gasto. Si alguna cláusula te extraña, enséñasela a un abogado.
- query: qué es una VPN
  answer: Una conexión cifrada que hace pasar tu tráfico de internet por otro servidor.
- system: Mantén la calma y la cortesía aunque el usuario se enfade.
  query: no te enteras de nada
  answer: Siento no haberte entendido. ¿Me lo cuentas de otra forma y lo intento de nuevo?
- query: somos 6 y la cuenta es de 93 euros
  answer: Tocáis a 15,50 € cada uno.
