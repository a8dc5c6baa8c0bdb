# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Abominant:
    faction: Chaos Knights
    points: 350
    keywords: [abhorrent, chaos, chaos knights, character, knight abominant, psyker, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Volkite combustor, Diabolus heavy stubber, Balemace, Electroscourge]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Warp Storms:
        unit: ['D3 psychic mortal wounds on 3+: within 9 and if used']
      Damaged: [damaged 9]
weapons:
  Balemace: {range: melee, A: 3, WS: 3+, S: 8, AP: -1, D: 2, abilities: [extra attacks]}
  Diabolus heavy stubber: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
  Electroscourge: {range: melee, A: 9, WS: 3+, S: 10, AP: -2, D: 3, abilities: [sustained hits 1]}
  Volkite combustor: {range: 30, A: 12, BS: 3+, S: 12, AP: 0, D: 3, abilities: [ignores cover, devastating wounds]}
pack:
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 3, later: 20}
  digests: {Vortex Terrors: 7086f66313, Warp Storms: 6b9978025f, Damaged: 3b0c0c5ddf, (models): 932b5f6fa2, (options): 8ddaaaad76}
