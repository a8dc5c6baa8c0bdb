# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Trukk:
    faction: Orks
    points: 70
    keywords: [dedicated transport, orks, transport, trukk, vehicle]
    toughness: 8
    save: 4+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Big shoota, Spiked wheels]
    rules:
      Firing Deck 12:
        bearer: [firing deck 12]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Grot Riggers:
        bearer: [regain 1 wound]
    options:
    - with:
      - [Wreckin’ ball]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Spiked wheels: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Wreckin’ ball: {range: melee, A: 1, WS: 4+, S: 10, AP: 0, D: D6, abilities: [extra attacks]}
pack:
  faction_keywords: [Orks]
  digests: {Grot Riggers: 2cd991539b, (models): f11830b8f8, (options): e4d2321b9d}
