# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chaplain in Terminator Armour:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, chaplain, chaplain in terminator armour, character, imperium, infantry, terminator]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Crozius arcanum]
    rules:
      Litany of Hate:
        leading: ['+1 to wound: melee']
      Recitation of Faith:
        leading: ['feel no pain 4+: mortal wounds']
    options:
    - replace: [Storm bolter]
      with:
      - {rules: {Relic Shield: {source: wargear, bearer: [wounds 6]}}}
    can_lead: [Terminator Assault Squad, Terminator Squad, Deathwing Terminator Squad, Deathwing Knights, Deathwatch Terminator Squad]
weapons:
  Crozius arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Relic Shield: {rules: {Relic Shield: {bearer: [wounds 6]}}}
  digests: {Litany of Hate: ec43c4a054, Recitation of Faith: '9933451567', Relic Shield: d9ef99f7e1, (models): 55d77873ee, (options): 3572dbb6b7, (attachments): 62f2e1e93b}
