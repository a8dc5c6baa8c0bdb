# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tyrannofex:
    faction: Tyranids
    points: 170
    keywords: [frame, great devourer, monster, tyranids, tyrannofex]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 8+
    weapons: [Stinger salvoes, Powerful limbs, Fleshborer hive]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Resilient Organism:
        bearer: ['one attack does 0 damage: if used']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Fleshborer hive]
      with:
      - {weapons: [Rupture cannon], points: 20}
      - {weapons: [Acid spray], points: 10}
weapons:
  Acid spray: {range: 18, A: D6+6, S: 6, AP: -2, D: 2, abilities: [torrent]}
  Fleshborer hive: {range: 24, A: 20, BS: 3+, S: 5, AP: 0, D: 1, abilities: [heavy, sustained hits 1, twin-linked]}
  Powerful limbs: {range: melee, A: 4, WS: 3+, S: 8, AP: 0, D: 2}
  Rupture cannon: {range: 48, A: 2, BS: 3+, S: 18, AP: -4, D: D6+6, abilities: [heavy]}
  Stinger salvoes: {range: 24, A: 8, BS: 3+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 3, later: 10}
  digests: {Resilient Organism: 91dc934121, Damaged: bd4c4f4b01, (models): 33914f78f0, (options): 769b37c4b6}
