# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ahriman:
    faction: Thousand Sons
    points: 105
    keywords: [ahriman, chaos, character, epic hero, fly, infantry, mounted, psyker, thousand sons, tzeentch]
    toughness: 5
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Inferno bolt pistol, Transmogrifying Blast, Black Staff of Ahriman]
    can_lead: [Rubric Marines, Tzaangor Enlightened, Tzaangor Enlightened with Fatecaster Greatbows]
weapons:
  Black Staff of Ahriman: {range: melee, A: 5, WS: 2+, S: 7, AP: -1, D: 3, abilities: [psychic]}
  Inferno bolt pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -2, D: 1, abilities: [pistol]}
  Transmogrifying Blast: {range: 18, A: D6+1, BS: 2+, S: 6, AP: -1, D: D3, abilities: [blast, psychic]}
pack:
  faction_keywords: [Thousand Sons]
  digests: {Scryer of Fates: 8b7bc6a579, Arch-Sorcerer of Tzeentch: 67e4ba39af, (models): 7360c74b1f, (options): 63c46921b5, (attachments): 0eb7c33e20}
