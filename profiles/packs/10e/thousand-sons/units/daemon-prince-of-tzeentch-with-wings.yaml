# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Daemon Prince of Tzeentch with Wings:
    faction: Thousand Sons
    points: 170
    keywords: [chaos, character, daemon, daemon prince, daemon prince of tzeentch with wings, fly, monster, psyker, thousand sons, tzeentch]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Infernal cannon, Hellforged weapons, Dark Blessing]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Hunter of Souls: ['reroll hits of 1: character', 'reroll wounds of 1: character', 'reroll hits: character and psyker', 'reroll wounds: character and psyker', 'regain D3 wounds after destroying a unit: character and non-psyker', 'regain 3 wounds after destroying a unit: character and psyker']
      Aetherstride: ['sustained hits D3: weapon dark blessing and if used']
weapons:
  Dark Blessing: {range: 24, A: 9, BS: 2+, S: 4, AP: -1, D: 1, abilities: [ignores cover, psychic, sustained hits 1]}
  Hellforged weapons:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, psychic]}
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3, abilities: [devastating wounds, psychic]}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Thousand Sons]
  digests: {Hunter of Souls: 40926c811c, Aetherstride: f48e3203b6, (models): 17ebddc53d, (options): 32923796bf}
