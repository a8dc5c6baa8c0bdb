# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tzaangor Shaman:
    faction: Thousand Sons
    points: 60
    keywords: [chaos, character, fly, infantry, mounted, mutant, psyker, thousand sons, tzaangor shaman, tzeentch]
    toughness: 4
    save: 5+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Baleful Devolution, Force stave]
    rules:
      Bestial Prophet:
        leading: [+1 to hit]
      Sacrificial Blessing (Rolls 1): ['+1 attacks: psychic and led and if it rolls 1', '+1 strength: psychic and led and if it rolls 1']
      Sacrificial Blessing (Rolls 2): ['+2 attacks: psychic and led and if it rolls 2', '+2 strength: psychic and led and if it rolls 2']
      Sacrificial Blessing (Rolls 3): ['+3 attacks: psychic and led and if it rolls 3', '+3 strength: psychic and led and if it rolls 3']
    can_lead: [Tzaangor Enlightened, Tzaangors]
weapons:
  Baleful Devolution: {range: 18, A: D6, BS: 3+, S: 9, AP: 0, D: 1, abilities: [blast, devastating wounds, psychic]}
  Force stave: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
pack:
  faction_keywords: [Thousand Sons]
  digests: {Bestial Prophet: 67340a3772, Sacrificial Blessing: 7c793036f7, (models): 44a8e202af, (options): 1585c4e8a0, (attachments): b3ec0a8c5a}
