# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Painboss:
    faction: Orks
    points: 70
    keywords: [beast snagga, character, infantry, orks, painboss]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 7+
    weapons: [Beast Snagga klaw]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Dok’s Toolz:
        leading: [feel no pain 5+]
      Sawbonez:
        friendly: ['regain 3 wounds: own beast snagga and own character']
    options:
    - with:
      - {rules: {Grot Orderly: {source: wargear, leading: ['revive D3 models: if used']}}}
    can_lead: [Beast Snagga Boyz]
weapons:
  Beast Snagga klaw: {range: melee, A: 3, WS: 4+, S: 9, AP: -2, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+]}
pack:
  faction_keywords: [Orks]
  wargear:
    Grot Orderly: {rules: {Grot Orderly: {leading: ['revive D3 models: if used']}}}
  digests: {Dok’s Toolz: d11d0fd88b, Sawbonez: 98385e3773, Grot Orderly: c22921c112, (models): 210b7df4b8, (options): c548ff3d6c, (attachments): 18b9c9e049}
