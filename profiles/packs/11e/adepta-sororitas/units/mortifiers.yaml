# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Mortifiers:
    faction: Adepta Sororitas
    points: 70
    keywords: [adepta sororitas, imperium, mortifiers, penitent, vehicle, walker]
    toughness: 6
    save: 4+
    wounds: 5
    leadership: 7+
    models:
    - name: Mortifier
      abilities: [invulnerable 6+]
      weapons: [2x Heavy bolter, Twin penitent buzz-blades]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Anguish of the Unredeemed: [fight on death 2+]
    sizes:
    - {models: [1], points: 70}
    - {models: [2], points: 130}
    options:
    - with:
      - {rules: {Anchorite Sarcophagus: {source: wargear, bearer: [save 3+]}}}
      limits:
      - {of: [Anchorite Sarcophagus], up_to: 1}
    - replace: [Twin penitent buzz-blades]
      with:
      - [Twin penitent flails]
      - [Penitent flail, Penitent buzz-blade]
    - replace: [Heavy bolter]
      with:
      - [Mortifier flamer]
    - replace: [Heavy bolter, Heavy bolter]
      with:
      - [2x Mortifier flamer]
weapons:
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Mortifier flamer: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [ignores cover, torrent, twin-linked]}
  Penitent buzz-blade: {range: melee, A: 4, WS: 3+, S: 10, AP: -3, D: 2, abilities: [sustained hits 1]}
  Penitent flail: {range: melee, A: 8, WS: 3+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Twin penitent buzz-blades: {range: melee, A: 4, WS: 3+, S: 10, AP: -3, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin penitent flails: {range: melee, A: 8, WS: 3+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adepta Sororitas]
  wargear:
    Anchorite Sarcophagus: {rules: {Anchorite Sarcophagus: {bearer: [save 3+]}}}
  digests: {Anguish of the Unredeemed: 534f6e4f1c, Anchorite Sarcophagus: fbb3ebacef, (models): ae3bee6472, (options): f6ff51eb65}
