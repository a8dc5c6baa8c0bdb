# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Infernal Master:
    faction: Thousand Sons
    points: 95
    keywords: [chaos, character, grenades, infantry, infernal master, psyker, thousand sons, tzeentch]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Force weapon, Inferno bolt pistol, Fires of the Abyss]
    rules:
      Malefic Maelstrom:
        leading: [sustained hits 1]
      Glimpse of Eternity (Attack): ['change one hit or wound to 6: if used']
      Glimpse of Eternity (Save): ['change one save to 6: if used']
    can_lead: [Rubric Marines]
weapons:
  Fires of the Abyss:
    modes:
      focused witchfire: {range: 18, A: 2D6, S: 6, AP: -2, D: 1, abilities: [hazardous, psychic, torrent]}
      witchfire: {range: 18, A: D6, S: 6, AP: -2, D: 1, abilities: [psychic, torrent]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Inferno bolt pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Thousand Sons]
  digests: {Malefic Maelstrom: 83aba6a8b0, Glimpse of Eternity: b4bc269bcd, (models): 10fb68a807, (options): 0db32ffb53, (attachments): 3737b9bc1a}
