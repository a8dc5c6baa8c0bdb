# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Neurolictor:
    faction: Tyranids
    points: 80
    keywords: [great devourer, infantry, neurolictor, synapse, tyranids, vanguard invader]
    toughness: 5
    save: 4+
    wounds: 7
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Piercing claws and talons]
    rules:
      Lone Operative:
        bearer: [lone operative]
      Stealth:
        bearer: [stealth]
      Psychological Saboteur:
        friendly: ['+1 to wound: own tyranids and if the target is battle-shocked within 12 inches']
        enemy: ['-1 to hit: if it is battle-shocked within 12 inches']
weapons:
  Piercing claws and talons: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 1, abilities: [precision]}
pack:
  faction_keywords: [Tyranids]
  surcharges: {from_copy: 3, later: 10}
  digests: {Feeder Tendrils: 988cd36a93, Neural Disruption: 32ff0ec73c, Psychological Saboteur: 05658ff6ca, (models): 33f18cdedd, (options): ec3d68fa7b}
