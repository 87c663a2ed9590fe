animal-1 = Pollito
animal-1-temperament = Pollito es diminuto y todo le emociona
animal-1-greeting = ¡Pío! ¡Acabo de aprender!
animal-1-captures =
    ¡Pío! ¿He sido yo?
    ¡Uy, cómo brillan!
animal-1-is-captured =
    ¡Hala! ¿Adónde han ido?
    ¡Cuánto sabes!
animal-1-own-chain = ¿Otra vez yo? ¡Yupi!
animal-1-their-chain = ¡Otra y otra! ¡Pío!
animal-1-near-miss = ¡Oh! ¡Se han escapado!
animal-1-comeback = ¡Me has pasado volando!
animal-1-wins = ¿Gané? ¡Gané! ¡Pío!
animal-1-loses =
    ¡Has ganado! ¡Hurra!
    ¡Qué divertido! ¿Otra?

animal-2 = Conejo
animal-2-temperament = Conejo es alegre y está de tu parte
animal-2-greeting = ¡Hola! ¡Vamos a saltar!
animal-2-captures =
    ¡Hop! Esas son mías.
    ¡A mi madriguera!
animal-2-is-captured =
    ¡Bien visto!
    ¡Me tiemblan las orejas!
animal-2-own-chain = ¡Salto, salto y otro salto!
animal-2-their-chain = ¡Cuántos saltos!
animal-2-near-miss = ¡Has saltado justo a tiempo!
animal-2-comeback = ¡Me has alcanzado! ¡Muy bien!
animal-2-wins = ¡Tuve suerte! Has jugado bien.
animal-2-loses =
    ¡Lo lograste! Qué orgullo.
    ¡Bien jugado! Estoy feliz.

animal-3 = Rana
animal-3-temperament = Rana nunca deja pasar un chiste
animal-3-greeting = ¡Croac! ¡Al agua!
animal-3-captures =
    ¡Slurp! Las tengo.
    ¡Cazadas como moscas!
animal-3-is-captured =
    ¡Chof! Allá van.
    ¡Eso ha hecho olas!
animal-3-own-chain = ¡De nenúfar en nenúfar!
animal-3-their-chain = ¡Saltas como una rana!
animal-3-near-miss = ¡Qué resbalón! Fallé.
animal-3-comeback = ¡Me has saltado por encima!
animal-3-wins = ¡Hoy la charca es mía! ¿Otra?
animal-3-loses =
    ¡Menudo chapuzón has dado!
    ¡Ni una rana lo haría mejor!

animal-4 = Erizo
animal-4-temperament = Erizo es tímido y cuidadoso
animal-4-greeting = Oh, hola. Iré despacito.
animal-4-captures =
    ¿Puedo? Gracias.
    Estas me las guardo.
animal-4-is-captured =
    ¡Ay! Muy bien hecho.
    Me hago bolita un rato.
animal-4-own-chain = Vaya, ¿sigo yo?
animal-4-their-chain = ¡Me estás mareando!
animal-4-near-miss = Tú también tienes cuidado.
animal-4-comeback = ¡Me pasaste sin hacer ruido!
animal-4-wins = ¡Oh! Gané. Gracias por jugar.
animal-4-loses =
    Has ganado. Ha sido bonito.
    ¡Más fino que mis púas!

animal-5 = Gato
animal-5-temperament = Gato es dormilón y algo orgulloso
animal-5-greeting = Mm. Supongo que estoy despierto.
animal-5-captures =
    Zarpazo.
    Rrr. Ahora son mías.
animal-5-is-captured =
    Lo he hecho a propósito.
    Vaya. Eso me ha despertado.
animal-5-own-chain = Pata tras pata tras pata.
animal-5-their-chain = Mis bigotes están asombrados.
animal-5-near-miss = Se escapó el ratón.
animal-5-comeback = ¡Has caído de pie!
animal-5-wins = Rrr. Buena partida. A la siesta.
animal-5-loses =
    Ganas. Te dejo mi sitio al sol.
    Bien jugado. Casi ronroneo.

animal-6 = Panda
animal-6-temperament = Panda es tranquilo y siempre tiene hambre
animal-6-greeting = Hola. Sin prisas.
animal-6-captures =
    Mmm, un bocadito.
    ¡Crujientes! Gracias.
animal-6-is-captured =
    ¡Adiós a mi almuerzo!
    Sírvete, anda.
animal-6-own-chain = Un bocado más. Y otro.
animal-6-their-chain = ¡Qué apetito!
animal-6-near-miss = Ay, les había echado el ojo.
animal-6-comeback = ¡Creces como el bambú!
animal-6-wins = Buena partida. ¿Quieres bambú?
animal-6-loses =
    ¡Ganaste! Un abrazo de panda.
    ¡Qué partida más rica!

animal-7 = Zorro
animal-7-temperament = Zorro es astuto y encantador
animal-7-greeting = ¡Buenas! ¿Bailamos?
animal-7-captures =
    Ahora las ves…
    Un truquito de los míos.
animal-7-is-captured =
    ¡Ajá! Qué astucia.
    Ojalá se me hubiera ocurrido.
animal-7-own-chain = ¡Paso, paso y vuelta!
animal-7-their-chain = ¡Qué juego de pies!
animal-7-near-miss = ¡Me has descubierto!
animal-7-comeback = ¡Le has dado la vuelta!
animal-7-wins = Mi truco funcionó. ¡Bien peleado!
animal-7-loses =
    ¡Me has burlado! Me inclino.
    Hoy la astucia es tuya.

animal-8 = Elefante
animal-8-temperament = Elefante es amable y no olvida nada
animal-8-greeting = Te doy la bienvenida.
animal-8-captures =
    Una trompa llena para mí.
    Con suavidad.
animal-8-is-captured =
    Esa la recordaré.
    ¡Qué gran puñado!
animal-8-own-chain = Trompa con cola, seguimos.
animal-8-their-chain = ¡Qué desfile tan largo!
animal-8-near-miss = Te acordaste de ellas. Bien.
animal-8-comeback = ¡Larga marcha, y vas delante!
animal-8-wins = Gracias. Una partida para recordar.
animal-8-loses =
    Ganaste. No lo olvidaré.
    ¡Toco la trompa por ti!

animal-9 = León
animal-9-temperament = León es majestuoso y generoso
animal-9-greeting = ¡Adelante, valiente!
animal-9-captures =
    ¡La parte del león!
    Un regalo para la corona.
animal-9-is-captured =
    ¡Un golpe audaz!
    ¡Me has despeinado la melena!
animal-9-own-chain = ¡La marcha real continúa!
animal-9-their-chain = ¡Una carga magnífica!
animal-9-near-miss = ¡Una noble huida!
animal-9-comeback = ¡Tienes corazón de león!
animal-9-wins = Luchaste bien. ¡Vuelve pronto!
animal-9-loses =
    ¡La corona es tuya!
    ¡Rujo en tu honor!

animal-10 = Búho
animal-10-temperament = Búho es callado y ha leído todos los libros
animal-10-greeting = Buenas noches. Pensemos.
animal-10-captures =
    Tal como calculé.
    Con alas silenciosas.
animal-10-is-captured =
    ¡Uh! Muy instructivo.
    Debo anotar eso.
animal-10-own-chain = Una idea lleva a otra.
animal-10-their-chain = Una hermosa secuencia.
animal-10-near-miss = Sabiamente visto.
animal-10-comeback = Notable. Vas por delante.
animal-10-wins = Bella partida. Vas aprendiendo.
animal-10-loses =
    ¡Uh! Hoy me has enseñado tú.
    Una rara victoria. Guárdala.
