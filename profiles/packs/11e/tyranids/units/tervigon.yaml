# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tervigon:
    faction: Tyranids
    points: 150
    keywords: [character, great devourer, monster, psyker, synapse, tervigon, tyranids]
    toughness: 11
    save: 2+
    wounds: 16
    leadership: 7+
    weapons: [Massive scything talons, Stinger salvoes]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Brood Progenitor:
        unit: ['lethal hits: ranged and own unit termagants']
        friendly: ['lethal hits: ranged and own unit termagants']
      Damaged: [damaged 5]
      Spawn Termagants:
        friendly: ['revive D3+3 models: own unit termagants']
    options:
    - replace: [Massive scything talons]
      with:
      - [Massive crushing claws]
weapons:
  Massive crushing claws: {range: melee, A: 4, WS: 4+, S: 12, AP: -3, D: D6+1}
  Massive scything talons:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 7, AP: -1, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 9, AP: -2, D: D6}
  Stinger salvoes: {range: 24, A: 8, BS: 3+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Tyranids]
  digests: {Spawn Termagants: 0b090b2c0b, Brood Progenitor: 5c7ed67340, Damaged: bd4c4f4b01, (models): 6dad63f45d, (options): a7046eeef0}
