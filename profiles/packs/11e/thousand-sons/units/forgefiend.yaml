# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Forgefiend:
    faction: Thousand Sons
    points: 135
    keywords: [chaos, daemon, forgefiend, thousand sons, tzeentch, vehicle, walker]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Forgefiend jaws, 2x Hades autocannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Blazing Salvoes:
        enemy: [-1 to hit]
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Hades autocannon, Hades autocannon, Forgefiend jaws]
      with:
      - {weapons: [3x Ectoplasma cannon, Forgefiend claws], points: 15}
    - replace: [Hades autocannon, Hades autocannon]
      with:
      - {weapons: [2x Ectoplasma cannon], points: 10}
    - replace: [Forgefiend jaws]
      with:
      - {weapons: [Ectoplasma cannon, Forgefiend claws], points: 5}
weapons:
  Ectoplasma cannon: {range: 36, A: D3, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast]}
  Forgefiend claws: {range: melee, A: 3, WS: 3+, S: 6, AP: 0, D: 1}
  Forgefiend jaws: {range: melee, A: 5, WS: 3+, S: 7, AP: 0, D: 2}
  Hades autocannon: {range: 36, A: 6, BS: 3+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  surcharges: {from_copy: 3, later: 10}
  digests: {Blazing Salvoes: c3b38e113e, Damaged: e89ea3e0d8, (models): 05b0638a86, (options): c986ebb58c}
