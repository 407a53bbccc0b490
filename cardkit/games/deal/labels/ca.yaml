kind-property: Propietat
kinds-property: Propietats
kind-wild: Comodí
kinds-wild: Comodins
kind-action: Acció
kinds-action: Accions
kind-rent: Lloguer
kinds-rent: Lloguers
kind-money: Diners
kinds-money: Diners
kind-quick-rules: Ajuda
kinds-quick-rules: Regles ràpides

# On the cards
rent: Lloguer
cards-held: Cartes
complete: Complet
complete-set: Grup complet
any-colour: Qualsevol color
target-all: Paga tothom
target-one: Paga un rival

# In the rulebook's figures
players: "De {game.fewest_players} a {rules.players_per_pack} jugadors"
age: "{rules.min_age|plural # any/# anys} o més"
card-total: "{deck.total|plural # carta/# cartes}"
bank: La teva banca
bank-note: Diners i accions, per pagar
collection: La teva col·lecció
collection-note: Propietats i comodins, per colors
hand: La teva mà
hand-note: Només la veus tu
draw-pile: Pila de robar
draw-pile-note: De cara avall
played-pile: Pila de joc
played-pile-note: Accions ja jugades

# Each setting's values: SETTING-VALUE for the rulebook, SETTING-VALUE-short for the cards
packs-auto: >-
  Amb una sola baralla fareu curt. Barregeu-ne una per cada {rules.players_per_pack} jugadors o fracció.
packs-number: "Sigueu els que sigueu, es juga amb {rules.packs|plural # baralla/# baralles barrejades}."
buildings-everywhere: Es pot construir en qualsevol color.
buildings-restricted: No es pot construir a {game.without_buildings|list ni a}.
discard-draw_pile: posa les que sobrin sota la pila de robar, de cara avall
discard-draw_pile-short: posa la resta sota la pila de robar
discard-play_pile: deixa les que sobrin a la pila de joc
discard-play_pile-short: deixa la resta a la pila de joc
refusal_uses_play-false: No. La pots fer servir encara que ja no et quedin jugades.
refusal_uses_play-false-short: No gasta cap jugada.
refusal_uses_play-true: En el teu torn, sí, i sense jugades no la pots fer servir. En el torn d’un rival, no.
refusal_uses_play-true-short: En el teu torn gasta una jugada.
refusal_protects-player: Només se’n salva qui la juga. Els altres paguen.
refusal_protects-all: El cobrament queda anul·lat per a tothom.
refusal_cancels-charge: Anul·la tot el cobrament, no només l’augment.
refusal_cancels-doubling: Anul·la tot l’augment, però el lloguer normal s’ha de pagar.
doubles_stack-true: Sí. Cadascuna torna a multiplicar el lloguer per {game.multiply_rent.effect.factor} i gasta una jugada.
doubles_stack-false: No. Cada lloguer n’admet una com a màxim.
double_any_colour-false: No. Només acompanya els lloguers de colors concrets.
double_any_colour-false-short: un lloguer que no sigui multicolor
double_any_colour-true: Sí. Pot acompanyar qualsevol carta de lloguer.
double_any_colour-true-short: qualsevol carta de lloguer
loose_buildings-idle: >-
  S’esperen a la col·lecció de qui els té, sense sumar lloguer, fins que els passi a un grup complet.
  Passa el mateix amb un hotel que perd la casa. Serveixen per pagar i ningú no els pot prendre.
loose_buildings-bank: >-
  Van a la banca de qui els té i a partir d’aleshores són diners. Passa el mateix amb un hotel que
  perd la casa.
set_needs-coloured_card: Almenys una carta que no sigui un comodí multicolor.
set_needs-coloured_card-short: Tots sols, els comodins multicolors no donen lloguer ni completen cap grup.
set_needs-property: Almenys una propietat de debò. Amb comodins no n’hi ha prou.
set_needs-property-short: Tots sols, els comodins no donen lloguer ni completen cap grup.
set_needs-nothing: Res d’especial. Pot estar fet només de comodins, de qualsevol mena.
set_needs-nothing-short: Un grup pot estar fet només de comodins.
swap_from_complete_set-false: No. Cap de les dues cartes no pot sortir d’un grup complet.
swap_from_complete_set-false-short: Cap de les dues no pot ser d’un grup complet.
swap_from_complete_set-true: Sí. La teva pot sortir d’un grup complet; la del rival, no.
swap_from_complete_set-true-short: La seva no pot ser d’un grup complet.
target-all-pays: Cada rival et paga
target-one-pays: El rival que triïs et paga

# In play. An offer's steps are parted by " > ".
play-draw-pile: Pila de robar
play-played-pile: Pila de joc
play-hand: La teva mà
play-rent: "lloguer {amount|money}"
play-bank: Banca
play-idle: Sense grup
play-standing: "{sets} {goal|plural d’# grup/de # grups} · {size|plural # carta/# cartes} a la mà"
play-ask-turn: "Et {plays|plural queda # jugada/queden # jugades}. Què fas?"
play-ask-end: No et queden jugades.
play-ask-pay: "Deus {amount|money} a {owner}. Amb què pagues?"
play-ask-place: "Reps {card}. A quin color va?"
play-ask-answer: "{action} Què respons?"
play-ask-counter: "{rival} t’ha anul·lat la jugada. Què respons?"
play-ask-discard: "Et {extra|plural sobra # carta/sobren # cartes}. Quina descartes?"
play-offer-bank-only: "{card}"
play-offer-lay-only: "{card}"
play-offer-bank: "{card} > Ingressa-la a la banca, per {value|money}"
play-offer-lay: "{card} > Posa’l com a {colour}"
play-offer-build: "{card} > Construeix al grup {colour}"
play-offer-draw: "{card} > Roba {amount|plural # carta/# cartes}"
play-offer-charge-all: "{card} > Cobra {amount|money} a cada rival"
play-offer-charge-one: "{card} > Cobra {amount|money} a {rival}"
play-offer-rent-all: "{card} > Cobra {amount|money} pel grup {colour}{doubles}"
play-offer-rent-one: "{card} > Cobra {amount|money} pel grup {colour}{doubles} > A {rival}"
play-offer-take: "{card} > Pren una carta a {rival} > Emporta’t {theirs}"
play-offer-swap: "{card} > Canvia una carta amb {rival} > Emporta’t {theirs} > Dona-li {mine}"
play-offer-take_set: "{card} > Pren el grup {colour} a {rival}"
play-offer-move: "Mou un comodí o un edifici > {mine} > Passa’l al grup {colour}"
play-offer-end: Acaba el torn
play-offer-discard: "{card}"
play-offer-accept: Accepta
play-offer-refuse: "{card}"
play-offer-pay: "{card} · de la teva banca"
play-offer-give: "{mine} · de la teva col·lecció"
play-offer-place: "Com a {colour}"
play-tell-bank: "{player} ingressa «{card}» a la banca."
play-tell-lay: "{player} posa «{card}» al grup {colour}."
play-tell-build: "{player} construeix «{card}» al grup {colour}."
play-tell-draw: "{player} juga «{card}» i roba {amount|plural # carta/# cartes}."
play-tell-charge-all: "{player} juga «{card}» i demana {amount|money} a cada rival."
play-tell-charge-one: "{player} juga «{card}» i demana {amount|money} a {rival}."
play-tell-rent-all: "{player} juga «{card}{doubles}» i demana {amount|money} a cada rival pel grup {colour}."
play-tell-rent-one: "{player} juga «{card}{doubles}» i demana {amount|money} a {rival} pel grup {colour}."
play-tell-take: "{player} juga «{card}» per prendre «{theirs}» a {rival}."
play-tell-swap: "{player} juga «{card}» per donar «{mine}» a {rival} i emportar-se «{theirs}»."
play-tell-take_set: "{player} juga «{card}» per prendre el grup {colour} a {rival}."
play-tell-move: "{player} passa «{card}» al grup {colour}."
play-tell-end: "{player} acaba el torn."
play-tell-discard: "{player} descarta una carta."
play-tell-accept: "{player} ho accepta."
play-tell-accept-refusal: "{player} no hi insisteix."
play-tell-refuse: "{player} respon amb «{card}»."
play-tell-pay: "{player} paga a {owner} amb «{card}»."
play-tell-give: "{player} dona «{card}» a {owner}."
play-tell-place: "{player} posa «{card}» al grup {colour}."
