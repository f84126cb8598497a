# A story in Spanish. `verbs` says how to type each verb, and `messages` translates all that the engine writes.
title: El faro
intro: La luz se ha apagado y se acerca un barco.
language: es

rooms:
  - name: muelle
    description: El agua negra golpea las tablas. Hay un patio al norte.
    scenery: { agua: Está helada. }
    contents: [sardina]
    exits: { north: patio }
  - name: patio
    description: La torre se alza sobre tu cabeza.
    contents: [cerillas]
    exits: { south: muelle, up: { to: torre, key: llave } }
  - { name: torre, article: la, description: Cristal por todas partes., contents: [lámpara], exits: { down: patio } }

items:
  - { name: cerillas, article: las }
  - { name: lámpara, fixed: true }
  - { name: llave }
people:
  - { name: farera, article: la, room: patio, description: Tiene hambre. }

rules:
  - { when: { talk: farera, about: la llave }, say: «Con el estómago vacío no.» }
  - { when: { give: sardina, to: farera }, do: [{ give: llave }], say: La devora entera., score: 5 }
  - { when: { verb: encender, thing: lámpara }, if: [{ carrying: cerillas }], do: [{ end: won }], say: El barco vira. }

verbs:
  - { name: encender, patterns: [enciende|encender THING], refuse: "No puedes encender {thing}." }
  - { name: move, patterns: [ve|ir al|hacia DIRECTION] }
  - { name: pickup, patterns: [coge|coger|toma THING] }
  - { name: drop, patterns: [deja|dejar THING] }
  - { name: use, patterns: [usa|usar THING] }
  - { name: unlock, patterns: [abre|abrir THING, abre|abrir THING con TARGET], refuse: "No puedes abrir {thing}." }
  - { name: examine, patterns: [examina|mira THING] }
  - { name: talk, patterns: [habla con THING, pregunta a THING por TEXT] }
  - { name: give, patterns: [da THING a TARGET] }
  - { name: look, patterns: [mira|m] }
  - { name: inventory, patterns: [inventario|i] }
  - { name: undo, patterns: [deshaz, deshaz TEXT] }
  - { name: hint, patterns: [pista] }
  - { name: help, patterns: [ayuda] }
  - { name: quit, patterns: [fin] }

messages:
  article-room: el
  article-item: la
  word-articles: el, la, los, las, un, una
  word-and: y
  word-or: o
  word-north: norte, n
  word-east: este, e
  word-south: sur, s
  word-west: oeste, o
  word-up: arriba, sube
  word-down: abajo, baja
  word-northeast: noreste
  word-southeast: sureste
  word-southwest: suroeste
  word-northwest: noroeste
  word-in: dentro
  word-out: fuera
  word-all: todo, todos, todas
  word-both: ambos, ambas
  word-except: menos, salvo
  word-then: luego
  word-it: eso
  word-him: él
  word-her: ella
  word-them: ellos, ellas
  word-me: me, mí
  word-hello: hola
  word-anything: algo
  word-door: puerta, cerradura
  word-surroundings: suelo, pared, techo
  word-floor: suelo, aquí
  word-fillers: de, del
  word-titles: sr, sra
  word-plurals: s, es
  word-numbers: uno, dos, tres, cuatro, cinco
  word-ordinals: primero, segundo, tercero
  by-author: de {word}
  moved: Llegas hasta {room}.
  picked-up: Ahora tienes {thing}.
  dropped: Dejas {thing}.
  gave: "{Target} recibe {thing}."
  unlocked: Abres el paso ({direction}) con {thing}.
  unlocked-spent: Abres el paso ({direction}) con {thing}, que se gasta.
  scored: "[Puntos {points}]"
  won: ¡Has ganado!
  lost: Has perdido.
  score: Tienes {points} puntos de {most}.
  done: Hecho.
  did-open: Abres {thing}.
  did-close: Cierras {thing}.
  did-lock: Cierras {thing} con llave.
  did-unlock: Quitas el cerrojo.
  did-put-in: Metes {thing} en {target}.
  did-put-on: Pones {thing} sobre {target}.
  did-wear: Te pones {thing}.
  did-take-off: Te quitas {thing}.
  did-switch-on: Enciendes {thing}.
  did-switch-off: Apagas {thing}.
  did-eat: Te comes {thing}.
  did-wait: Pasa el tiempo.
  came: Llega {thing}.
  left: Se va {thing}.
  lit: Ya puedes ver.
  dark: Está demasiado oscuro.
  is: "{Thing}: {word}."
  already: "{Thing}: ya {word}."
  holds-in: "En {thing}: {list}."
  holds-on: "Sobre {thing}: {list}."
  state-open: abierto
  state-closed: cerrado
  state-locked: con llave
  state-unlocked: sin llave
  state-on: encendido
  state-off: apagado
  state-worn: puesto
  hands-full: No puedes llevar más.
  in-itself: Nada cabe dentro de sí mismo.
  not-in: "{Thing} no está ahí."
  game-over: La partida ha terminado.
  no-exit: No puedes ir por ahí.
  way-locked: El paso ({direction}) está cerrado con llave.
  not-locked: Por ahí no hay nada cerrado.
  no-key: No llevas nada que lo abra.
  which-exit: "¿Qué paso quieres abrir: {list}?"
  not-here: Eso no está aquí.
  not-carried: No llevas eso.
  no-person: Esa persona no está aquí.
  not-a-person: "{Thing} no responde."
  fixed: No puedes llevarte {thing}.
  no-use: Aquí no puedes usar {thing}.
  no-examine: No ves nada especial en {thing}.
  no-talk: "{Thing} te mira y espera."
  no-topic: "{Thing} no sabe nada de eso."
  no-give: "{Target} no quiere {thing}."
  look: Estás en {room}.
  contents: "Aquí hay:"
  contents-none: Nada
  seen: "Ves: {list}."
  inventory: "Llevas:"
  inventory-none: nada.
  person-here: "{list} está aquí."
  people-here: "{list} están aquí."
  person-following: "{list} va contigo."
  people-following: "{list} van contigo."
  exits: "Salidas: {list}."
  exits-none: ninguna
  table-name: "Lugar:"
  table-way: "Al {direction}:"
  table-up: "Arriba:"
  table-down: "Abajo:"
  table-in: "Dentro:"
  table-out: "Fuera:"
  table-contents: "Contenido:"
  unknown-command: No conozco esa orden.
  did-you-mean: ¿Querías decir «{word}»?
  too-long: Esa línea pasa de 10 000 caracteres.
  partly: Solo he entendido hasta «{command}».
  absent: Aquí no hay {word}.
  absent-examine: No ves nada parecido.
  absent-lock: No ves nada parecido que abrir.
  absent-exception: Aquí no hay {word} que dejar.
  no-pronoun: No sé a qué se refiere «{word}».
  too-few: No hay tantos.
  just-one: Eso se hace con una sola cosa.
  none-pickup: No hay nada que coger.
  none-from: Ahí no hay nada que coger.
  none-drop: No llevas nada que dejar.
  none: No tienes con qué.
  unimportant: Está ahí, pero no importa.
  examine-me: Estás como siempre.
  not-me: No te serviría de nada.
  which: "¿Cuál: {list}?"
  what: ¿{Command} qué?
  where: ¿Adónde?
  topics: "{Thing} puede hablarte de: {list}."
  wrong-key: Con eso no se abre.
  way-open: Ya está abierto.
  way-clear: El paso ({direction}) está libre.
  way-stays: Se queda como está.
  first-taking: (primero coges {thing}, que estaba en {target})
  no-use-on: No puedes usar {thing} con eso.
  cannot: Con {thing} no se puede.
  no-verb: No pasa nada.
  no-room: No has visto ese lugar.
  which-room: "Di cuál: {list}."
  already-there: Ya estás en {room}.
  no-route: No sabes llegar hasta {room}.
  no-back: Aún no vienes de ningún sitio.
  rooms-seen: "Lugares vistos:"
  no-score: Aquí no hay puntos.
  quitting: Hasta pronto.
  noted: Anotado.
  word-transcript: transcripción, transcripcion
  no-again: No hay nada que repetir.
  no-oops: No hay nada que corregir.
  no-undo: No hay nada que deshacer.
  no-redo: No hay nada que rehacer.
  undo-one: Deshecho. Estás en {room}.
  undo-many: Deshechas {count} jugadas. Estás en {room}.
  redo-one: Rehecho. Estás en {room}.
  redo-many: Rehechas {count} jugadas. Estás en {room}.
  restarted: Vuelves al principio.
  no-memory: Aquí no se puede.
  verbose: Verás cada lugar al llegar.
  brief: Verás cada lugar al mirar.
  about: Este juego no tiene título.
  prompt: ¿Qué haces?
  ended: Escribe «deshaz» para volver atrás, o «fin».
  hint-next: "Prueba: {command}"
  hint-won: Ya has ganado.
  hint-no-goal: Aquí no hay meta.
  hint-unknown: No encuentro ninguna pista.
  hint-unwinnable: Este juego no se puede ganar.
  hint-lost: Ya no se puede ganar.
  hint-undo-one: Ya no se puede ganar. Escribe «deshaz».
  hint-undo-many: Ya no se puede ganar. Escribe «deshaz {count}».
  help-basic: Escribe «ayuda».
  help-others: "Otros verbos: {list}."
  help-end: Une varias órdenes con «.» o «luego».
  help-move: "norte, arriba (n): ir por ahí"
  help-pickup: "coge <cosa>: cogerla"
  help-drop: "deja <cosa>: dejarla"
  help-use: "usa <cosa>: usarla"
  help-unlock: "abre <paso>: abrirlo con su llave"
  help-examine: "examina <cosa>: mirarla de cerca"
  help-talk: "habla con <alguien>: saludar; luego, pregunta a <alguien> por <tema>"
  help-give: "da <cosa> a <alguien>: entregarla"
  help-look: "mira (m): describir el lugar"
  help-inventory: "inventario (i): ver lo que llevas"
  help-undo: "deshaz: volver atrás"
  help-hint: "pista: pedir una pista"
  help-help: "ayuda: ver esta lista"
  help-quit: "fin: salir"
