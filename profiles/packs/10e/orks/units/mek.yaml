# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Mek:
    faction: Orks
    points: 45
    keywords: [character, infantry, mek, orks]
    toughness: 5
    save: 5+
    wounds: 4
    leadership: 7+
    weapons: [Kustom mega-slugga, Close combat weapon]
    rules:
      Mekaniak:
        friendly: ['+1 to hit: own orks and own vehicle', 'regain D3 wounds: own orks and own vehicle']
      Know-wotz: ['lone operative: if a vehicle is within 3 inches']
    options:
    - replace: [Close combat weapon]
      with:
      - [Killsaw]
    can_lead: [Boyz, Lootas, Mek Gunz, Nobz, Tankbustas, Breaka Boyz]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Killsaw: {range: melee, A: 1, WS: 4+, S: 12, AP: -3, D: 2}
  Kustom mega-slugga: {range: 12, A: D3, BS: 5+, S: 8, AP: -2, D: D6, abilities: [blast, hazardous]}
pack:
  faction_keywords: [Orks]
  digests: {Know-wotz: 1bebfbe111, Mekaniak: 7216f511f8, (models): 4163c31db3, (options): 207f4a8678, (attachments): d4610ca489}
