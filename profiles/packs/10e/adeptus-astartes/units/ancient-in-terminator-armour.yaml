# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ancient in Terminator Armour:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, ancient, ancient in terminator armour, character, imperium, infantry, terminator]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Power fist]
    rules:
      Keep the Banner High:
        leading: ['+1 to hit: own below full', '+1 to wound: own below half']
    options:
    - replace: [Storm bolter, Power fist]
      with:
      - [Twin lightning claws]
      - {weapons: [Thunder hammer], rules: {Terminator Storm Shield: {source: wargear, bearer: [wounds 6]}}}
    - replace: [Power fist]
      with:
      - [Chainfist]
      - [Close combat weapon]
      - [Power weapon]
      - [Thunder hammer]
    can_lead: [Terminator Squad, Terminator Assault Squad, Deathwing Terminator Squad, Deathwing Knights, Deathwatch Terminator Squad]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
    - {keywords: [lieutenant]}
weapons:
  Chainfist: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 2, abilities: [anti-vehicle 3+]}
  Close combat weapon: {range: melee, A: 5, WS: 2+, S: 4, AP: 0, D: 1}
  Power fist: {range: melee, A: 4, WS: 2+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Thunder hammer: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
  Twin lightning claws: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Terminator Storm Shield: {rules: {Terminator Storm Shield: {bearer: [wounds 6]}}}
  digests: {Astartes Banner: c178424df2, Keep the Banner High: 50d61b2d6e, Terminator Storm Shield: d9ef99f7e1, (models): e6e60ebd3f, (options): 644a45a020, (attachments): 1ffbe8c88b}
