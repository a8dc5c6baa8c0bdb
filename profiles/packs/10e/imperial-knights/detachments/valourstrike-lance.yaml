# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Bold Gallantry: ['assault: ranged and own imperial knights and advanced']
  Thunderstomp:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['attacks 8: melee and weapon armoured feet', 'attacks 12: melee and weapon titanic feet', '+1 ap: melee and weapon armoured feet/weapon titanic feet']
  Run Them Through!:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['lance: melee']
  Vow of Retribution:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['lethal hits: ranged']
  Rotate Ion Shields:
    source: stratagem
    cp: 1
    for: imperial knights
    turn: opponents
    unit: ['invulnerable 4+: ranged']
pack:
  name: Valourstrike Lance
  enhancements:
    Bearer of the Iron Chalice:
      points: 20
      for: imperial knights
      rules:
        Bearer of the Iron Chalice:
          friendly: ['regain D3 wounds: own imperial knights']
    Bearer of the Evanescent Ion:
      points: 15
      for: imperial knights
      rules:
        Bearer of the Evanescent Ion:
          friendly: ['stealth: own imperial knights']
    Bearer of the Judicant’s Helm:
      points: 25
      for: imperial knights
      rules:
        Bearer of the Judicant's Helm:
          friendly: ['ignores cover: ranged and own imperial knights']
    Bearer of the Lancer’s Sigil:
      points: 25
      for: imperial knights
      rules:
        Bearer of the Lancer's Sigil:
          friendly: ['reroll charge: own imperial knights']
  digests: {Bold Gallantry: 7096a86f11, Thunderstomp: 497029ef28, Full Tilt: 3e2ce07c6f, Run Them Through!: fc9c0f1afa, Vow of Retribution: cb980c31d1, Tactical Foil: 6d80ead27f, Rotate Ion Shields: cb33a126ce, Bearer of the Iron Chalice: 8f65ddeef5, Bearer of the Evanescent Ion: 6eef677bc9, Bearer of the Judicant’s Helm: 97cb73cac1, Bearer of the Lancer’s Sigil: beba4588c8}
