# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lion El’Jonson:
    faction: Dark Angels
    points: 415
    keywords: [adeptus astartes, character, dark angels, epic hero, imperium, lion el'jonson, mobile, monster, primarch]
    toughness: 10
    save: 2+
    wounds: 16
    leadership: 5+
    models:
    - name: Lion El'Jonson
      abilities: [invulnerable 3+]
      weapons: [Arma Luminis, Fealty]
    rules:
      Fights First: [fights first]
      The Emperor's Shield:
        unit: ['-1 to be wounded: stronger']
      The Watchers:
        unit: ['feel no pain 4+: psychic/mortal wounds']
      Primarch of the First Legion (Martial Exemplar):
        at_once: 2
        unit: ['reroll hits of 1: melee and own unit dark angels', 'reroll wounds of 1: melee and own unit dark angels']
        friendly: ['reroll hits of 1: melee and own unit dark angels', 'reroll wounds of 1: melee and own unit dark angels']
      Primarch of the First Legion (No Hiding from the Watchers):
        at_once: 2
        friendly: ['feel no pain 5+: psychic/mortal wounds and own unit dark angels']
      Dark Angels Bodyguard: ['lone operative: if friendly infantry is near']
weapons:
  Arma Luminis:
    modes:
      bolt: {range: 18, A: 4, BS: 2+, S: 6, AP: -2, D: 2, abilities: [pistol]}
      plasma: {range: 18, A: 2, BS: 2+, S: 10, AP: -3, D: 3, abilities: [pistol]}
  Fealty:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 6, AP: -3, D: 2, abilities: [cleave 2, sustained hits 1]}
      strike: {range: melee, A: 8, WS: 2+, S: 12, AP: -4, D: 4, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
