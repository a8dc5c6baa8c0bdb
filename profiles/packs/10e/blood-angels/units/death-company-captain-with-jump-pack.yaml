# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Death Company Captain with Jump Pack:
    faction: Blood Angels
    points: 75
    keywords: [adeptus astartes, blood angels, captain, character, death company, death company captain with jump pack, fly, grenades, imperium, infantry, jump pack, tacticus]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Astartes chainsword]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Lost to Fury:
        leading: ['sustained hits 1: melee']
      Black Rage: ['reroll hits: melee']
      Death Vision of Sanguinius: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6 when slain: non-if the attacker has the warlord', 'D3 mortal wounds on 1 or 3 on 2-3 or D3+3 on 4+ when slain: if the attacker has the warlord']
    options:
    - replace: [Astartes chainsword]
      with:
      - [Power fist]
      - [Relic weapon]
    - replace: [Heavy Bolt Pistol]
      with:
      - [Plasma pistol]
      - [Hand flamer]
    can_lead: [Death Company Marines with Jump Packs]
weapons:
  Astartes chainsword: {range: melee, A: 7, WS: 2+, S: 4, AP: -1, D: 1}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  wargear:
    Master-crafted chainsword: {}
  digests: {Lost to Fury: 1bd217a390, Black Rage: 301829c2a8, Death Vision of Sanguinius: c5aeec68be, (models): ced2a35cb9, (options): 1ca4428730, (attachments): 57959feb0f}
