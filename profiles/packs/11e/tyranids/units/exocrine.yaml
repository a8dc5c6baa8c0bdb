# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Exocrine:
    faction: Tyranids
    points: 135
    keywords: [exocrine, great devourer, monster, tyranids]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 8+
    weapons: [Powerful limbs, Bio-plasmic cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Symbiotic Targeting:
        friendly: ['reroll hits of 1: ranged and own tyranids and if the target is marked']
      Damaged:
        bearer: [damaged 5]
weapons:
  Bio-plasmic cannon: {range: 36, A: D6+3, BS: 3+, S: 9, AP: -3, D: 3, abilities: [blast, heavy]}
  Powerful limbs: {range: melee, A: 3, WS: 3+, S: 7, AP: 0, D: 2}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 3, later: 10}
  digests: {Symbiotic Targeting: 1fa4c4744f, Damaged: bd4c4f4b01, (models): 8e53ef84b2, (options): 8c2c62ad77}
