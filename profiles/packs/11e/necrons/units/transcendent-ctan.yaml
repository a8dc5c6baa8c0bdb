# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Transcendent C’tan:
    faction: Necrons
    points: 340
    keywords: [character, fly, monster, necrons, transcendent c'tan]
    toughness: 11
    save: 3+
    wounds: 16
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Seismic assault, Crackling tendrils]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Feel No Pain 5+: [feel no pain 5+]
      Necrodermis: ['-1 damage taken: allocated']
weapons:
  Crackling tendrils: {range: melee, A: 8, WS: 2+, S: 10, AP: -3, D: D6, abilities: [sustained hits 1]}
  Seismic assault: {range: 12, A: 6, BS: 2+, S: 8, AP: -2, D: 2, abilities: [assault, sustained hits 1]}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 2, later: 20}
  digests: {Transdimensional Displacement: 76dcf4fc33, Necrodermis: 29e2f17b1b, C’tan Shard: 075c8d6b44, Enslaved Star God: 5c0bbe92ff, (models): c1b0408db3, (options): fa39844cb6}
