# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lion El’Jonson:
    faction: Dark Angels
    points: 315
    keywords: [adeptus astartes, character, dark angels, epic hero, imperium, lion el'jonson, monster, primarch]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 5+
    abilities: [invulnerable 3+]
    weapons: [Arma Luminis, Fealty]
    rules:
      Fights First: [fights first]
      Primarch of the First Legion (Martial Exemplar):
        at_once: 2
        unit: ['reroll hits of 1: melee and own unit adeptus astartes', 'reroll wounds of 1: melee and own unit adeptus astartes']
        friendly: ['reroll hits of 1: melee and own unit adeptus astartes', 'reroll wounds of 1: melee and own unit adeptus astartes']
      Primarch of the First Legion (No Hiding From the Watchers):
        at_once: 2
        unit: ['feel no pain 4+: mortal wounds and own unit adeptus astartes']
        friendly: ['feel no pain 4+: mortal wounds and own unit adeptus astartes']
      The Emperor’s Shield: ['-1 to be wounded: stronger']
      Dark Angels Bodyguard: ['lone operative: if friendly infantry is near']
weapons:
  Arma Luminis:
    modes:
      bolt: {range: 12, A: 4, BS: 2+, S: 4, AP: -1, D: 2, abilities: [pistol]}
      plasma: {range: 12, A: 2, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol]}
  Fealty:
    modes:
      sweep: {range: melee, A: 16, WS: 2+, S: 6, AP: -3, D: 2, abilities: [sustained hits 1]}
      strike: {range: melee, A: 8, WS: 2+, S: 12, AP: -4, D: 4, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Primarch of the First Legion: 596978e3de, The Emperor’s Shield: 13495ee653, Dark Angels Bodyguard: 63cc6e5194, Supreme Commander: 35f9af666c, (models): 1ceecaef0f, (options): aaefd2616a}
