# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Screamer-Killer:
    faction: Tyranids
    points: 125
    keywords: [great devourer, monster, screamer killer, tyranids]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 8+
    weapons: [Bio-plasmic scream, Screamer-Killer talons]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
weapons:
  Bio-plasmic scream: {range: 18, A: D6+3, BS: 4+, S: 8, AP: -2, D: 1, abilities: [assault, blast]}
  Screamer-Killer talons: {range: melee, A: 10, WS: 3+, S: 10, AP: -2, D: 3}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 3, later: 10}
  digests: {Death Scream: c70e616e7f, (models): 64245960e1, (options): d1f74bbe76}
