# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Big Mek:
    faction: Orks
    points: 100
    keywords: [big mek, character, explosives, infantry, mek, orks]
    toughness: 5
    save: 3+
    wounds: 6
    leadership: 7+
    weapons: [Power klaw, Kustom mega-blasta]
    rules:
      More Dakka:
        unit: ['ignores cover: ranged', 'sustained hits 1: ranged and own unit riled up', 'sustained hits 1: ranged and if it is riled up']
    options:
    - replace: [Power klaw]
      with:
      - [Drilla]
    - replace: [Kustom mega-blasta]
      with:
      - [Traktor blasta]
    can_lead: [Boyz, Breaka Boyz, Flash Gitz, Mek Gunz, Nobz, Tankbustas]
weapons:
  Drilla: {range: melee, A: 3, WS: 3+, S: 12, AP: -3, D: 3}
  Kustom mega-blasta: {range: 24, A: 3, BS: 4+, S: 9, AP: -2, D: 3, abilities: [hazardous]}
  Power klaw: {range: melee, A: 5, WS: 3+, S: 10, AP: -2, D: 2}
  Traktor blasta: {range: 24, A: 3, BS: 4+, S: 6, AP: -2, D: D3+3, abilities: [anti-fly 2+]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 15}
