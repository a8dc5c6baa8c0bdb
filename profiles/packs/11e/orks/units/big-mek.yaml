# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Big Mek:
    faction: Orks
    points: 85
    keywords: [big mek, character, grenades, infantry, mek, orks]
    toughness: 5
    save: 3+
    wounds: 6
    leadership: 7+
    weapons: [Power klaw, Kustom mega-blasta]
    rules:
      More Dakka:
        unit: ['ignores cover: ranged', 'sustained hits 1: ranged and if it is riled up']
    options:
    - replace: [Kustom mega-blasta]
      with:
      - [Traktor blasta]
    - replace: [Power klaw]
      with:
      - [Drilla]
    can_lead: [Boyz, Breaka Boyz, Flash Gitz, Mek Gunz, Nobz, Tankbustas]
weapons:
  Drilla: {range: melee, A: 2, WS: 3+, S: 12, AP: -3, D: 3}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: D6, abilities: [hazardous]}
  Power klaw: {range: melee, A: 4, WS: 3+, S: 9, AP: -2, D: 2}
  Traktor blasta: {range: 36, A: 1, BS: 5+, S: 10, AP: -2, D: D6+1, abilities: [anti-fly 3+, devastating wounds]}
pack:
  faction_keywords: [Orks]
