# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Norn Assimilator:
    faction: Tyranids
    points: 250
    keywords: [great devourer, harvester, monster, norn assimilator, synapse, tyranids]
    toughness: 11
    save: 2+
    wounds: 16
    leadership: 7+
    weapons: [Toxinjector Harpoon, Monstrous scything talons]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Singular Purpose (Reroll hits):
        bearer: ['reroll hits: if the target is marked', 'reroll wounds: if the target is marked']
      Singular Purpose (Feel no pain 5+):
        bearer: ['feel no pain 5+: if it is on an objective']
      Harpoon Barbs: ['D6 mortal wounds on 2+: if the target falls back from it']
      Damaged:
        bearer: [damaged 5]
      Harpooned: ['+2 to charge: monster/vehicle and if its harpoon hit the target']
weapons:
  Monstrous scything talons: {range: melee, A: 6, WS: 2+, S: 9, AP: -2, D: 3}
  Toxinjector Harpoon:
    modes:
      ranged: {range: 12, A: 2, BS: 2+, S: 12, AP: -3, D: D6+1}
      melee: {range: melee, A: 4, WS: 2+, S: 12, AP: -3, D: D6+1, abilities: [extra attacks]}
pack:
  faction_keywords: [Tyranids]
  surcharges: {from_copy: 2, later: 20}
  digests: {(models): c033d2f53b, (options): e26a95d1af}
