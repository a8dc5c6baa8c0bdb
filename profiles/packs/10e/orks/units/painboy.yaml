# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Painboy:
    faction: Orks
    points: 80
    keywords: [character, infantry, orks, painboy]
    toughness: 5
    save: 5+
    wounds: 3
    leadership: 7+
    weapons: [Power klaw, Urty syringe]
    rules:
      Dok’s Toolz:
        leading: [feel no pain 5+]
      Hold Still and Say ‘Aargh!’: ['mortal wounds on critical wound D6: weapon urty syringe and non-vehicle']
    options:
    - with:
      - {rules: {Grot Orderly: {source: wargear, leading: ['revive D3 models: if used']}}}
    can_lead: [Boyz, Nobz, Lootas, Burna Boyz, Tankbustas, Breaka Boyz]
weapons:
  Power klaw: {range: melee, A: 3, WS: 4+, S: 9, AP: -2, D: 2}
  Urty syringe: {range: melee, A: 1, WS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 4+, extra attacks, precision]}
pack:
  faction_keywords: [Orks]
  wargear:
    Grot Orderly: {rules: {Grot Orderly: {leading: ['revive D3 models: if used']}}}
  digests: {Dok’s Toolz: d11d0fd88b, Hold Still and Say ‘Aargh!’: 8f7098b7f9, Grot Orderly: c22921c112, (models): 2ee223bb33, (options): d6023f8e32, (attachments): 128c4e90b5}
