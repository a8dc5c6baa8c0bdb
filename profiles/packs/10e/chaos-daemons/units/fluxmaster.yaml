# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Fluxmaster:
    faction: Chaos Daemons
    points: 60
    keywords: [chaos, character, daemon, fluxmaster, fly, legiones daemonica, mounted, psyker, tzeentch]
    toughness: 4
    save: 6+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Herald combat weapon, Arcane Fireball]
    rules:
      Fluxmaster:
        leading: [-1 to be hit]
      Altered Reality (Attack): ['change one hit or wound to 6: if used']
      Altered Reality (Save): ['change one save to 6: if used']
    can_lead: [Pink Horrors, Blue Horrors]
weapons:
  Arcane Fireball:
    modes:
      witchfire: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
      focused witchfire: {range: 18, A: 3, BS: 3+, S: 6, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic]}
  Herald combat weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -1, D: 1, abilities: [psychic]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Fluxmaster: 49570f9892, Altered Reality: ca24c82cb5, (models): 263c525484, (options): 3d44506f11, (attachments): ed67bc3394}
