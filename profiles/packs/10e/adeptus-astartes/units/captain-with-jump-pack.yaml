# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Captain with Jump Pack:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, captain, captain with jump pack, character, fly, grenades, imperium, infantry, jump pack, tacticus]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Astartes chainsword]
    rules:
      Angel’s Wrath:
        leading: ['+1 strength: melee and charged']
    options:
    - replace: [Heavy Bolt Pistol, Astartes chainsword]
      with:
      - {weapons: [Thunder hammer], rules: {Relic Shield: {source: wargear, bearer: [wounds 6]}}}
    - replace: [Astartes chainsword]
      with:
      - [Power fist]
      - [Relic weapon]
    - replace: [Heavy Bolt Pistol]
      with:
      - [Plasma pistol]
      - [Hand flamer]
    - replace: [Heavy Bolt Pistol, Astartes chainsword]
      with:
      - {weapons: [Heavy Bolt Pistol, Astartes chainsword], rules: {Relic Shield: {source: wargear, bearer: [wounds 6]}}}
    can_lead: [Assault Intercessors with Jump Packs, Vanguard Veteran Squad with Jump Packs, Sanguinary Guard, Talonstrike Kill Team]
weapons:
  Astartes chainsword: {range: melee, A: 7, WS: 2+, S: 4, AP: -1, D: 1}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
  Thunder hammer: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Relic Shield: {rules: {Relic Shield: {bearer: [wounds 6]}}}
  digests: {Angel’s Wrath: aeb60f8b9d, Rites of Battle: e2751fe333, Relic Shield: d9ef99f7e1, (models): 8f96f192ef, (options): 728f0e0eac, (attachments): c44cd7a359}
