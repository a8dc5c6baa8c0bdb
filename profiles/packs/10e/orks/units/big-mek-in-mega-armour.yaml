# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Big Mek in Mega Armour:
    faction: Orks
    points: 90
    keywords: [big mek in mega armour, character, infantry, mega armour, mek, orks]
    toughness: 6
    save: 2+
    wounds: 5
    leadership: 7+
    weapons: [Kustom mega-blasta, Power klaw]
    rules:
      More Dakka:
        leading: ['reroll hits of 1: ranged']
      Fix Dat Armour Up:
        leading: [revive 1 model]
    options:
    - with:
      - {rules: {Grot Oiler: {source: wargear, unit: ['regain D3 wounds: if used']}}}
    - with:
      - [Tellyport blasta]
      - {rules: {Kustom Force Field: {source: wargear, leading: ['invulnerable 4+: ranged']}}}
    - replace: [Kustom mega-blasta]
      with:
      - [Killsaw]
      - [Kombi-weapon]
      - [Kustom shoota]
    can_lead: [Meganobz]
weapons:
  Killsaw: {range: melee, A: 3, WS: 4+, S: 12, AP: -3, D: 2}
  Kombi-weapon: {range: 24, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: D6, abilities: [hazardous]}
  Kustom shoota: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Power klaw: {range: melee, A: 4, WS: 3+, S: 9, AP: -2, D: 2}
  Tellyport blasta: {range: 12, A: 3, BS: 5+, S: 8, AP: -1, D: 3, abilities: [blast]}
pack:
  faction_keywords: [Orks]
  wargear:
    Kustom Force Field: {rules: {Kustom Force Field: {leading: ['invulnerable 4+: ranged']}}}
    Grot Oiler: {rules: {Grot Oiler: ['regain D3 wounds: if used']}}
  digests: {More Dakka: 4486e3d2f5, Fix Dat Armour Up: 8a5ace2969, Kustom Force Field: ed965a4c0e, Grot Oiler: 2040e328b3, (models): 2d07ccb4f3, (options): 17d16d983b, (attachments): cc39d2767b}
