# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Big Mek:
    faction: Orks
    points: 70
    keywords: [big mek, character, grenades, infantry, mek, orks]
    toughness: 5
    save: 3+
    wounds: 6
    leadership: 7+
    weapons: [Kustom mega-blasta, Power klaw]
    rules:
      More Dakka:
        leading: ['reroll hits of 1: ranged']
    options:
    - replace: [Power klaw]
      with:
      - [Drilla]
    - replace: [Kustom mega-blasta]
      with:
      - [Traktor blasta]
    can_lead: [Boyz, Lootas, Mek Gunz, Nobz, Breaka Boyz, Tankbustas]
weapons:
  Drilla: {range: melee, A: 2, WS: 3+, S: 12, AP: -3, D: 3}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: D6, abilities: [hazardous]}
  Power klaw: {range: melee, A: 4, WS: 3+, S: 9, AP: -2, D: 2}
  Traktor blasta: {range: 36, A: 1, BS: 5+, S: 10, AP: -2, D: D6+1, abilities: [anti-fly 3+, devastating wounds]}
pack:
  faction_keywords: [Orks]
  digests: {More Dakka: 4486e3d2f5, Shokk-boosta: d0939bca85, (models): dcdbee076b, (options): 1288ab6021, (attachments): 238b1c78b0}
