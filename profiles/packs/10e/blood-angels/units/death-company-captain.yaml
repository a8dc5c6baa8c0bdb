# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Death Company Captain:
    faction: Blood Angels
    points: 70
    keywords: [adeptus astartes, blood angels, captain, character, death company, death company captain, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Master‐crafted chainsword]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Black Rage: ['reroll hits: melee']
      Death Vision of Sanguinius: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6 when slain: non-if the attacker has the warlord', 'D3 mortal wounds on 1 or 3 on 2-3 or D3+3 on 4+ when slain: if the attacker has the warlord']
    options:
    - replace: [Master‐crafted chainsword]
      with:
      - [Power fist]
      - [Relic weapon]
    - replace: [Heavy Bolt Pistol]
      with:
      - [Inferno pistol]
    can_lead: [Death Company Marines, Death Company Marines with Bolt Rifles]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Inferno pistol: {range: 6, A: 1, BS: 2+, S: 8, AP: -4, D: D3, abilities: [pistol, melta 2]}
  Master‐crafted chainsword: {range: melee, A: 7, WS: 2+, S: 4, AP: -1, D: 2}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Forlorn Hero: 0d54c1f86a, Black Rage: 301829c2a8, Death Vision of Sanguinius: c5aeec68be, (models): bb5c6f7773, (options): 9ba844444b, (attachments): 0528b580f8}
