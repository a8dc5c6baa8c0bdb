# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Big Mek with Shokk Attack Gun:
    faction: Orks
    points: 110
    keywords: [big mek, big mek with shokk attack gun, character, explosives, infantry, mek, orks]
    toughness: 5
    save: 4+
    wounds: 5
    leadership: 7+
    weapons: [Shokk Attack Gun, Big Mek’s Toolz]
    rules:
      More Dakka:
        unit: ['ignores cover: ranged', 'sustained hits 1: ranged and own unit riled up', 'sustained hits 1: ranged and if it is riled up']
      Support Shokka: ['lone operative: if other infantry is within 3 inches']
    can_lead: [Boyz, Mek Gunz, Nobz, Tankbustas]
weapons:
  Big Mek’s Toolz: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Shokk Attack Gun: {range: 60, A: D3+3, BS: 5+, S: 12, AP: -4, D: D6+1, abilities: [blast 1, heavy]}
pack:
  faction_keywords: [Orks]
  wargear:
    Grot Assistant: {}
  surcharges: {from_copy: 2, later: 15}
