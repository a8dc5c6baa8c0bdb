# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Big Mek in Mega Armour:
    faction: Orks
    points: 90
    keywords: [big mek, big mek in mega armour, character, explosives, infantry, mega armour, mek, orks]
    toughness: 6
    save: 2+
    wounds: 5
    leadership: 7+
    weapons: [Kustom shoota, Power Klaw]
    rules:
      More Dakka:
        unit: ['ignores cover: ranged', 'sustained hits 1: ranged and own unit riled up', 'sustained hits 1: ranged and if it is riled up']
      Fix Dat Armour Up:
        unit: ['heal 3 wounds: if used']
    options:
    - with:
      - [Tellyport blasta]
      - {rules: {Kustom Force Field: {source: wargear, unit: ['invulnerable 4+: ranged']}}}
    - replace: [Kustom shoota]
      with:
      - [Killsaw]
      - [Kombi-weapon]
      - [Kustom mega-blasta]
    can_lead: [Meganobz, Mek Gunz]
weapons:
  Killsaw: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 3}
  Kombi-weapon:
    modes:
      shoota: {range: 18, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
      kill shot: {range: 24, A: 1, BS: 4+, S: 10, AP: -2, D: 3}
      point blank: {range: 12, A: 3, S: 5, AP: 0, D: 1, abilities: [blast 1, torrent]}
  Kustom mega-blasta: {range: 24, A: 3, BS: 4+, S: 9, AP: -2, D: 3, abilities: [hazardous]}
  Kustom shoota:
    modes:
      aimed: {range: 18, A: 4, BS: 4+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
      point blank: {range: 6, A: D3+3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Power Klaw: {range: melee, A: 3, WS: 3+, S: 10, AP: -2, D: 2}
  Tellyport blasta: {range: 12, A: 6, BS: 4+, S: 9, AP: -2, D: 3, abilities: [blast 1]}
pack:
  faction_keywords: [Orks]
  wargear:
    Kustom Force Field: {rules: {Kustom Force Field: ['invulnerable 4+: ranged']}}
    Grot Oiler: {}
