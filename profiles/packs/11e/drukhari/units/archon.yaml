# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Archon:
    faction: Drukhari
    points: 80
    keywords: [aeldari, archon, character, drukhari, infantry, kabal]
    toughness: 3
    save: 4+
    wounds: 4
    leadership: 6+
    weapons: [Splinter pistol, Huskblade]
    rules:
      Hatred Eternal:
        unit: ['reroll hits: if it is empowered']
      Shadowfield:
        source: wargear
        bearer: [invulnerable 2+ until failed]
    options:
    - replace: [Splinter pistol]
      with:
      - [Blast pistol]
      - {rules: {Soul Trap: {source: wargear, bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 attacks: melee and if it has slain a model in melee', '+1 strength: melee and if it has slain a model in melee']}}}
    - replace: [Huskblade]
      with:
      - [Master‑crafted power weapon]
      - [Agoniser]
    can_lead: [Hand of the Archon, Incubi, Kabalite Warriors]
weapons:
  Agoniser: {range: melee, A: 6, WS: 2+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 3+]}
  Blast pistol: {range: 6, A: 1, BS: 2+, S: 8, AP: -3, D: D3, abilities: [pistol]}
  Huskblade: {range: melee, A: 4, WS: 2+, S: 3, AP: -2, D: 3, abilities: [devastating wounds]}
  Master‑crafted power weapon: {range: melee, A: 5, WS: 2+, S: 4, AP: -2, D: 2}
  Splinter pistol: {range: 12, A: 1, BS: 2+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
pack:
  faction_keywords: [Drukhari]
  wargear:
    Soul Trap: {rules: {Soul Trap: {bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 attacks: melee and if it has slain a model in melee', '+1 strength: melee and if it has slain a model in melee']}}}
    Shadowfield: {rules: {Shadowfield: {bearer: [invulnerable 2+ until failed]}}}
  digests: {Hatred Eternal: 773e8e176c, Overlord: 73ba1b20c3, Devious Mastermind: 9be421dc5a, Soul Trap: cfbc914a5f, Shadowfield: 0defc53eca, (models): 36ea387e6f, (options): b21fb2d330, (attachments): 8efb30542e}
