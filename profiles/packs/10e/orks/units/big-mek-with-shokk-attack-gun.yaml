# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Big Mek with Shokk Attack Gun:
    faction: Orks
    points: 80
    keywords: [big mek with shokk attack gun, character, grenades, infantry, mek, orks]
    toughness: 5
    save: 4+
    wounds: 5
    leadership: 7+
    weapons: [Close combat weapon, Shokk attack gun]
    rules:
      More Dakka:
        leading: ['reroll hits of 1: ranged']
    options:
    - with:
      - {rules: {Grot Assistant: {source: wargear, bearer: ['reroll attacks: weapon shokk attack gun and if used']}}}
    can_lead: [Boyz, Mek Gunz, Nobz, Breaka Boyz]
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Shokk attack gun: {range: 60, A: D6+1, BS: 5+, S: 9, AP: -4, D: D6, abilities: [blast, heavy]}
pack:
  faction_keywords: [Orks]
  wargear:
    Grot Assistant: {rules: {Grot Assistant: {bearer: ['reroll attacks: weapon shokk attack gun and if used']}}}
  digests: {More Dakka: 4486e3d2f5, Deranged Snotling Assault: 8e8a897821, Grot Assistant: 1b1d3cfa12, (models): e7e9e0ecd3, (options): 0e1ccec6af, (attachments): 447bdf7ea1}
