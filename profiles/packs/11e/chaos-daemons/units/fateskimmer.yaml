# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fateskimmer:
    faction: Chaos Daemons
    points: 95
    keywords: [chaos, character, daemon, fateskimmer, fly, legiones daemonica, mounted, psyker, shadow legion, tzeentch]
    toughness: 7
    save: 6+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Arcane Fireball, Herald combat weapon, Screamer bites]
    rules:
      Fateskimmer:
        leading: ['lethal hits: melee']
    can_lead: [Screamers]
weapons:
  Arcane Fireball:
    modes:
      witchfire: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
      focused witchfire: {range: 18, A: 3, BS: 3+, S: 6, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic]}
  Herald combat weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -1, D: 1, abilities: [psychic]}
  Screamer bites: {range: melee, A: 6, WS: 3+, S: 6, AP: -2, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+, extra attacks]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Fateskimmer: d337e4f01d, Rider of the Immaterial Winds: 81be3bfd04, (models): f51cba5730, (options): 5da05dee41, (attachments): 6053899a81}
